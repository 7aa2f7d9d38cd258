//! One well of a round, and its turn: place the pair, run its chain, let nuisance fall, test for loss.

use super::nuisance::{ALL_CLEAR, Tray};
use crate::cascade::Chain;
use crate::falling::{Airborne, Falling, Well, puyo};
use crate::random::Random;
use crate::{Board, Cell, Color, FallingGame, GameKind, Gem, Input, Piece, Rule, Step};

/// How long things take. Records depend on every line here.
pub(crate) mod ticks {
    use crate::Step;

    pub const ROW: u32 = 16;
    /// A pair lies on something for so long before it locks. One that is dropped locks first, and then waits.
    pub const SETTLE: u32 = 20;
    pub const NEXT_PAIR: u32 = 12;
    pub const LINK: u32 = 50;

    pub fn of_step(step: &Step) -> u32 {
        let furthest = step.falls.iter().map(|fall| u32::from(fall.to.row - fall.from.row)).max();
        LINK * u32::from(step.chain > 0) + furthest.map_or(0, |rows| 20 + 2 * rows)
    }

    pub fn of_nuisance(count: u32, rows: u32) -> u32 {
        17 + 5 * count / 4 + 2 * rows
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(
    not(feature = "wasm"),
    allow(dead_code, reason = "only the pictures read what is under way")
)]
pub(crate) enum Phase {
    Steering(Airborne),
    Settling,
    /// A link, or the split of a level pair, from the board before it.
    Stepping(Board, Box<Step>),
    /// The chain has ended. This lasts for part of one tick.
    AtRest,
    /// Nuisance is falling into these cells.
    Receiving(Vec<Cell>),
    Waiting,
    Lost,
}

/// One side of a round.
#[derive(Clone, Debug)]
pub struct Side {
    board: Board,
    /// With Puyo's score and hidden row.
    pub(crate) rule: Rule,
    pairs: [[Color; 2]; 128],
    taken: usize,
    /// It draws the columns of nuisance. Each side has its own, or two equal computers would always draw.
    random: Random,
    pub(crate) phase: Phase,
    /// The ticks that the phase has had, and those that it takes.
    pub(crate) time: (u32, u32),
    chain: Chain,
    score: u64,
    pub(super) unspent: u64,
    has_all_clear: bool,
    made: u64,
    pub(super) tray: Tray,
}

impl Side {
    pub(super) fn new(rule: Rule, pairs: [[Color; 2]; 128], random: Random) -> Self {
        Self {
            board: Board::from_parts(Well::WIDTH, Well::HEIGHT, Board::USUAL_VISIBLE_ROWS, &[]),
            rule: GameKind::Puyo.adapted(rule),
            pairs,
            taken: 1,
            random,
            phase: Phase::Steering(Airborne::new(puyo::pair(pairs[0]))),
            time: (0, 0),
            chain: Chain::default(),
            score: 0,
            unspent: 0,
            has_all_clear: false,
            made: 0,
            tray: Tray::default(),
        }
    }

    /// The well, without the pair in the air. A link or a fall changes it on its first tick.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The shapes that match. The hidden row and the score go with the game, so `puyo` is given as cross.
    pub fn rule(&self) -> Rule {
        self.rule.with_puyo(false)
    }

    /// The gems in the air, pivot first; none between pairs.
    pub fn piece(&self) -> Vec<Gem> {
        self.falling().into_iter().flat_map(Falling::gems).collect()
    }

    /// The next two pairs, each with its pivot first.
    pub fn next(&self) -> [[Color; 2]; 2] {
        [0, 1].map(|at| self.pairs[(self.taken + at) % self.pairs.len()])
    }

    /// How many pairs have locked.
    pub fn pieces(&self) -> u32 {
        self.taken as u32 - u32::from(self.falling().is_some())
    }

    /// The links that the running chain has had so far, or 0.
    pub fn chain(&self) -> u32 {
        self.chain.links
    }

    /// The points so far, those of `down` included.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// Whether an all clear waits to be added to the next chain.
    pub fn has_all_clear(&self) -> bool {
        self.has_all_clear
    }

    /// The nuisance that waits over this well, ready or not.
    pub fn tray(&self) -> u64 {
        self.tray.ready + self.tray.unready
    }

    /// The part of the tray that can fall after the next placement.
    pub fn ready(&self) -> u64 {
        self.tray.ready
    }

    /// All the nuisance that it has made, with all clears and what went to offset.
    pub fn made(&self) -> u64 {
        self.made
    }

