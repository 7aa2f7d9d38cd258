//! What the page says of a game, beyond its public state.

use super::game::LevelGame;
use super::turn::Status;
use crate::Cell;
use serde::Serialize;
use tsify::Tsify;

/// On a level with more cells than this, a hint may take longer than a frame or two.
const MAX_QUICK_HINT_CELLS: u16 = 144;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LevelFacts {
    /// How many swaps are legal.
    pub swaps: usize,
    pub is_hint_slow: bool,
    #[tsify(type = "LevelEnding | null")]
    pub ending: Option<LevelEnding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum LevelEnding {
    Won,
    OutOfMoves,
    Stuck,
}

/// Why a cell cannot be swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Obstacle {
    Ice,
    Crate,
    Nuisance,
    Wall,
    Hole,
    Gap,
}

impl LevelGame {
    pub(crate) fn facts(&self) -> LevelFacts {
        LevelFacts {
            swaps: self.moves().len(),
            is_hint_slow: self.level().width() * self.level().height() > MAX_QUICK_HINT_CELLS,
            ending: match self.status() {
                Status::Playing => None,
                Status::Won => Some(LevelEnding::Won),
                Status::Lost if self.moves_left() == Some(0) => Some(LevelEnding::OutOfMoves),
                Status::Lost => Some(LevelEnding::Stuck),
            },
        }
    }

    /// `cell` must be on the board.
    pub(crate) fn obstacle_at(&self, cell: Cell) -> Option<Obstacle> {
        let field = self.field();
        (!field.can_swap(cell)).then(|| match field.sign(cell) {
            _ if field.is_iced(cell) => Obstacle::Ice,
            '=' => Obstacle::Crate,
            '@' => Obstacle::Nuisance,
            '#' => Obstacle::Wall,
            '_' => Obstacle::Hole,
            _ => Obstacle::Gap,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;

    #[test]
    fn each_cell_that_cannot_be_swapped_says_why() {
        let level = r#"{ "layout": ["BR*.W?@#_"], "refill": false, "ice": ["....1...."], "crates": [".....1..."] }"#;
        let game = Level::parse(level).unwrap().start(0);
        let found: Vec<_> = (0..9).map(|col| game.obstacle_at(Cell::new(0, col))).collect();
        use Obstacle::*;
        assert_eq!(found[..3], [None; 3]);
        assert_eq!(found[3..], [Gap, Ice, Crate, Nuisance, Wall, Hole].map(Some));
    }

    #[test]
    fn an_ending_names_its_cause() {
        for (keys, ending) in [
            (r#""goals": [{ "kind": "score", "count": 1 }]"#, LevelEnding::Won),
            (r#""moves": 1"#, LevelEnding::OutOfMoves),
            (r#""moves": 2"#, LevelEnding::Stuck),
        ] {
            let level = format!(r#"{{ "layout": ["RRGR"], "refill": false, {keys} }}"#);
            let mut game = Level::parse(level).unwrap().start(0);
            assert_eq!((game.facts().swaps, game.facts().ending), (1, None));
            game.swap(Cell::new(0, 2), Cell::new(0, 3)).unwrap();
            assert_eq!((game.facts().swaps, game.facts().ending), (0, Some(ending)));
        }
    }
}
