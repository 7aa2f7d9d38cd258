//! A board, as text or as a link.

use super::simulators;
use crate::error::excerpt;
use crate::{Board, Cell, Error, Result, Rule};
use std::fmt;

/// A way to write a board. [`Board::read`] reads them all. Each parses from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Format {
    /// A row a line.
    Text,
    /// What follows the address of a Gemfall page: `#board=RB/GR&rule=star`.
    Link,
    /// A link to puyop.com.
    Puyop,
    /// A link to the Ishikawa simulator.
    Ips,
    /// A link to pndsng.com.
    Pndsng,
    /// A link to the Puyo Nexus chain simulator, the only one with fields of other sizes.
    Nexus,
    /// A link to inosendo.com.
    Inosendo,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Text,
        Self::Link,
        Self::Puyop,
        Self::Ips,
        Self::Pndsng,
        Self::Nexus,
        Self::Inosendo,
    ];

    /// The name that it parses from.
    pub const fn name(self) -> &'static str {
        ["text", "link", "puyop", "ips", "pndsng", "nexus", "inosendo"][self as usize]
    }
}

impl std::str::FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|format| format.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| {
                let known: Vec<_> = Self::ALL.iter().map(|format| format.name()).collect();
                Error::UnknownOption { option: excerpt(name), known: known.join(", ") }
            })
    }
}

impl Board {
    /// Each row as letters, top first.
    pub fn rows(&self) -> Vec<String> {
        let row =
            |row| (0..self.width()).map(|col| self.at(Cell::new(row, col)).letter()).collect();
        (0..self.height()).map(row).collect()
    }

    /// The board in a format, such that [`read`](Self::read) under the same rule gives it back. A
    /// simulator's field may add empty rows on top, and refuses by name what it cannot hold.
    ///
    /// ```
    /// use gemfall::{Board, Format, Rule};
    ///
    /// let board: Board = "B R G . . .
    ///                     B B R G . .
    ///                     R R G G . .".parse()?;
    /// assert_eq!(board.write(Format::Puyop, None)?, "https://www.puyop.com/s/pg0ra09i0");
    /// assert_eq!(board.write(Format::Link, Some(Rule::CROSS))?, "#board=BRG.../BBRG../RRGG..&rule=cross");
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub fn write(&self, format: Format, rule: Option<Rule>) -> Result<String> {
        match format {
            Format::Text => Ok(self.text(rule)),
            Format::Link => {
                let mut rows = self.link_rows(rule);
                let visible = self.unusual_visible_rows().map(|rows| format!("&visible={rows}"));
                let rule = rule.map(|rule| format!("&rule={rule}"));
                // Chat programs drop such a sign from the end of a link.
                if rule.is_none() && visible.is_none() && rows.ends_with(['.', '@']) {
                    let last = rows.pop().map_or(0, u32::from);
                    rows += &format!("%{last:02X}");
                }
                Ok(format!(
                    "#board={rows}{}{}",
                    visible.unwrap_or_default(),
                    rule.unwrap_or_default()
                ))
            }
            _ => simulators::write(self, format),
        }
    }

    pub(crate) fn text(&self, rule: Option<Rule>) -> String {
        // Under `puyo` an O would be read back as nuisance.
        let text = self.to_string();
        if rule == Some(Rule::PUYO) { text.replace('O', "🟠") } else { text }
    }

    fn unusual_visible_rows(&self) -> Option<u16> {
        Some(self.visible_rows()).filter(|&rows| rows != Self::USUAL_VISIBLE_ROWS)
    }

    fn joined(&self, f: &mut fmt::Formatter<'_>, between: &str) -> fmt::Result {
        if let Some(rows) = self.unusual_visible_rows() {
            write!(f, "visible={rows}{between}")?;
        }
        f.write_str(&self.rows().join(between))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.joined(f, "\n")
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.joined(f, "/")
    }
}