    /// All the nuisance that it has used to cancel its own tray.
    pub fn offset(&self) -> u64 {
        self.tray.offset
    }

    /// All the nuisance that has fallen on it, with what was lost above the hidden row.
    pub fn fallen(&self) -> u64 {
        self.tray.fallen
    }

    pub(crate) fn falling(&self) -> Option<Falling> {
        if let Phase::Steering(held) = self.phase { Some(held.piece) } else { None }
    }

    pub(super) fn is_at_rest(&self) -> bool {
        matches!(self.phase, Phase::AtRest)
    }

    pub(super) fn steer(&mut self, input: Input) -> bool {
        let Phase::Steering(held) = &mut self.phase else { return false };
        let has_moved = held.steer(GameKind::Puyo, input, &self.board, FallingGame::LATEST_EDITION);
        match input {
            Input::Down if has_moved => {
                (self.score, self.unspent) = (self.score + 1, self.unspent + 1)
            }
            Input::Drop => {
                let left = ticks::SETTLE - held.grounded.min(ticks::SETTLE - 1);
                self.lock(left);
            }
            _ => {}
        }
        has_moved
    }

    /// Lets a tick pass, up to the end of any chain. Gives the nuisance that a link made.
    pub(super) fn advance(&mut self, rate: u32) -> u64 {
        if let Phase::Steering(held) = &mut self.phase
            && held.pull(&self.board, ticks::ROW) >= ticks::SETTLE
        {
            self.lock(0);
        }
        self.time.0 += 1;
        match self.phase {
            _ if self.time.0 < self.time.1 => {}
            Phase::Settling | Phase::Stepping(..) => return self.step(rate),
            Phase::Waiting => {
                self.begin(Phase::Steering(Airborne::new(puyo::pair(self.next()[0]))), 0);
                self.taken += 1;
            }
            _ => {}
        }
        0
    }

    /// Lets nuisance fall once the chain has ended, and then says whether the side has lost.
    pub(super) fn end_turn(&mut self) -> bool {
        match self.phase {
            Phase::AtRest if self.tray.ready > 0 => {
                let (count, cells) = self.tray.fall(&mut self.board, &mut self.random);
                let rows = cells.iter().map(|cell| u32::from(cell.row) + 1).max().unwrap_or(0);
                self.begin(Phase::Receiving(cells), ticks::of_nuisance(count as u32, rows));
            }
            Phase::AtRest | Phase::Receiving(_) if self.time.0 >= self.time.1 => {
                let is_free = self.board.at(GameKind::Puyo.entrance()) == Piece::Empty;
                self.begin(if is_free { Phase::Waiting } else { Phase::Lost }, ticks::NEXT_PAIR);
            }
            _ => {}
        }
        matches!(self.phase, Phase::Lost)
    }

    /// The side as it will be once its chain has ended, and the ticks until then. A person can read as much.
    pub(super) fn after_chain(&self, rate: u32) -> (Self, u32) {
        let (mut side, mut ticks) = (self.clone(), 0);
        while matches!(side.phase, Phase::Settling | Phase::Stepping(..)) {
            ticks += side.time.1.saturating_sub(side.time.0);
            side.step(rate);
        }
        (side, ticks)
    }

    fn begin(&mut self, phase: Phase, ticks: u32) {
        (self.phase, self.time) = (phase, (0, ticks));
    }

    fn lock(&mut self, wait: u32) {
        self.board = self.board.with_gems(self.piece().into_iter());
        self.begin(Phase::Settling, wait);
    }

    fn step(&mut self, rate: u32) -> u64 {
        let before = self.board.clone();
        let Some(step) = self.board.step_in(self.rule, &mut self.chain) else {
            self.chain = Chain::default();
            self.begin(Phase::AtRest, 0);
            return 0;
        };
        let mut made = 0;
        if step.chain > 0 {
            let points = self.unspent + step.score;
            made = points / u64::from(rate) + ALL_CLEAR * u64::from(self.has_all_clear);
            (self.unspent, self.has_all_clear) = (points % u64::from(rate), step.all_clear);
            (self.score, self.made) = (self.score + step.score, self.made + made);
        }
        let length = ticks::of_step(&step);
        self.begin(Phase::Stepping(before, Box::new(step)), length);
        made
    }

    #[cfg(test)]
    pub(super) fn arrange(&mut self, board: Board, pair: [Color; 2]) {
        self.board = board;
        self.begin(Phase::Steering(Airborne::new(puyo::pair(pair))), 0);
    }
}
