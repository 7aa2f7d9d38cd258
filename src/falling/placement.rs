//! Where a pair can be put when there is no clock. These are the limits of puzzle solvers, and not the timed game's steering.

/// Where a pair's other gem is, from its pivot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Side {
    /// Above it.
    Up,
    /// To its right.
    Right,
    /// Below it.
    Down,
    /// To its left.
    Left,
}

impl Side {
    /// Clockwise.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// The pivot's column, and the other gem's side. A set of them is a bit for each: 8 × side + column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement(pub u8, pub Side);

impl Placement {
    #[inline(always)]
    pub fn numbered(bit: u32) -> Self {
        Self(bit as u8 % 8, Side::ALL[bit as usize / 8 % 4])
    }

    #[inline(always)]
    pub fn bit(self) -> u32 {
        8 * self.1 as u32 + u32::from(self.0)
    }

    #[inline(always)]
    pub fn each(mut set: u32) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let bit = (set != 0).then(|| set.trailing_zeros())?;
            set &= set - 1;
            Some(Self::numbered(bit))
        })
    }

    /// For the pivot and then the other gem: its column, and 1 if it lies on its partner.
    #[inline(always)]
    pub fn spots(self) -> [(u8, u8); 2] {
        let Self(col, side) = self;
        match side {
            Side::Up => [(col, 0), (col, 1)],
            Side::Right => [(col, 0), (col + 1, 0)],
            Side::Down => [(col, 1), (col, 0)],
            Side::Left => [(col, 0), (col - 1, 0)],
        }
    }

    /// How the same drop is named for a pair of one colour.
    pub fn for_one_color(self) -> Self {
        match self {
            Self(col, Side::Down) => Self(col, Side::Up),
            Self(col @ 1.., Side::Left) => Self(col - 1, Side::Right),
            same => same,
        }
    }
}

/// Aiming a pair over the field. Whether it may drop there is for [`legal`] to say.
#[cfg(feature = "wasm")]
impl Placement {
    /// Upright, over the entrance.
    pub const FIRST: Self = Self(2, Side::Up);

    /// A pair stops at a wall, and a turn into one kicks it a column away.
    pub fn steered(self, input: super::Input) -> Self {
        use super::Input;
        let Self(col, side) = self;
        let turned = |quarters: usize| Side::ALL[(side as usize + quarters) % 4];
        let (col, side) = match input {
            Input::Left => (col.saturating_sub(1), side),
            Input::Right => (col.saturating_add(1), side),
            Input::Turn => (col, turned(1)),
            Input::TurnBack => (col, turned(3)),
            Input::Down | Input::Drop => (col, side),
        };
        let last = super::Well::WIDTH as u8 - 1 - u8::from(side == Side::Right);
        Self(col.clamp(u8::from(side == Side::Left), last), side)
    }
}

/// The legal placements, from a bit for each column that is at least 11, 12 and 13 high.
///
/// ```text
/// height  12 11  3 12 13  0      Column 3 would stop the pair. But it can climb from column 1, which
/// open     ✓  ✓  ✓  ✓  .  .      is exactly 11 high, and then only column 4 stops it.
/// ```
#[inline(always)]
pub(crate) fn legal([eleven, twelve, thirteen]: [u8; 3], is_one_color: bool) -> u32 {
    const ENTRANCE: u8 = 1 << 2;
    const BESIDE_ENTRANCE: u8 = 0b01010;
    let outward = |stops: u8| {
        let (left, right) = (stops & 0b11, stops & 0b11_1000 | 0b100_0000);
        ((right & right.wrapping_neg()) - 1) & !(left | left >> 1)
    };
    if twelve & ENTRANCE != 0 {
        return 0;
    }
    let walked = outward(twelve);
    let can_climb = walked & eleven != 0 || twelve & BESIDE_ENTRANCE == BESIDE_ENTRANCE;
    let open = if can_climb { outward(thirteen) } else { walked };
    let sides = [open, open & open >> 1, open & !twelve, open & open << 1];
    u32::from_le_bytes(sides) & if is_one_color { 0xffff } else { u32::MAX }
}
