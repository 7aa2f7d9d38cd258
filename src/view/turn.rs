//! The scenes of a turn on a plain board.

use super::frame::{Banner, Frame, Sprite};
use super::motion::{BURST, FLASH, bounce, fallen, paces};
use super::timeline::Timeline;
use crate::{Cell, Falls, Piece, Spawn, Step, Turn};

impl Timeline {
    /// The replay of `turn`, which was played on the board of `start`.
    pub fn of_turn(start: Frame, turn: Turn) -> Self {
        let mut timeline = Self::new(start);
        if let Some((a, b)) = turn.swap {
            timeline.add_swap(a, b);
        }
        let paces = paces(turn.cascade.steps.len());
        for (step, pace) in turn.cascade.steps.into_iter().zip(paces) {
            timeline.add_step(step, pace);
        }
        timeline.add_shuffle(turn.shuffle);
        timeline
    }

    pub(super) fn add_step(&mut self, step: Step, pace: f64) {
        self.add_step_with(step, pace, |_, _| {});
    }

    /// `also` adds to the picture while the matches burst, from a share of 0 to 1.
    pub(super) fn add_step_with(
        &mut self,
        step: Step,
        pace: f64,
        also: impl Fn(&mut Frame, f64) + 'static,
    ) {
        let banner = Banner::over(&step.removed, step.chain, step.score);
        let Step { removed, groups, falls, spawns, .. } = step;
        if removed.is_empty() {
            self.add_score(0.0);
        } else {
            let vanish = move |frame: &mut Frame, time: f64| {
                if time < FLASH {
                    frame.marks.clone_from(&groups);
                }
                for &cell in &removed {
                    let sprite = frame.lift(cell);
                    frame.add_vanishing(cell, sprite, time - FLASH, 0.8);
                }
                also(frame, (1.0 - (FLASH + BURST - time) / BURST).max(0.0));
                frame.add_banner(banner, time - FLASH);
            };
            self.add(FLASH + BURST, pace, Box::new(vanish));
            self.add_score(BURST / pace);
        }
        let distances = falls.0.iter().map(|stack| stack.distance);
        let furthest = distances.chain(spawns.iter().map(|spawn| spawn.distance)).fold(0, u16::max);
        self.add_fall(furthest, pace, banner, move |frame, time| {
            fall(frame, &falls, &spawns, time)
        });
    }
}

fn fall(frame: &mut Frame, falls: &Falls, spawns: &[Spawn], time: f64) {
    let row = |to: Cell, distance: u16| {
        let (bottom, distance) = (f64::from(to.row), f64::from(distance));
        fallen(bottom - distance, bottom, time) - bounce(distance, time)
    };
    for fall in falls.iter() {
        let sprite = frame.lift(fall.from);
        frame.behind.push(Sprite { y: row(fall.to, fall.to.row - fall.from.row), ..sprite });
    }
    for column in spawns.chunk_by(|upper, lower| upper.cell.moved((1, 0)) == lower.cell) {
        // A new gem is out of sight until it comes out from behind its wall, or the top edge.
        let above = column[0].cell.moved((-1, 0));
        let is_walled = frame.board.get(above) == Some(Piece::Wall);
        let top = if is_walled { f64::from(above.row) } else { -1.0 };
        for spawn in column {
            let y = row(spawn.cell, spawn.distance);
            if y > top {
                frame.behind.push(Sprite { y, ..Sprite::at(spawn.cell, spawn.color.into()) });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Game, Rule};

    fn rounded(frame: &Frame) -> Board {
        let mut frame = frame.clone();
        frame.settle();
        frame.board
    }

    #[test]
    fn a_replay_runs_from_the_old_board_to_the_new() {
        let mut game = Game::random(5, 5, 5, Rule::LINE, 3).unwrap();
        let mut shuffles = 0;
        for _ in 0..100 {
            let before = game.board().clone();
            let (a, b) = before.moves(game.rule())[0];
            let turn = game.swap(a, b).unwrap();
            shuffles += usize::from(!turn.shuffle.is_empty());
            let timeline = Timeline::of_turn(Frame::still(before.clone()), turn);
            let frames: Vec<_> =
                (0..).map_while(|tick| timeline.frame(f64::from(tick) * 16.0)).collect();
            assert_eq!(rounded(&frames[0]), before);
            assert_eq!(&rounded(frames.last().unwrap()), game.board());
            assert_eq!(timeline.frame(16.0).as_ref(), frames.get(1), "it can go back");
        }
        assert!(shuffles > 0);
    }

    #[test]
    fn the_longest_chain_is_shown_within_seven_seconds() {
        let mut game = Game::random(8, 8, 3, Rule::BOTH, 1).unwrap();
        let before = game.board().clone();
        let (a, b) = before.moves(game.rule())[0];
        let turn = game.swap(a, b).unwrap();
        let timeline = Timeline::of_turn(Frame::still(before), turn);
        assert_eq!((timeline.scored(0.0), timeline.scored(7000.0)), (0, Game::MAX_STEPS));
        assert!(timeline.frame(7000.0).is_none());
    }

    #[test]
    fn a_new_gem_never_shows_above_its_wall() {
        let board: Board = "R/#/././.".parse().unwrap();
        let turn = Game::new(board.clone(), 8, Rule::CROSS, 1).unwrap().step().unwrap();
        let timeline = Timeline::of_turn(Frame::still(board), turn);
        let mut most = 0;
        for frame in (0..).map_while(|tick| timeline.frame(f64::from(tick))) {
            assert!(frame.behind.iter().all(|sprite| sprite.y > 1.0));
            most = most.max(frame.behind.len());
        }
        assert_eq!(most, 3);
    }
}
