//! A board's rows exactly as we write them in a link. It guesses nothing, and needs nothing of the
//! forgiving reader.

use crate::{Board, Color, Piece, Rule};

impl Board {
    /// The rows joined by `/`, escaped for a link.
    pub(crate) fn link_rows(&self, rule: Option<Rule>) -> String {
        let mut text = String::new();
        for cell in self.cells() {
            if cell.col == 0 && cell.row > 0 {
                text.push('/');
            }
            match self.at(cell) {
                Piece::Wall => text += "%23",
                // Under `puyo` an O would be read back as nuisance.
                Piece::Gem(Color::Orange) if rule == Some(Rule::PUYO) => text += "%F0%9F%9F%A0",
                piece => text.push(piece.letter()),
            }
        }
        text
    }

    /// Reads back [`link_rows`](Self::link_rows), once unescaped, and nothing else.
    pub(crate) fn from_link_rows(text: &str, rule: Option<Rule>) -> Option<Self> {
        let byte = |sign| match (sign, rule == Some(Rule::PUYO)) {
            ('O', true) => None,
            ('🟠', true) => Some(Color::Orange as u8),
            _ => Piece::from_letter(sign).map(Piece::to_byte),
        };
        let width = text.split('/').next()?.chars().count();
        let mut cells = Vec::new();
        for (above, row) in text.split('/').enumerate() {
            row.chars().try_for_each(|sign| byte(sign).map(|byte| cells.push(byte)))?;
            if cells.len() != (above + 1) * width {
                return None;
            }
        }
        let height = cells.len().checked_div(width)?.try_into().ok()?;
        let width = width.try_into().ok()?;
        Self::checked_size(width, height).ok()?;
        Some(Self::from_parts(width, height, Self::USUAL_VISIBLE_ROWS, &cells))
    }
}
