//! Replays a level's turn: a time in milliseconds in, a frame out.

use super::super::frame::{Banner, Sprite};
use super::super::motion::{BOUNCE, BURST, SHUFFLE, SWAP, arch, ease, fall_time, paces};
use super::strike::Strike;
use super::{Figure, LevelFrame};
use crate::Cell;
use crate::level::{Layer, LayerKind, LevelStep, LevelTurn, PieceKind, Travel};

#[derive(Default)]
pub(crate) struct LevelTimeline {
    steps: Vec<LevelStep>,
    scenes: Vec<Scene>,
    /// When each step is seen to score.
    scores: Vec<f64>,
}

struct Scene {
    before: LevelFrame,
    action: Action,
    start: f64,
    duration: f64,
}

enum Action {
    Slide(Vec<Travel>),
    SlideAndReturn(Vec<Travel>),
    /// These two hold the number of their step.
    Strike(usize, Strike),
    Drop(usize, f64),
}

impl LevelTimeline {
    pub fn of_turn(mut frame: LevelFrame, turn: LevelTurn) -> Self {
        let mut timeline = Self::default();
        let size = (frame.plain.width, frame.plain.height);
        timeline.add(&frame, Action::Slide(turn.swapped.clone()), SWAP);
        frame.slide(&turn.swapped, 1.0);
        for ((number, step), pace) in turn.steps.iter().enumerate().zip(paces(turn.steps.len())) {
            let strike = Strike::of(step, size);
            let duration = strike.duration() / pace;
            let end = timeline.add(&frame, Action::Strike(number, strike), duration);
            timeline.scores.push(end - BURST / pace);
            frame.figures.retain(|figure| step.removed.binary_search(&figure.cell()).is_err());
            frame.figures.extend(step.created.iter().map(Figure::of));
            step.peeled.iter().for_each(|peeled| frame.peel(peeled));

            let falls = step.falls.iter().map(|fall| fall.to.row - fall.from.row);
            let spawns = step.spawns.iter().map(|new| new.to.row - new.from.row + new.queued);
            let duration = fall_time(falls.chain(spawns).max().unwrap_or(0).into()) + BOUNCE;
            timeline.add(&frame, Action::Drop(number, duration), duration / pace);
            frame.drop(step, f64::MAX);
        }
        if !turn.shuffle.is_empty() {
            timeline.add(&frame, Action::Slide(turn.shuffle), SHUFFLE);
        }
        Self { steps: turn.steps, ..timeline }
    }

    /// Two pieces that start to swap and slide back, if both are free to.
    pub fn of_refusal(frame: LevelFrame, a: Cell, b: Cell) -> Self {
        let is_ice = |layer: &Layer| layer.kind == LayerKind::Ice && [a, b].contains(&layer.cell);
        let travel = |from, to| {
            let figure = frame.figures.iter().find(|figure| figure.cell() == from)?;
            Some(Travel { id: figure.id, from, via: Vec::new(), to })
        };
        let mut timeline = Self::default();
        if let Some((there, back)) = travel(a, b).zip(travel(b, a))
            && !frame.layers.iter().any(is_ice)
        {
            timeline.add(&frame, Action::SlideAndReturn(vec![there, back]), 2.0 * SWAP);
        }
        timeline
    }

    /// Gives the time at which the scene ends.
    fn add(&mut self, before: &LevelFrame, action: Action, duration: f64) -> f64 {
        let start = self.scenes.last().map_or(0.0, |last| last.start + last.duration);
        self.scenes.push(Scene { before: before.clone(), action, start, duration });
        start + duration
    }

    /// How many steps have been seen to score by `time`.
    pub fn scored(&self, time: f64) -> usize {
        self.scores.partition_point(|&moment| moment <= time)
    }

