//! The swap game.

use super::history::History;
use crate::cascade::Chain;
use crate::random::Random;
use crate::{Board, Cascade, Cell, Error, Fall, Hint, Piece, Result, Rule};

/// The cells that the undo history may hold in all, which bounds it on large boards.
const HISTORY_CELLS: usize = 16 << 20;

/// A board with a rule, seeded refill, a score, and undo.
///
/// ```
/// use gemfall::{Game, Rule};
///
/// let mut game = Game::random(8, 8, 6, Rule::STAR, 7)?;
/// let (a, b) = game.board().moves(game.rule())[0];
/// let turn = game.swap(a, b)?;
/// assert!(turn.cascade.chains >= 1 && game.score() >= 30);
///
/// // Undo restores the generator too, so the same swap brings the same gems.
/// game.undo();
/// assert_eq!(game.swap(a, b)?, turn);
/// # Ok::<(), gemfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    rule: Rule,
    refill: bool,
    now: Position,
    history: History<Position>,
}

/// What undo restores.
#[derive(Clone, Debug, PartialEq)]
struct Position {
    board: Board,
    colors: u8,
    seed: u32,
    score: u64,
    chain: Chain,
}

/// What one action of the player set off, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Turn {
    /// The cells swapped, if the action was a swap.
    pub swap: Option<(Cell, Cell)>,
    /// The steps that followed.
    pub cascade: Cascade,
    /// Where each gem went, all at once, if the board was then shuffled.
    pub shuffle: Vec<Fall>,
    /// How the board was left.
    pub ending: Ending,
}

/// How a [`Turn`] left the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Ending {
    /// Still, with a legal swap.
    #[default]
    Ready,
    /// Not yet still, because only a swap or one step was asked for.
    Unsettled,
    /// Shuffled, and now ready.
    Shuffled,
    /// Still, with no legal swap: refill is off, or no shuffle was found.
    Dead,
    /// Not still: the refill kept matching for [`Game::MAX_STEPS`] steps.
    Runaway,
}

impl Game {
    /// The most steps that one turn takes with refill on. With few colours they might never end.
    pub const MAX_STEPS: usize = 50;
    /// The most turns that can be undone. Boards larger than 128×128 keep fewer, and at least 16.
    pub const MAX_UNDO: usize = 1000;

    /// A game on `board`, which refills from the first `colors` colours.
    pub fn new(board: Board, colors: u8, rule: Rule, seed: u32) -> Result<Self> {
        let now = Position::new(board, colors, seed)?;
        Ok(Self { rule, refill: true, now, history: History::new() })
    }

    /// A game on [`Board::random`].
    #[cfg(not(small))]
    pub fn random(width: u16, height: u16, colors: u8, rule: Rule, seed: u32) -> Result<Self> {
        Self::new(Board::random(width, height, colors, rule, seed)?, colors, rule, seed)
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// The rule in play.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Changes the rule. The board and the history stay.
    pub fn set_rule(&mut self, rule: Rule) {
        self.rule = rule;
    }

    /// Whether new gems fill the empty cells, and a dead board is shuffled. On at first.
    pub fn refill(&self) -> bool {
        self.refill
    }

    /// Turns refill on or off.
    pub fn set_refill(&mut self, refill: bool) {
        self.refill = refill;
    }

    /// How many colours the refill draws from.
    pub fn colors(&self) -> u8 {
        self.now.colors
    }

    /// The state of the generator.
    pub fn seed(&self) -> u32 {
        self.now.seed
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.now.score
    }

    /// How many links of an unfinished chain have been stepped through.
    pub fn chain(&self) -> u32 {
        self.now.chain.links
    }

    /// Whether a step would do nothing.
    pub fn is_still(&self) -> bool {
        let board = self.board();
        !(self.needs_refill() || board.has_floating() || board.has_match(self.rule))
    }

    /// The legal swaps, best first, as [`Board::hints`] ranks them.
    pub fn hints(&self) -> Result<Vec<Hint>> {
        self.board().hints(self.rule)
    }

    /// Makes a legal swap and resolves the board. Any other swap is an [`Error::IllegalSwap`].
    pub fn swap(&mut self, a: Cell, b: Cell) -> Result<Turn> {
        let board = &mut self.now.board;
        let (a, b) = (board.checked(a)?, board.checked(b)?);
        if !self.rule.is_move(board, a, b) {
            return Err(Error::IllegalSwap { a, b });
        }
        self.exchange(a, b);
        Ok(Turn { swap: Some((a, b)), ..self.advance(usize::MAX) })
    }

    /// Swaps any two neighbours that are not walls, and removes nothing.
    pub fn swap_freely(&mut self, a: Cell, b: Cell) -> Result<Turn> {
        let board = self.board();
        if !board.can_slide(board.checked(a)?, board.checked(b)?) {
            return Err(Error::IllegalSwap { a, b });
        }
        self.exchange(a, b);
        Ok(Turn { swap: Some((a, b)), ending: self.ending(), ..Turn::default() })
    }

    /// Takes one step, or gives `None` if the board is still. Steps in a row score as one chain.
    pub fn step(&mut self) -> Option<Turn> {
        self.run(1)
    }

    /// Steps until the board is still, or gives `None` if it is already.
    pub fn resolve(&mut self) -> Option<Turn> {
        self.run(usize::MAX)
    }

    /// Rearranges the gems so that there is a legal swap and no match. It makes a bounded number of
    /// tries, so [`Error::NoShuffle`] does not prove that there is no such board.
    pub fn shuffle(&mut self) -> Result<Turn> {
        let before = self.now.clone();
        let shuffle = self.now.shuffle(self.rule)?;
        self.record(before);
        Ok(Turn { shuffle, ending: Ending::Shuffled, ..Turn::default() })
    }

    /// Starts again on another board with a score of 0. This too can be undone.
    pub fn load(&mut self, board: Board, colors: u8, seed: u32) -> Result<()> {
        let before = std::mem::replace(&mut self.now, Position::new(board, colors, seed)?);
        if before != self.now {
            self.record(before);
        }
        Ok(())
    }

    /// Puts a piece in a cell. With `amend`, one undo takes it back together with the change before,
    /// as for the cells of one brush stroke.
    pub fn set(&mut self, cell: Cell, piece: impl Into<Piece>, amend: bool) -> Result<()> {
        self.board().checked(cell)?;
        if !amend || self.can_redo() || !self.can_undo() {
            self.record(self.now.clone());
        }
        self.now.board.put(cell, piece);
        self.now.chain = Chain::default();
        Ok(())
    }

    /// Takes back the last change, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.history.undo(&mut self.now)
    }

