//! What a cell can hold.

/// The colour of a gem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Color {
    /// `R`, or 1.
    Red = 1,
    /// `G`, or 2.
    Green,
    /// `B`, or 3.
    Blue,
    /// `Y`, or 4.
    Yellow,
    /// `P`, or 5.
    Purple,
    /// `O`, or 6.
    Orange,
    /// `C`, or 7.
    Cyan,
    /// `W`, or 8.
    White,
}

impl Color {
    /// Every colour. A game of `n` colours uses the first `n`.
    pub const ALL: [Self; 8] = {
        use Color::*;
        [Red, Green, Blue, Yellow, Purple, Orange, Cyan, White]
    };

    pub(crate) fn first(count: u8) -> &'static [Self] {
        &Self::ALL[..count.into()]
    }
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Piece {
    /// Nothing: `.`
    #[default]
    Empty,
    /// A gem, the only piece that matches.
    Gem(Color),
    /// Falls like a gem, and is removed by a match beside it: `@`
    Nuisance,
    /// Never moves, and holds up what is above it: `#`
    Wall,
}

impl Piece {
    const LETTERS: &[u8; 11] = b".RGBYPOCW@#";

    /// The piece's byte: 0 empty, 1 to 8 the gems, 9 nuisance, 10 a wall.
    pub const fn to_byte(self) -> u8 {
        match self {
            Self::Empty => 0,
            Self::Gem(color) => color as u8,
            Self::Nuisance => 9,
            Self::Wall => 10,
        }
    }

    /// The piece that [`to_byte`](Self::to_byte) gives this byte for.
    pub const fn from_byte(byte: u8) -> Option<Self> {
        match byte {
            0 => Some(Self::Empty),
            1..=8 => Some(Self::Gem(Color::ALL[byte as usize - 1])),
            9 => Some(Self::Nuisance),
            10 => Some(Self::Wall),
            _ => None,
        }
    }

    /// The piece's sign in board text.
    pub const fn letter(self) -> char {
        Self::LETTERS[self.to_byte() as usize] as char
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let byte = Self::LETTERS.iter().position(|&known| char::from(known) == letter)?;
        Self::from_byte(byte as u8)
    }

    /// The colour, if this is a gem.
    pub const fn color(self) -> Option<Color> {
        match self {
            Self::Gem(color) => Some(color),
            _ => None,
        }
    }

    pub(crate) const fn can_fall(self) -> bool {
        matches!(self, Self::Gem(_) | Self::Nuisance)
    }
}

impl From<Color> for Piece {
    fn from(color: Color) -> Self {
        Self::Gem(color)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Color {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(Piece::Gem(*self).letter())
    }
}
