//! Pictures of the comparison's position.

use super::frame::{Frame, Sprite};
use crate::compare::{Position, Preview};
use crate::{Board, Cell};

impl Frame {
    pub fn of_position(position: &Position, with_swaps: bool) -> Self {
        let mut frame = Self::marked(position.board(), position.rule());
        if let Some(cells) = position.jewel_clears() {
            (frame.marks, frame.jewel_clears) = (Vec::new(), cells);
        }
        if with_swaps {
            frame.swaps = position.marked_swaps();
        }
        frame
    }

    /// A gem that would move into a match is shown there, small, over the one that it replaces.
    pub fn add_preview(&mut self, board: &Board, picked: Option<Cell>, preview: Preview) {
        self.selection = picked;
        let is_previewed = |&(a, b): &(Cell, Cell)| {
            preview.swaps.iter().any(|prospect| [(a, b), (b, a)].contains(&prospect.swap))
        };
        // Not under a mouse that is only passing, or the board would flicker.
        if picked.is_some() && !preview.swaps.is_empty() {
            self.swaps.iter_mut().for_each(|swaps| swaps.retain(is_previewed));
        }
        for prospect in preview.swaps {
            let (a, b) = prospect.swap;
            for (from, to) in [(a, b), (b, a)] {
                let matches = prospect.groups.iter().any(|group| group.cells.contains(&to));
                if matches && picked != Some(to) {
                    self.lift(to);
                    self.in_front.push(Sprite { alpha: 0.3, ..Sprite::at(to, board.at(to)) });
                    self.in_front.push(Sprite { scale: 0.66, ..Sprite::at(to, board.at(from)) });
                }
            }
            self.preview.extend(prospect.groups);
        }
    }
}
