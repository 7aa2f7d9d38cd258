//! Pictures of a puzzle.

use super::frame::{Frame, Sprite};
use super::motion::paces;
use super::timeline::Timeline;
use crate::falling::Placement;
use crate::puzzle::{Move, PuzzleGame, PuzzleTurn};
use crate::{Board, Cell, GameKind, Gem, Rule, Spawn, Step};

/// In milliseconds.
const NUISANCE_FALL: f64 = 500.0;

impl Frame {
    /// A puzzle's board. One for pairs marks the cell that loses.
    pub fn of_field(board: &Board, hard: &[Cell], rule: Rule, has_pairs: bool) -> Self {
        let entrance = has_pairs.then(|| GameKind::Puyo.entrance());
        Self { hard: hard.to_vec(), entrance, ..Self::marked(board, rule) }
    }

    /// With a pair over the field as it is aimed, its ghost, and what that would clear.
    pub fn of_puzzle(game: &PuzzleGame, aim: Option<Move>) -> Self {
        let mut frame =
            Self::of_field(game.board(), game.hard_cells(), game.rule(), game.has_pairs());
        let (Some(aim @ Move::Drop(col, side)), Some(&pair)) = (aim, game.queue().first()) else {
            return frame;
        };
        let mut landed = game.board().clone();
        for gem in game.landed(aim).unwrap_or_default() {
            let Some(cell) = gem.cell() else { continue };
            landed.put(cell, gem.color);
            frame.in_front.push(Sprite::at(cell, gem.color.into()).ghost());
        }
        frame.preview = landed.groups(game.rule());
        for ((col, raised), color) in Placement(col, side).spots().into_iter().zip(pair) {
            let sprite = Sprite::at(Cell::new(1 - u16::from(raised), col.into()), color.into());
            frame.in_air.push(sprite);
        }
        frame
    }
}

impl Timeline {
    /// The replay of a move that was made on the picture `start`, or with no `turn` of its refusal.
    pub fn of_puzzle(start: Frame, played: Move, turn: Option<PuzzleTurn>) -> Self {
        let start = Frame { marks: Vec::new(), ..start };
        let Some(PuzzleTurn { landed, cascade, cracked, dropped, .. }) = turn else {
            let Move::Swap(a, b) = played else { return Self::new(start) };
            return Self::of_refusal(start, a, b);
        };
        let (mut timeline, mut cracked) = (Self::new(start), cracked.into_iter());
        match played {
            Move::Swap(a, b) => timeline.add_swap(a, b),
            Move::Drop(col, side) => timeline.add_pair(Placement(col, side), landed),
            Move::Nuisance(_) => {}
        }
        for (pace, step) in paces(cascade.steps.len()).zip(cascade.steps) {
            let cracked = cracked.next().unwrap_or_default();
            timeline.add_step_with(step, pace, move |frame, share| {
                for &cell in &cracked {
                    let mut sprite = frame.lift(cell);
                    sprite.look.shell = 1.0 - share;
                    frame.in_front.push(sprite);
                }
            });
        }
        if !dropped.is_empty() {
            let fall =
                move |frame: &mut Frame, time| frame.drop_nuisance(&dropped, time / NUISANCE_FALL);
            timeline.add(NUISANCE_FALL, 1.0, Box::new(fall));
        }
        timeline
    }

    /// The pair falls from where it was aimed, as new gems do.
    fn add_pair(&mut self, placement: Placement, landed: Vec<Gem>) {
        let spawns = placement.spots().into_iter().zip(landed).filter_map(|((_, raised), gem)| {
            let cell = gem.cell()?;
            let distance = (cell.row + u16::from(raised)).saturating_sub(1);
            Some(Spawn { cell, color: gem.color, distance })
        });
        self.add_step(Step { spawns: spawns.collect(), ..Step::default() }, 1.0);
    }
}
