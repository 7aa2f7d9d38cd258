//! The computer's hands: when it presses, and which inputs bring a pair to its place.

use super::tactics::Sight;
use super::{Phase, Side, ticks};
use crate::falling::builder::Effort;
use crate::falling::{Airborne, Placement};
use crate::{FallingGame, GameKind, Input};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub enum Player {
    /// It is slow, and clears whatever it can.
    Easy,
    /// It builds about four links, and pays no heed to the other well.
    Normal,
    /// It builds long chains, reads the other well, and answers in time.
    Strong,
}

/// All that sets one player apart from another.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The ticks from a pair's coming in to the first input.
    pub reaction: u32,
    /// The ticks between inputs.
    pub every: u32,
    /// What it presses once the pair is over its place.
    pub finish: Input,
    /// How much it searches.
    pub effort: Effort,
    /// The links of the chain that it fires. With none, it goes by the other well.
    pub aim: Option<u32>,
}

impl Player {
    pub(crate) const fn style(self) -> Style {
        let (reaction, every, finish, (width, depth, queues), aim) = match self {
            Self::Easy => (40, 16, Input::Down, (4, 2, 1), Some(1)),
            Self::Normal => (30, 10, Input::Down, (12, 3, 1), Some(4)),
            Self::Strong => (12, 4, Input::Drop, (40, 10, 6), None),
        };
        Style { reaction, every, finish, effort: Effort { width, depth, queues }, aim }
    }
}

impl Style {
    pub(super) fn plan(&self, sight: &Sight) -> Vec<Input> {
        let mut ways = self.ways(sight.sides[0]);
        let allowed = ways.iter().fold(0, |set, way| set | 1 << way.0.bit());
        let chosen = sight.choose(self, allowed);
        let at = ways.iter().position(|way| Some(way.0) == chosen);
        at.map_or_else(Vec::new, |at| ways.swap_remove(at).1)
    }

    /// The placements that it can reach at its own pace while the pair falls, the quickest first.
    fn ways(&self, side: &Side) -> Vec<(Placement, Vec<Input>)> {
        let Phase::Steering(held) = side.phase else { return Vec::new() };
        let board = side.board();
        let after = |mut held: Airborne, wait: u32| {
            (0..wait).all(|_| held.pull(board, ticks::ROW) < ticks::SETTLE).then_some(held)
        };
        let mut reached = Vec::from_iter(after(held, self.reaction).map(|held| (held, Vec::new())));
        let (mut ways, mut taken) = (vec![(held.piece.placement(), Vec::new())], 0);
        while let Some((from, inputs)) = reached.get(taken).cloned() {
            taken += 1;
            for input in [Input::Left, Input::Right, Input::Turn, Input::TurnBack] {
                let mut held = from;
                if held.steer(GameKind::Puyo, input, board, FallingGame::LATEST_EDITION) {
                    let inputs = [&inputs[..], &[input]].concat();
                    ways.push((held.piece.placement(), inputs.clone()));
                    let is_new =
                        |next: &Airborne| reached.iter().all(|known| known.0.piece != next.piece);
                    let next = after(held, self.every).filter(is_new).filter(|_| inputs.len() < 7);
                    reached.extend(next.map(|next| (next, inputs)));
                }
            }
        }
        ways
    }
}

#[derive(Clone, Debug)]
pub(super) struct Computer {
    pub player: Player,
    pub style: Style,
    /// The number of the pair that it is steering.
    pair: Option<u32>,
    /// The inputs that are left, last first, once it has decided.
    inputs: Option<Vec<Input>>,
    /// The ticks before its next input.
    wait: u32,
}

impl Computer {
    pub fn new(player: Player, style: Style) -> Self {
        Self { player, style, pair: None, inputs: None, wait: 0 }
    }

    /// Whether there is a pair that it has yet to think about.
    pub fn ask(&mut self, side: &Side) -> bool {
        let pair = side.falling().map(|_| side.pieces());
        if pair == self.pair {
            return false;
        }
        (self.pair, self.inputs, self.wait) = (pair, None, self.style.reaction);
        pair.is_some()
    }

    pub fn answer(&mut self, mut inputs: Vec<Input>) {
        inputs.reverse();
        self.inputs = Some(inputs);
    }

    pub fn is_late(&self) -> bool {
        self.pair.is_some() && self.wait == 0 && self.inputs.is_none()
    }

    /// The input of this tick, if it has one.
    pub fn tick(&mut self) -> Option<Input> {
        let is_due = self.wait == 0;
        self.wait = if is_due { self.style.every } else { self.wait } - 1;
        self.inputs.as_mut().filter(|_| is_due).map(|left| left.pop().unwrap_or(self.style.finish))
    }
}
