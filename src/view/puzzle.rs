//! Pictures of a puzzle.

use super::frame::{Frame, Sprite};
use super::timeline::Timeline;
use crate::falling::Placement;
use crate::puzzle::{Move, PuzzleGame, PuzzleTurn};
use crate::{Board, Cell, GameKind, Rule, Spawn, Step, Turn};

impl Frame {
    /// With a pair over the field as it is aimed, its ghost, and what that would clear.
    pub fn of_puzzle(game: &PuzzleGame, aim: Option<Move>) -> Self {
        let mut frame = Self::marked(game.board(), game.rule());
        let (Some(aim @ Move::Drop(col, side)), Some(&pair)) = (aim, game.queue().first()) else {
            return frame;
        };
        frame.entrance = Some(GameKind::Puyo.entrance());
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
    /// The replay of a move, or with no `turn` of its refusal.
    pub fn of_puzzle(board: Board, rule: Rule, played: Move, turn: Option<PuzzleTurn>) -> Self {
        let mut start = Frame::under(board, rule);
        match (played, turn) {
            (Move::Swap(a, b), Some(PuzzleTurn { cascade, .. })) => {
                Self::of_turn(start, Turn { swap: Some((a, b)), cascade, ..Turn::default() })
            }
            (Move::Swap(a, b), None) => Self::of_refusal(start, a, b),
            (Move::Drop(col, side), Some(PuzzleTurn { landed, mut cascade, .. })) => {
                // The pair falls from where it was aimed, as new gems do.
                let spots = Placement(col, side).spots().into_iter().zip(landed);
                let spawns = spots.filter_map(|((_, raised), gem)| {
                    let cell = gem.cell()?;
                    Some(Spawn {
                        cell,
                        color: gem.color,
                        distance: (cell.row + u16::from(raised)).saturating_sub(1),
                    })
                });
                cascade.steps.insert(0, Step { spawns: spawns.collect(), ..Step::default() });
                start.entrance = Some(GameKind::Puyo.entrance());
                Self::of_turn(start, Turn { cascade, ..Turn::default() })
            }
            (Move::Drop(..), None) => Self::new(start),
        }
    }
}
