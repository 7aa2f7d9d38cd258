//! The simulators: their addresses, their field and their codes.

use crate::Format;

pub(super) const WIDTH: u16 = 6;
pub(super) const VISIBLE: u16 = 12;
pub(super) const CELLS: usize = 78;
/// The digits of puyop and ips, each worth two cells. The last two hold a wall, and so only ips has them.
pub(crate) const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Site {
    /// One that we also write.
    Of(Format),
    Pon2,
}

pub(in super::super) const SITES: [(&str, Site); 9] = [
    ("puyop.com/", Site::Of(Format::Puyop)),
    ("ishikawapuyo.net/", Site::Of(Format::Ips)),
    ("ips.karou.jp/", Site::Of(Format::Ips)),
    ("pndsng.com/", Site::Of(Format::Pndsng)),
    ("1st.geocities.jp/mattulwan/", Site::Of(Format::Pndsng)),
    ("puyonexus.com/", Site::Of(Format::Nexus)),
    ("puyonexus.net/", Site::Of(Format::Nexus)),
    ("inosendo.com/", Site::Of(Format::Inosendo)),
    ("24ik.github.io/pon2/", Site::Pon2),
];

/// A format's codes, each with our letter for it, and the special pieces that we know by name.
pub(super) struct Alphabet {
    pub codes: &'static str,
    pub letters: &'static str,
    pub special: &'static [(char, &'static str)],
}

impl Site {
    pub fn name(self) -> &'static str {
        match self {
            Self::Of(format) => format.name(),
            Self::Pon2 => "pon2",
        }
    }

    pub(super) fn alphabet(self) -> Alphabet {
        let (codes, letters, special): (_, _, &[_]) = match self {
            Self::Of(Format::Puyop) => ("0123456", ".RGBYP@", &[]),
            Self::Of(Format::Ips) => (
                "01234567rgbypojwRGBYPOJW",
                ".RGBYP@#RGBYP@@#RGBYP@@#",
                &[('8', "iron"), ('9', "hard")],
            ),
            Self::Of(Format::Pndsng) => ("abecdfg", ".RGBYP@", &[]),
            Self::Of(_) => (
                "04756812",
                ".RGBYP@#",
                &[('3', "iron"), ('A', "hard"), ('B', "point"), ('C', "sun")],
            ),
            Self::Pon2 => (".rgbypo", ".RGBYP@", &[('H', "hard")]),
        };
        Alphabet { codes, letters, special }
    }
}
