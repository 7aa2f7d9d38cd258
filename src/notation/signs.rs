//! The ways to write one cell.

use crate::{Color, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    /// An empty field.
    Blank,
    /// What Python and pandas print where there is no value.
    Missing,
    /// One of our own letters, in either case.
    Letter(Piece),
    /// A number: 0 to 8 are cells, and the rest too high.
    Number(u8),
    /// A name or a picture.
    Name(Piece),
    /// One more colour, for whichever is unused.
    Other(char),
    /// No cell. It is refused, unless it turns out to be a label.
    Unknown,
}

#[rustfmt::skip]
const NAMES: [(Piece, &str); 11] = [
    (Piece::Gem(Color::Red), "red 紅 红 赤 あか 🔴 🟥 ❤"),
    (Piece::Gem(Color::Green), "green 綠 绿 緑 みどり 🟢 🟩 💚"),
    (Piece::Gem(Color::Blue), "blue 藍 蓝 あお 🔵 🟦 💙"),
    (Piece::Gem(Color::Yellow), "yellow 黃 黄 きいろ 🟡 🟨 💛"),
    (Piece::Gem(Color::Purple), "purple violet 紫 むらさき 🟣 🟪 💜"),
    (Piece::Gem(Color::Orange), "orange 橙 橘 🟠 🟧 🧡"),
    (Piece::Gem(Color::Cyan), "cyan 青 🩵"),
    (Piece::Gem(Color::White), "white 白 ⚪ ⬜ 🤍"),
    (Piece::Empty, "empty null 空 空格 ⚫ ⬛"),
    (Piece::Nuisance, "nuisance garbage 干擾 干擾塊 おじゃま"),
    (Piece::Wall, "wall 牆 墙 🧱"),
];

/// "Colour", as in 紅色, which adds nothing to the name before it.
pub(super) const COLOR_SUFFIX: char = '色';

/// Whether 青 among these words is Japanese, and so blue. In Chinese it is cyan.
pub(super) fn is_japanese<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    let has = |signs: &[char]| names.clone().any(|name| name.starts_with(signs));
    has(&['赤', '緑']) && !has(&['紅', '红', '綠', '绿', '藍', '蓝', '黃'])
}

impl Sign {
    /// Whether it is a gem written as a letter or by name.
    pub fn is_spelled_gem(self) -> bool {
        matches!(self, Self::Letter(Piece::Gem(_)) | Self::Name(Piece::Gem(_)) | Self::Other(_))
    }

    /// The cell that all of `word` stands for.
    pub fn of(word: &str) -> Option<Self> {
        let mut signs = word.chars();
        match (signs.next(), signs.next()) {
            (None, _) => return Some(Self::Blank),
            (Some(sign), None) => {
                let letter = Piece::from_letter(sign.to_ascii_uppercase()).map(Self::Letter);
                if let found @ Some(_) = letter.or_else(|| other_color(sign).map(Self::Other)) {
                    return found;
                }
            }
            _ if matches!(word, "None" | "NaN" | "nan" | "<NA>") => return Some(Self::Missing),
            _ => {}
        }
        // Spreadsheets write 1 as 1.0, and NumPy as 1.000e+00.
        let number = word.strip_suffix("e+00").or(word.strip_suffix("E+00")).unwrap_or(word);
        let (whole, fraction) = number.split_once('.').unwrap_or((number, "0"));
        if let [digit @ b'0'..=b'9'] = whole.as_bytes()
            && !fraction.is_empty()
            && fraction.bytes().all(|digit| digit == b'0')
        {
            return Some(Self::Number(digit - b'0'));
        }
        let word = word.strip_suffix(COLOR_SUFFIX).unwrap_or(word);
        let named = NAMES
            .iter()
            .find(|(_, names)| names.split(' ').any(|name| name.eq_ignore_ascii_case(word)));
        named.map(|&(piece, _)| Self::Name(piece))
    }
}

/// The capital of a Latin, Greek or Cyrillic letter, or an emoji of a colour that we do not have.
fn other_color(sign: char) -> Option<char> {
    match sign {
        '×' | '÷' => None,
        'a'..='z' | 'à'..='þ' | 'α'..='ω' | 'а'..='я' => {
            char::from_u32(u32::from(sign) - 0x20)
        }
        'A'..='Z' | 'À'..='Þ' | 'Α'..='Ω' | 'А'..='Я' | '🟤' | '🟫' | '🤎' | '🩷' | '🩶' | '🖤' => {
            Some(sign)
        }
        _ => None,
    }
}
