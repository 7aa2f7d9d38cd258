//! Replays what happened: steps and a time in, a frame out. Times are in milliseconds.

use super::frame::{Banner, Burst, Frame, Sprite};
use super::motion::{BOUNCE, BURST, FLASH, SHUFFLE, SWAP, arch, ease, fall_time, paces};
use crate::{
    Board, Cell, Fall, FallingGame, Falls, Group, Landing, Piece, Rule, Spawn, Step, Turn,
};
use std::cell::RefCell;

#[derive(Default)]
pub(crate) struct Timeline {
    scenes: Vec<Scene>,
    /// When each step is seen to score.
    scores: Vec<f64>,
    hidden_rows: u16,
    pub(super) entrance: Option<Cell>,
    start: Option<Board>,
    /// The scene last drawn, and the board before it. A board for each scene would take too much memory.
    cursor: RefCell<Option<(usize, Board)>>,
}

/// A stretch of time in which some pieces move in front of the rest.
struct Scene {
    action: Action,
    duration: f64,
    /// How much faster than usual it plays.
    pace: f64,
}

enum Action {
    Slide(Vec<Fall>),
    SlideAndReturn([Fall; 2]),
    Vanish { removed: Vec<Cell>, groups: Vec<Group>, banner: Option<Banner> },
    Drop { falls: Falls, spawns: Vec<Spawn>, banner: Option<Banner> },
}

struct Actor {
    piece: Piece,
    from: (f64, f64),
    to: Cell,
    /// The row of the wall or edge that a new gem comes out from behind.
    hidden_until: f64,
}

impl Actor {
    /// Takes the piece off `board`.
    fn lift(board: &mut Board, Fall { from, to }: Fall) -> Self {
        let piece = board.at(from);
        board.put(from, Piece::Empty);
        Self { piece, from: (from.col.into(), from.row.into()), to, hidden_until: -1.0 }
    }

    fn fall_time(&self) -> f64 {
        fall_time(f64::from(self.to.row) - self.from.1)
    }

    fn part_way(&self, share: f64) -> Sprite {
        let end = Sprite::at(self.to, self.piece);
        let between = |from: f64, to: f64| from + (to - from) * share;
        Sprite { x: between(self.from.0, end.x), y: between(self.from.1, end.y), ..end }
    }

    fn falling(&self, time: f64) -> Sprite {
        let mut sprite = self.part_way((time / self.fall_time()).min(1.0).powi(2));
        sprite.y -= 0.09 * arch((time - self.fall_time()) / BOUNCE);
        sprite
    }
}

impl Timeline {
    /// The replay of `turn`, which was played on `board`.
    pub fn of_turn(board: Board, rule: Rule, turn: Turn) -> Self {
        let paces = &mut paces(turn.cascade.steps.len());
        Self::paced(board, rule, turn, paces)
    }

    fn new(board: Board, rule: Rule) -> Self {
        Self { hidden_rows: rule.hidden_rows(&board), start: Some(board), ..Self::default() }
    }

    fn paced(board: Board, rule: Rule, turn: Turn, paces: &mut dyn Iterator<Item = f64>) -> Self {
        let mut timeline = Self::new(board, rule);
        let mut time = 0.0;
        let mut add = |action, duration, pace| {
            timeline.scenes.push(Scene { action, duration, pace });
            let start = time;
            time += duration / pace;
            start
        };
        if let Some((a, b)) = turn.swap {
            add(Action::Slide(crosswise(a, b).into()), SWAP, 1.0);
        }
        for (step, pace) in turn.cascade.steps.into_iter().zip(paces) {
            let banner = Banner::over(&step.removed, step.chain, step.score);
            let Step { removed, groups, falls, spawns, .. } = step;
            let flashed = (!removed.is_empty()).then(|| {
                add(Action::Vanish { removed, groups, banner }, FLASH + BURST, pace) + FLASH / pace
            });
            let distances = falls.0.iter().map(|stack| stack.distance);
            let furthest = distances.chain(spawns.iter().map(|spawn| spawn.distance)).max();
            let duration = fall_time(furthest.unwrap_or(0).into()) + BOUNCE;
            let dropped = add(Action::Drop { falls, spawns, banner }, duration, pace);
            timeline.scores.push(flashed.unwrap_or(dropped));
        }
        if !turn.shuffle.is_empty() {
            add(Action::Slide(turn.shuffle), SHUFFLE, 1.0);
        }
        timeline
    }