    /// The picture `time` after the start, or `None` once it is over.
    pub fn frame(&self, time: f64) -> Option<LevelFrame> {
        let scene = self.scenes.iter().find(|scene| time < scene.start + scene.duration)?;
        let (mut frame, share) = (scene.before.clone(), (time - scene.start) / scene.duration);
        match &scene.action {
            Action::Slide(travels) => frame.slide(travels, ease(share)),
            Action::SlideAndReturn(travels) => frame.slide(travels, 0.7 * arch(share)),
            Action::Strike(number, strike) => strike.draw(&mut frame, &self.steps[*number], share),
            Action::Drop(number, duration) => {
                let step = &self.steps[*number];
                frame.drop(step, share * duration);
                let banner = Banner::over(&step.removed, step.chain, step.score);
                frame.plain.banner = banner.map(|banner| banner.rising(share));
            }
        }
        Some(frame)
    }
}

impl LevelFrame {
    pub(super) fn peel(&mut self, peeled: &Layer) {
        let is_same = |layer: &Layer| (layer.cell, layer.kind) == (peeled.cell, peeled.kind);
        self.layers.iter_mut().filter(|layer| is_same(layer)).for_each(|layer| *layer = *peeled);
        self.layers.retain(|layer| layer.left > 0);
    }

    fn sprite(&mut self, id: u32) -> Option<&mut Sprite> {
        self.figures.iter_mut().find(|figure| figure.id == id).map(|figure| &mut figure.sprite)
    }

    fn slide(&mut self, travels: &[Travel], share: f64) {
        let between = |from: u16, to: u16| f64::from(from) * (1.0 - share) + f64::from(to) * share;
        for Travel { id, from, to, .. } in travels {
            if let Some(sprite) = self.sprite(*id) {
                (sprite.x, sprite.y) = (between(from.col, to.col), between(from.row, to.row));
            }
        }
    }

    fn drop(&mut self, step: &LevelStep, time: f64) {
        for fall in &step.falls {
            if let Some(sprite) = self.sprite(fall.id) {
                (sprite.x, sprite.y) = along(fall.from, &fall.via, fall.to, 0, time);
            }
        }
        for new in &step.spawns {
            let (x, y) = along(new.from, &new.via, new.to, new.queued, time);
            let alpha = (2.0 * (y + 1.0 - f64::from(new.from.row))).min(1.0);
            let sprite = Sprite { x, y, alpha, ..Sprite::at(new.to, new.color.into()) };
            self.figures.push(Figure { id: new.id, kind: PieceKind::Gem, sprite });
        }
    }
}

/// Every piece comes down at the same rate, sliding or not, so that those in a row stay one.
fn along(from: Cell, via: &[Cell], to: Cell, queued: u16, time: f64) -> (f64, f64) {
    let (top, bottom) = (f64::from(from.row) - f64::from(queued), f64::from(to.row));
    let landing = fall_time(bottom - top);
    let y = bottom - (bottom - top) * (1.0 - (time / landing).min(1.0).powi(2));
    let (mut x, mut last) = (f64::from(from.col), from);
    for &corner in via.iter().chain([&to]).filter(|corner| corner.row > from.row) {
        let share = (y - f64::from(last.row)) / f64::from(corner.row - last.row);
        x += (f64::from(corner.col) - f64::from(last.col)) * share.clamp(0.0, 1.0);
        last = corner;
    }
    (x, y - 0.09 * arch((time - landing) / BOUNCE))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;

    fn rounded(frame: &LevelFrame) -> (Vec<(u32, i32, i32)>, Vec<Layer>) {
        let place =
            |one: &Figure| (one.id, one.sprite.y.round() as i32, one.sprite.x.round() as i32);
        let mut places: Vec<_> = frame.figures.iter().map(place).collect();
        places.sort_unstable();
        (places, frame.layers.clone())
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
            let (before, (a, b)) = (LevelFrame::of(&game, None), game.hint().unwrap());
            let turn = game.swap(a, b).unwrap();
            let steps = turn.steps.len();
            let timeline = LevelTimeline::of_turn(before.clone(), turn);
            let frames: Vec<_> =
                (0..).map_while(|at| timeline.frame(f64::from(at) * 8.0)).collect();
            assert_eq!(rounded(&frames[0]), rounded(&before));
            assert_eq!(rounded(frames.last().unwrap()), rounded(&LevelFrame::of(&game, None)));
            assert_eq!(timeline.scored(frames.len() as f64 * 8.0), steps);
        }
    }
}
