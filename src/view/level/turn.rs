//! The scenes of a level's turn.

use super::super::frame::{Banner, Frame, Sprite};
use super::super::motion::{BURST, bounce, fallen, paces};
use super::super::timeline::Timeline;
use super::strike::Strike;
use crate::level::{Layer, LayerKind, LevelSpawn, LevelTurn, Travel};
use crate::{Cell, Fall, Piece};

/// A longer reaction plays faster.
const MAX_STRIKE_TIME: f64 = 1800.0;

impl Timeline {
    /// The replay of a swap made on `start`, or with no `turn` of its refusal.
    pub fn of_level(start: Frame, (a, b): (Cell, Cell), turn: Option<LevelTurn>) -> Self {
        let Some(turn) = turn else {
            let can_move = can_move(&start, a) && can_move(&start, b);
            return if can_move { Self::of_refusal(start, a, b) } else { Self::new(start) };
        };
        let size = (start.board.width(), start.board.height());
        let (mut timeline, paces) = (Self::new(start), paces(turn.steps.len()));
        timeline.add_swap(a, b);
        for (mut step, pace) in turn.steps.into_iter().zip(paces) {
            let banner = Banner::over(&step.removed, step.chain, step.score);
            let (falls, spawns) =
                (std::mem::take(&mut step.falls), std::mem::take(&mut step.spawns));
            let strike = Strike::of(&step, size);
            let (length, haste) = (strike.length(), (strike.length() / MAX_STRIKE_TIME).max(1.0));
            let animate = move |frame: &mut Frame, time| strike.animate(frame, &step, banner, time);
            timeline.add(length, pace * haste, Box::new(animate));
            timeline.add_score(BURST / pace);

            let distances = falls.iter().map(|fall| fall.to.row - fall.from.row);
            let new = spawns.iter().map(|new| new.to.row - new.from.row + new.queued);
            let furthest = distances.chain(new).fold(0, u16::max);
            timeline.add_fall(furthest, pace, banner, move |frame, time| {
                fall(frame, &falls, &spawns, time)
            });
        }
        timeline.add_shuffle(
            turn.shuffle.iter().map(|one| Fall { from: one.from, to: one.to }).collect(),
        );
        timeline
    }
}

fn can_move(frame: &Frame, cell: Cell) -> bool {
    let is_ice = |layer: &Layer| (layer.cell, layer.kind) == (cell, LayerKind::Ice);
    frame.board.at(cell) != Piece::Empty
        && !frame.level.iter().flat_map(|level| &level.layers).any(is_ice)
}

fn fall(frame: &mut Frame, falls: &[Travel], spawns: &[LevelSpawn], time: f64) {
    for fall in falls {
        let (x, y) = along(fall.from, &fall.via, fall.to, 0, time);
        let sprite = frame.lift(fall.from);
        frame.behind.push(Sprite { x, y, ..sprite });
    }
    for new in spawns {
        let (x, y) = along(new.from, &new.via, new.to, new.queued, time);
        let alpha = (2.0 * (y + 1.0 - f64::from(new.from.row))).min(1.0);
        frame.behind.push(Sprite { x, y, alpha, ..Sprite::at(new.to, new.color.into()) });
    }
}

/// Every piece comes down at the same rate, sliding or not, so that those in a row stay one.
fn along(from: Cell, via: &[Cell], to: Cell, queued: u16, time: f64) -> (f64, f64) {
    let (top, bottom) = (f64::from(from.row) - f64::from(queued), f64::from(to.row));
    let y = fallen(top, bottom, time);
    let (mut x, mut last) = (f64::from(from.col), from);
    for &corner in via.iter().chain([&to]).filter(|corner| corner.row > from.row) {
        let share = (y - f64::from(last.row)) / f64::from(corner.row - last.row);
        x += (f64::from(corner.col) - f64::from(last.col)) * share.clamp(0.0, 1.0);
        last = corner;
    }
    (x, y - bounce(bottom - top, time))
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
            r#"{ "rule": "star", "layout": ["_?????", "??#???", "???_??", "?*????", "??????"],
                 "ice": ["......", "....3.", "......", "......", "......"],
                 "crates": ["......", "......", "4.....", "......", "......"] }"#,
        );
        let mut game = level.unwrap().start(1);
        for _ in 0..30 {
            let (before, (a, b)) = (Frame::of_level(&game), game.hint().unwrap());
            let turn = game.swap(a, b).unwrap();
            let steps = turn.steps.len();
            let timeline = Timeline::of_level(before.clone(), (a, b), Some(turn));
            let frames: Vec<_> =
                (0..).map_while(|at| timeline.frame(f64::from(at) * 8.0)).collect();
            assert_eq!(rounded(&frames[0]), rounded(&before));
            assert_eq!(rounded(frames.last().unwrap()), rounded(&Frame::of_level(&game)));
            assert_eq!(timeline.scored(frames.len() as f64 * 8.0), steps);
        }
    }
}
