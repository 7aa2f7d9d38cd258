//! What the page says and draws of a level, beyond its public calls.

use super::design::Design;
use super::game::LevelGame;
use super::position::Position;
use super::special::{CLUSTER_BOMB, CLUSTER_PRISM, LINE_PRISM, STRIPE};
use super::{Level, file};
use crate::random::Random;
use crate::rule::Shape;
use crate::{Cell, Color, Result};
use serde::Serialize;
use std::sync::Arc;
use tsify::Tsify;

/// On a level with more cells than this, a hint may take longer than a frame or two.
const MAX_QUICK_HINT_CELLS: u16 = 144;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LevelFacts {
    /// How many swaps are legal.
    pub swaps: usize,
    pub is_hint_slow: bool,
    pub recipes: Recipes,
}

/// The sizes that match and that make each special, for each shape that the rule has.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Recipes {
    #[tsify(type = "[match: number, stripe: number, prism: number] | null")]
    line: Option<[usize; 3]>,
    #[tsify(type = "[match: number, stripe: number, bomb: number, prism: number] | null")]
    cluster: Option<[usize; 4]>,
    diagonals: bool,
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
    Block,
}

impl LevelGame {
    pub(crate) fn facts(&self) -> LevelFacts {
        let rule = self.level().rule();
        let least =
            |is_cross| rule.least(|shape| (shape == Shape::Cross) == is_cross).map(usize::from);
        LevelFacts {
            swaps: self.moves().len(),
            is_hint_slow: self.level().width() * self.level().height() > MAX_QUICK_HINT_CELLS,
            recipes: Recipes {
                line: least(false).map(|size| [0, STRIPE, LINE_PRISM].map(|more| size + more)),
                cluster: least(true)
                    .map(|size| [0, STRIPE, CLUSTER_BOMB, CLUSTER_PRISM].map(|more| size + more)),
                diagonals: rule.least(|shape| shape == Shape::Star).is_some(),
            },
        }
    }

    /// `cell` must be on the board.
    pub(crate) fn obstacle_at(&self, cell: Cell) -> Option<Obstacle> {
        let (field, design) = (self.field(), &self.level().design);
        (!field.can_swap(design, cell)).then(|| match field.sign(&design.kinds, cell) {
            _ if field.is_iced(cell) => Obstacle::Ice,
            '=' => Obstacle::Crate,
            '@' => Obstacle::Nuisance,
            '#' => Obstacle::Wall,
            '_' => Obstacle::Hole,
            '.' => Obstacle::Gap,
            _ => Obstacle::Block,
        })
    }
}

/// A level as its designer paints it: not dealt, and perhaps not yet able to be.
pub(crate) struct Sketch {
    /// Only to be looked at. Each cell that is to be dealt has a white gem.
    pub game: LevelGame,
    pub dealt: Vec<Cell>,
    /// Listed or not.
    pub entries: Vec<Cell>,
}

impl Sketch {
    pub fn parse(text: &str) -> Result<Self> {
        let design: Design = file::read(text.as_bytes())?;
        let (mut field, dealt) = (design.field.clone(), design.dealt.clone());
        dealt.iter().for_each(|&cell| field.board.put(cell, Color::White));
        let entries = design.chutes.entries().filter(|&cell| field.is_floor(cell)).collect();
        let now = Position::new(&design, field.clone(), Random::new(0));
        let level = Level { design: Arc::new(design), spare_deal: Arc::new(field) };
        Ok(Self { game: LevelGame::at(level, 0, now), dealt, entries })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cell_that_cannot_be_swapped_says_why() {
        let level = r#"{ "layout": ["BR*.W?@#_a"], "ice": ["....1....."], "crates": [".....1...."], "kinds": { "a": { "name": "box" } } }"#;
        let game = Level::parse(level).unwrap().start(0);
        let found: Vec<_> = (0..10).map(|col| game.obstacle_at(Cell::new(0, col))).collect();
        use Obstacle::*;
        assert_eq!(found[..3], [None; 3]);
        assert_eq!(found[3..], [Gap, Ice, Crate, Nuisance, Wall, Hole, Block].map(Some));
    }

    #[test]
    fn the_recipes_follow_the_rule() {
        let recipes = |rule| {
            let file = format!(r#"{{ "rule": "{rule}", "layout": ["?????", "?????"] }}"#);
            Level::parse(file).unwrap().start(0).facts().recipes
        };
        assert_eq!(
            recipes("star:4"),
            Recipes { line: Some([4, 5, 6]), cluster: None, diagonals: true }
        );
        assert_eq!(
            recipes("cross"),
            Recipes { line: None, cluster: Some([4, 5, 6, 7]), diagonals: false }
        );
    }
}