    pub fn of_landing(landing: &Landing, game: &FallingGame) -> Self {
        let turn = Turn { cascade: landing.cascade.clone(), ..Turn::default() };
        // The game gives each link the same time.
        let even = &mut std::iter::repeat(1.0);
        let timeline = Self::paced(landing.board.clone(), game.adapted_rule(), turn, even);
        Self { entrance: Some(game.kind().entrance()), ..timeline }
    }

    pub fn duration(&self) -> f64 {
        self.scenes.iter().map(|scene| scene.duration / scene.pace).sum()
    }

    /// How many steps have been seen to score by `time`.
    pub fn scored(&self, time: f64) -> usize {
        self.scores.partition_point(|&moment| moment <= time)
    }

    /// Two neighbours that start to swap, and slide back.
    pub fn of_refusal(board: Board, rule: Rule, a: Cell, b: Cell) -> Self {
        let scene = Scene {
            action: Action::SlideAndReturn(crosswise(a, b)),
            duration: 2.0 * SWAP,
            pace: 1.0,
        };
        Self { scenes: vec![scene], ..Self::new(board, rule) }
    }

    /// The picture `time` after the start, or `None` once it is over.
    pub fn frame(&self, mut time: f64) -> Option<Frame> {
        for (index, scene) in self.scenes.iter().enumerate() {
            if time * scene.pace < scene.duration {
                let frame = scene.frame(self.board_before(index)?, time.max(0.0) * scene.pace);
                return Some(Frame {
                    hidden_rows: self.hidden_rows,
                    entrance: self.entrance,
                    ..frame
                });
            }
            time -= scene.duration / scene.pace;
        }
        None
    }

    fn board_before(&self, index: usize) -> Option<Board> {
        let cursor = self.cursor.take().filter(|cursor| cursor.0 <= index);
        let (reached, mut board) = cursor.or_else(|| Some((0, self.start.clone()?)))?;
        for scene in &self.scenes[reached..index] {
            let actors = scene.lift(&mut board);
            if !matches!(scene.action, Action::Vanish { .. }) {
                actors.iter().for_each(|actor| board.put(actor.to, actor.piece));
            }
        }
        self.cursor.replace(Some((index, board.clone())));
        Some(board)
    }
}

impl Scene {
    /// Takes the pieces that move off `board`.
    fn lift(&self, board: &mut Board) -> Vec<Actor> {
        let mut lift = |falls: &mut dyn Iterator<Item = Fall>| -> Vec<_> {
            falls.map(|fall| Actor::lift(board, fall)).collect()
        };
        match &self.action {
            Action::Slide(falls) => lift(&mut falls.iter().copied()),
            Action::SlideAndReturn(falls) => lift(&mut falls.iter().copied()),
            Action::Vanish { removed, .. } => {
                lift(&mut removed.iter().map(|&to| Fall { from: to, to }))
            }
            Action::Drop { falls, spawns, .. } => {
                let mut actors = lift(&mut falls.iter());
                for column in spawns.chunk_by(|upper, lower| upper.cell.moved((1, 0)) == lower.cell)
                {
                    actors.extend(column.iter().map(|spawn| Actor {
                        piece: spawn.color.into(),
                        from: (
                            spawn.cell.col.into(),
                            f64::from(spawn.cell.row) - f64::from(spawn.distance),
                        ),
                        to: spawn.cell,
                        hidden_until: if board.get(column[0].cell.moved((-1, 0)))
                            == Some(Piece::Wall)
                        {
                            f64::from(column[0].cell.row) - 1.0
                        } else {
                            -1.0
                        },
                    }));
                }
                actors
            }
        }
    }

