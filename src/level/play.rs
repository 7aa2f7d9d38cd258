//! The turns that change a position: a swap or a booster, and all that follows it.

use super::deal;
use super::design::Design;
use super::field::Swap;
use super::piece::{LevelPiece, PieceKind};
use super::position::Position;
use super::step::Spark;
use super::turn::{LevelStep, LevelTurn, Status, Travel};
use crate::{Cell, Game};

impl Position {
    /// Makes a swap that is known to be legal.
    pub fn swap(&mut self, design: &Design, (a, b): Swap) -> LevelTurn {
        let swapped = [(a, b), (b, a)]
            .map(|(from, to)| Travel::straight(self.field.slot(from).id, from, to))
            .into();
        self.moves_left = self.moves_left.map(|left| left - 1);
        let spark = self.exchange((a, b));
        self.finish(design, spark, LevelTurn { swapped, ..LevelTurn::default() })
    }

    pub fn exchange(&mut self, swap @ (a, b): Swap) -> Spark<'static> {
        self.field.exchange(a, b);
        if self.field.is_combo(a, b) { Spark::Combo(swap) } else { Spark::Matches(Some(swap)) }
    }

    pub fn hit(&mut self, design: &Design, cells: &[Cell]) -> LevelTurn {
        self.finish(design, Spark::Booster(cells), LevelTurn::default())
    }

    pub fn place(&mut self, design: &Design, gem: LevelPiece, kind: PieceKind) -> LevelTurn {
        let color = gem.color.filter(|_| kind != PieceKind::Prism);
        let piece = LevelPiece { kind, color, ..gem };
        self.field.put(piece);
        let progress = self.progress(design);
        let step = LevelStep { converted: vec![piece], progress, ..LevelStep::default() };
        self.finish(
            design,
            Spark::Matches(None),
            LevelTurn { steps: vec![step], ..LevelTurn::default() },
        )
    }

    /// Hands on the steps from `spark`, and says whether it stopped before they ended.
    pub fn cascade(
        &mut self,
        design: &Design,
        mut spark: Spark,
        refill: bool,
        take: &mut dyn FnMut(LevelStep),
    ) -> bool {
        for chain in 1..=Game::MAX_STEPS as u32 {
            let Some(step) = self.step(design, spark, chain, refill) else { return false };
            take(step);
            spark = Spark::Matches(None);
        }
        self.field.board.has_match(design.rule)
    }

    fn finish(&mut self, design: &Design, spark: Spark, mut turn: LevelTurn) -> LevelTurn {
        let before = self.score;
        turn.stopped =
            self.cascade(design, spark, design.refill, &mut |step| turn.steps.push(step));
        if self.has_won(design) {
            self.status = Status::Won;
        } else if self.moves_left == Some(0) {
            self.status = Status::Lost;
        } else if !self.field.has_swap(design.rule) {
            match deal::shuffle(&mut self.field, design.rule, &mut self.random) {
                Some(shuffle) => turn.shuffle = shuffle,
                None => self.status = Status::Lost,
            }
        }
        LevelTurn { score: self.score - before, status: self.status, ..turn }
    }
}
