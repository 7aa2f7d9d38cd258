//! A board, as text or as a link.

use super::format::Format;
#[cfg(not(small))]
use super::simulators;
use crate::{Board, Cell, Result, Rule};
use std::fmt;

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
    #[cfg(not(small))]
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