    fn frame(&self, mut board: Board, time: f64) -> Frame {
        let actors = self.lift(&mut board);
        let mut frame = Frame::still(&board);
        let share = time / self.duration;
        let actors = actors.iter().filter(|actor| actor.piece != Piece::Empty);
        match &self.action {
            Action::Slide(_) => {
                frame.sprites.extend(actors.map(|actor| actor.part_way(ease(share))))
            }
            Action::SlideAndReturn(_) => {
                frame.sprites.extend(actors.map(|actor| actor.part_way(0.7 * arch(share))));
            }
            Action::Vanish { groups, .. } if time < FLASH => {
                let flash = ease(time / FLASH);
                let lit =
                    |sprite| Sprite { scale: 1.0 + 0.12 * flash, glow: 0.8 * flash, ..sprite };
                frame.sprites.extend(actors.map(|actor| lit(actor.part_way(1.0))));
                frame.marks.clone_from(groups);
            }
            Action::Vanish { banner, .. } => {
                let progress = (time - FLASH) / BURST;
                let scale = 1.12 * (1.0 - ease((progress * 1.6).min(1.0)));
                for actor in actors {
                    frame.sprites.push(Sprite { scale, glow: 0.8, ..actor.part_way(1.0) });
                    frame.bursts.extend(actor.piece.color().map(|color| Burst {
                        cell: actor.to,
                        color,
                        progress,
                    }));
                }
                frame.banner =
                    banner.map(|banner| Banner { alpha: (progress * 3.0).min(1.0), ..banner });
            }
            Action::Drop { banner, .. } => {
                let falling = actors.map(|actor| (actor.falling(time), actor.hidden_until));
                // First, so that a wall covers what comes out from behind it.
                frame.sprites.splice(
                    ..0,
                    falling.filter(|(sprite, top)| sprite.y > *top).map(|pair| pair.0),
                );
                frame.banner = banner.map(|banner| banner.rising(share));
            }
        }
        frame
    }
}

/// The first cell is the one that the player holds, so it passes in front.
fn crosswise(a: Cell, b: Cell) -> [Fall; 2] {
    [Fall { from: b, to: a }, Fall { from: a, to: b }]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    fn rounded(frame: &Frame) -> Board {
        let mut board = Board::new(frame.width, frame.height).unwrap();
        for sprite in &frame.sprites {
            board.put(Cell::new(sprite.y.round() as u16, sprite.x.round() as u16), sprite.piece);
        }
        board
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
            let timeline = Timeline::of_turn(before.clone(), game.rule(), turn);
            let frames: Vec<_> =
                (0..).map_while(|tick| timeline.frame(f64::from(tick) * 16.0)).collect();
            assert_eq!(rounded(&frames[0]), before);
            assert_eq!(&rounded(frames.last().unwrap()), game.board());
        }
        assert!(shuffles > 0);
    }

    #[test]
    fn the_longest_chain_is_shown_within_seven_seconds() {
        let mut game = Game::random(8, 8, 3, Rule::BOTH, 1).unwrap();
        let before = game.board().clone();
        let (a, b) = before.moves(game.rule())[0];
        let turn = game.swap(a, b).unwrap();
        let timeline = Timeline::of_turn(before, game.rule(), turn);
        assert_eq!((timeline.scored(0.0), timeline.scored(7000.0)), (0, Game::MAX_STEPS));
        assert!(timeline.frame(7000.0).is_none());
    }

    #[test]
    fn a_new_gem_never_shows_above_its_wall() {
        let board: Board = "R/#/././.".parse().unwrap();
        let turn = Game::new(board.clone(), 8, Rule::CROSS, 1).unwrap().step().unwrap();
        let timeline = Timeline::of_turn(board, Rule::CROSS, turn);
        for frame in (0..).map_while(|tick| timeline.frame(f64::from(tick))) {
            assert_eq!(frame.sprites.iter().filter(|sprite| sprite.y < 1.0).count(), 1);
        }
    }
}
