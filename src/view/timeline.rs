//! Replays what happened: a time in, a frame out. Times are in milliseconds.

use super::frame::{Banner, Burst, Frame, Sprite};
use super::motion::{BOUNCE, BURST, FLASH, SHUFFLE, SWAP, arch, ease, fall_time};
use crate::{Cell, Fall};
use std::cell::RefCell;

pub(crate) struct Timeline {
    start: Frame,
    scenes: Vec<Scene>,
    /// When each step is seen to score.
    scores: Vec<f64>,
    /// The scene last drawn, and the picture before it. One for each scene would take too much memory.
    cursor: RefCell<Option<(usize, Frame)>>,
}

/// Turns the picture before a scene into the one at a time within it, as counted at the usual pace.
type Animation = dyn Fn(&mut Frame, f64);

/// A stretch of time in which some pieces move.
struct Scene {
    start: f64,
    /// At the usual pace.
    length: f64,
    /// How much faster than usual it plays.
    pace: f64,
    animate: Box<Animation>,
}

impl Scene {
    fn end(&self) -> f64 {
        self.start + self.length / self.pace
    }
}

impl Timeline {
    /// With no scene yet, so it is over at once.
    pub fn new(start: Frame) -> Self {
        Self { start, scenes: Vec::new(), scores: Vec::new(), cursor: RefCell::new(None) }
    }

    /// Two neighbours that start to swap and slide back, if they can move at all.
    pub fn of_refusal(start: Frame, a: Cell, b: Cell) -> Self {
        let mut timeline = Self::new(start);
        if timeline.start.board.can_slide(a, b) {
            timeline.add_slide(crosswise(a, b), 2.0 * SWAP, |share| 0.7 * arch(share));
        }
        timeline
    }

    pub fn duration(&self) -> f64 {
        self.scenes.last().map_or(0.0, Scene::end)
    }

    /// How many steps have been seen to score by `time`.
    pub fn scored(&self, time: f64) -> usize {
        self.scores.partition_point(|&moment| moment <= time)
    }

    /// The picture `time` after the start, or `None` once it is over.
    pub fn frame(&self, time: f64) -> Option<Frame> {
        let index = self.scenes.iter().position(|scene| time < scene.end())?;
        let cursor = self.cursor.take().filter(|cursor| cursor.0 <= index);
        let (reached, mut frame) = cursor.unwrap_or_else(|| (0, self.start.clone()));
        for scene in &self.scenes[reached..index] {
            (scene.animate)(&mut frame, scene.length);
            frame.settle();
        }
        self.cursor.replace(Some((index, frame.clone())));
        let scene = &self.scenes[index];
        (scene.animate)(&mut frame, (time - scene.start).max(0.0) * scene.pace);
        Some(frame)
    }

    pub(super) fn add(&mut self, length: f64, pace: f64, animate: Box<Animation>) {
        self.scenes.push(Scene { start: self.duration(), length, pace, animate });
    }

    /// A step is seen to score so long before the end of the scenes so far.
    pub(super) fn add_score(&mut self, before_end: f64) {
        self.scores.push(self.duration() - before_end);
    }

    pub(super) fn add_swap(&mut self, a: Cell, b: Cell) {
        self.add_slide(crosswise(a, b), SWAP, ease);
    }

    pub(super) fn add_shuffle(&mut self, moves: Vec<Fall>) {
        if !moves.is_empty() {
            self.add_slide(moves, SHUFFLE, ease);
        }
    }

    /// `curve` says how far the pieces have gone at each share of the time.
    fn add_slide(&mut self, moves: Vec<Fall>, length: f64, curve: fn(f64) -> f64) {
        let animate = move |frame: &mut Frame, time: f64| {
            let share = curve(time / length);
            let between = |from: f64, to: u16| from + (f64::from(to) - from) * share;
            for &Fall { from, to } in &moves {
                let sprite = frame.lift(from);
                let (x, y) = (between(sprite.x, to.col), between(sprite.y, to.row));
                frame.in_front.push(Sprite { x, y, ..sprite });
            }
        };
        self.add(length, 1.0, Box::new(animate));
    }

    /// Pieces fall as `fall` says, the furthest by so many cells, while the banner rises and fades.
    pub(super) fn add_fall(
        &mut self,
        furthest: u16,
        pace: f64,
        banner: Option<Banner>,
        fall: impl Fn(&mut Frame, f64) + 'static,
    ) {
        let length = fall_time(furthest.into()) + BOUNCE;
        let animate = move |frame: &mut Frame, time: f64| {
            fall(frame, time);
            let share = time / length;
            let rising = |banner: Banner| Banner {
                y: banner.y - 0.4 * share,
                alpha: 1.0 - share.powi(4),
                ..banner
            };
            frame.banner = banner.map(rising);
        };
        self.add(length, pace, Box::new(animate));
    }
}

impl Frame {
    /// A piece that flashes until its `age` is 0, and then bursts. `whitest` is its glow at the peak.
    pub(super) fn add_vanishing(&mut self, cell: Cell, sprite: Sprite, age: f64, whitest: f64) {
        let (flash, progress) = (ease((1.0 + age / FLASH).clamp(0.0, 1.0)), age / BURST);
        let scale = (1.0 + 0.12 * flash) * (1.0 - ease((progress * 1.6).clamp(0.0, 1.0)));
        self.in_front.push(Sprite { scale, glow: whitest * flash, ..sprite });
        if let Some(color) = sprite.piece.color().filter(|_| (0.0..1.0).contains(&progress)) {
            self.bursts.push(Burst { cell, color, progress });
        }
    }

    /// A banner that fades in once its `age` is above 0.
    pub(super) fn add_banner(&mut self, banner: Option<Banner>, age: f64) {
        let alpha = (3.0 * age / BURST).min(1.0);
        self.banner = banner.filter(|_| age > 0.0).map(|banner| Banner { alpha, ..banner });
    }
}

/// The first cell is the one that the player holds, so it passes in front.
fn crosswise(a: Cell, b: Cell) -> Vec<Fall> {
    vec![Fall { from: b, to: a }, Fall { from: a, to: b }]
}
