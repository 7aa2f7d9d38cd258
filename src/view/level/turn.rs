//! The scenes of a level's turn.

use super::super::frame::{Banner, Frame, Sprite};
use super::super::motion::{BURST, arch, ease, fall_time, paces};
use super::super::timeline::Timeline;
use super::blasting::Blasting;
use super::tracks::{last_tick, travel};
use crate::level::{Layer, LayerKind, LevelPiece, LevelStep, LevelTurn};
use crate::{Cell, Fall, Piece};
use std::rc::Rc;

/// A longer reaction plays faster.
const MAX_BLASTING_TIME: f64 = 1800.0;
const BELT: f64 = 420.0;
const SPREAD: f64 = 420.0;
const FUSE: f64 = 220.0;

impl Timeline {
    /// The replay of a swap made on `start` with tracks, or with no `turn` of its refusal.
    pub fn of_level(start: Frame, (a, b): (Cell, Cell), turn: Option<LevelTurn>) -> Self {
        let Some(turn) = turn else {
            let can_move = can_move(&start, a) && can_move(&start, b);
            return if can_move { Self::of_refusal(start, a, b) } else { Self::new(start) };
        };
        let size = (start.board.width(), start.board.height());
        let (mut timeline, paces) = (Self::new(start), paces(turn.steps.len()));
        timeline.add_swap(a, b);
        for (step, pace) in turn.steps.into_iter().zip(paces) {
            match step.chain {
                1.. => timeline.add_link(Rc::new(step), size, pace),
                _ if !step.created.is_empty() => timeline.add_spreading(step),
                _ if step.spawns.is_empty() && last_tick(&step) == 1 => {
                    let ride = move |frame: &mut Frame, time| {
                        travel(frame, &step, ease(time / BELT), None)
                    };
                    timeline.add(BELT, 1.0, Box::new(ride));
                    timeline.add_score(0.0);
                }
                _ => {
                    timeline.add_score(0.0);
                    timeline.add_settling(Rc::new(step), pace, None);
                }
            }
        }
        timeline.add_fuses(turn.fuses);
        timeline.add_shuffle(
            turn.shuffle.iter().map(|one| Fall { from: one.from, to: one.to }).collect(),
        );
        timeline
    }

    fn add_link(&mut self, step: Rc<LevelStep>, size: (u16, u16), pace: f64) {
        let (banner, blasting) =
            (Banner::over(&step.removed, step.chain, step.score), Blasting::of(&step, size));
        let (length, own) = (blasting.length(), step.clone());
        let animate = move |frame: &mut Frame, time| blasting.animate(frame, &own, banner, time);
        self.add(length, pace * (length / MAX_BLASTING_TIME).max(1.0), Box::new(animate));
        self.add_score(BURST / pace);
        self.add_settling(step, pace, banner);
    }

    /// The ticks speed up as a falling piece does.
    fn add_settling(&mut self, step: Rc<LevelStep>, pace: f64, banner: Option<Banner>) {
        let ticks = u16::try_from(last_tick(&step)).unwrap_or(u16::MAX);
        let end = fall_time(ticks.into());
        self.add_fall(
            ticks,
            pace * (end / MAX_BLASTING_TIME).max(1.0),
            banner,
            move |frame, time| {
                let tick = if time < end { (time / fall_time(1.0)).powi(2) } else { f64::INFINITY };
                travel(frame, &step, tick, Some(time));
            },
        );
    }

    fn add_spreading(&mut self, step: LevelStep) {
        let animate = move |frame: &mut Frame, time: f64| {
            for block in &step.created {
                let (gem, share) = (frame.lift(block.cell), ease(time / SPREAD));
                frame.in_front.push(Sprite { scale: 1.0 - share, ..gem });
                frame
                    .in_front
                    .push(Sprite { scale: share + 0.3 * arch(share), ..Sprite::of(block) });
            }
        };
        self.add(SPREAD, 1.0, Box::new(animate));
        self.add_score(0.0);
    }

    fn add_fuses(&mut self, gems: Vec<LevelPiece>) {
        if gems.is_empty() {
            return;
        }
        let animate = move |frame: &mut Frame, time: f64| {
            for gem in &gems {
                frame.lift(gem.cell);
                frame
                    .in_front
                    .push(Sprite { scale: 1.0 + 0.2 * arch(time / FUSE), ..Sprite::of(gem) });
            }
        };
        self.add(FUSE, 1.0, Box::new(animate));
    }
}

fn can_move(frame: &Frame, cell: Cell) -> bool {
    let is_ice = |layer: &Layer| (layer.cell, layer.kind) == (cell, LayerKind::Ice);
    frame.board.at(cell) != Piece::Empty
        && !frame.level.iter().flat_map(|level| &level.layers).any(is_ice)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;

    /// Each piece with its kind, and the layers.
    fn rounded(frame: &Frame) -> (Vec<Sprite>, Vec<Layer>) {
        let mut frame = frame.clone();
        frame.settle();
        let pieces = frame.board.cells().map(|cell| frame.sprite(cell));
        (pieces.filter(|one| one.piece != Piece::Empty).collect(), frame.level.unwrap().layers)
    }

    #[test]
    fn a_replay_runs_from_the_old_picture_to_the_new() {
        let level = Level::parse(
            r#"{ "rule": "star", "layout": ["_?????", "??#???", "???_?m", "?*????", "??????"],
                 "ice": ["......", "....3.", "......", "......", "......"],
                 "crates": ["......", "......", "4.....", "......", "......"],
                 "kinds": { "m": { "name": "moss", "spreads": true, "layers": 2 } },
                 "portals": [{ "from": [4, 0], "to": [0, 5] }], "belts": [[[4, 2], [4, 3], [4, 4]]],
                 "sources": [{ "gives": "fuse", "moves": 99 }] }"#,
        );
        let mut game = level.unwrap().start(1);
        game.set_tracks(true);
        for _ in 0..30 {
            let (before, (a, b)) = (Frame::of_level(&game), game.hint().unwrap());
            let turn = game.swap(a, b).unwrap();
            let steps = turn.steps.len();
            let timeline = Timeline::of_level(before.clone(), (a, b), Some(turn));
            let frames: Vec<_> =
                (0..).map_while(|at| timeline.frame(f64::from(at) * 8.0)).collect();
            let last = timeline.frame(timeline.duration() - 1e-6).unwrap();
            assert_eq!(rounded(&frames[0]), rounded(&before));
            assert_eq!(rounded(&last), rounded(&Frame::of_level(&game)));
            assert_eq!(timeline.scored(frames.len() as f64 * 8.0), steps);
        }
    }
}