    /// Makes the last undone change again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.history.redo(&mut self.now)
    }

    /// Forgets everything that could be undone or redone.
    pub fn clear_history(&mut self) {
        self.history = History::new();
    }

    /// Whether [`undo`](Self::undo) would do something.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether [`redo`](Self::redo) would do something.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Goes on from a score, and from a place in a chain.
    pub(crate) fn resume(&mut self, score: u64, chain: Chain) {
        (self.now.score, self.now.chain) = (score, chain);
    }

    pub(crate) fn whole_chain(&self) -> Chain {
        self.now.chain
    }

    fn record(&mut self, position: Position) {
        // The small build's only games are the comparison's, whose undo is a list of links.
        if cfg!(small) {
            return;
        }
        let depth = (HISTORY_CELLS / position.board.as_bytes().len()).min(Self::MAX_UNDO);
        self.history.record(position, depth);
    }

    fn exchange(&mut self, a: Cell, b: Cell) {
        self.record(self.now.clone());
        self.now.board.exchange(a, b);
        self.now.chain = Chain::default();
    }

    fn needs_refill(&self) -> bool {
        self.refill && self.board().has_gap()
    }

    fn run(&mut self, most_steps: usize) -> Option<Turn> {
        if self.is_still() {
            return None;
        }
        self.record(self.now.clone());
        Some(self.advance(most_steps))
    }

    fn advance(&mut self, most_steps: usize) -> Turn {
        let limit = if self.refill { most_steps.min(Self::MAX_STEPS) } else { most_steps };
        let mut turn = Turn::default();
        let mut take = |step| turn.cascade.push(step);
        if self.refill {
            let Position { board, colors, seed, chain, .. } = &mut self.now;
            std::iter::from_fn(|| board.refilled_step(self.rule, chain, *colors, seed))
                .take(limit)
                .for_each(take);
        } else {
            self.now.board.run(self.rule, &mut self.now.chain, limit, &mut take);
        }
        self.now.score = self.now.score.saturating_add(turn.cascade.score);
        turn.ending = self.ending();
        if turn.ending != Ending::Unsettled {
            self.now.chain = Chain::default();
        } else if limit < most_steps {
            turn.ending = Ending::Runaway;
        }
        if turn.ending == Ending::Dead
            && self.refill
            && let Ok(shuffle) = self.now.shuffle(self.rule)
        {
            turn = Turn { shuffle, ending: Ending::Shuffled, ..turn };
        }
        turn
    }

    pub(crate) fn ending(&self) -> Ending {
        if !self.is_still() {
            Ending::Unsettled
        } else if self.board().has_move(self.rule) {
            Ending::Ready
        } else {
            Ending::Dead
        }
    }
}

impl Position {
    fn new(board: Board, colors: u8, seed: u32) -> Result<Self> {
        Ok(Self {
            board,
            colors: Error::within("colors", colors, 1, 8)?,
            seed,
            score: 0,
            chain: Chain::default(),
        })
    }

    fn shuffle(&mut self, rule: Rule) -> Result<Vec<Fall>> {
        let mut seed = self.seed;
        let falls = self.board.shuffle(rule, &mut Random::take(&mut seed))?;
        (self.seed, self.chain) = (seed, Chain::default());
        Ok(falls)
    }
}
