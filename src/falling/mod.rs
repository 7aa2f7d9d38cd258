//! What the falling games share: their state, and what can be asked of it.

mod airborne;
#[cfg(not(small))]
pub(crate) mod builder;
pub(crate) mod columns;
mod kind;
mod piece;
pub(crate) mod placement;
pub(crate) mod puyo;
pub(crate) mod replay;
mod search;
#[cfg(test)]
mod tests;
mod ticks;
mod well;

pub(crate) use airborne::Airborne;
pub use kind::GameKind;
pub(crate) use piece::Falling;
pub use piece::{Gem, Input};
pub(crate) use placement::Placement;
pub use search::Suggestion;
pub(crate) use well::{Dealer, Well};

use crate::{Board, Cascade, Cell, Color, Error, Result, Rule};
use replay::{Cursor, Script};

/// Columns or Puyo, under any rule. It moves only by [`tick`](Self::tick) and [`input`](Self::input),
/// so a seed and the inputs replay exactly, on any platform.
///
/// ```
/// use gemfall::{FallingGame, GameKind, Input, Rule};
///
/// let mut game = FallingGame::new(GameKind::Puyo, 4, Rule::CROSS, 7)?;
/// while !game.is_over() {
///     game.input(Input::Drop);
///     game.tick();
/// }
/// let mut again = FallingGame::replay(&game.record())?;
/// again.finish_replay();
/// assert_eq!((again.board(), again.score()), (game.board(), game.score()));
/// # Ok::<(), gemfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct FallingGame {
    /// The game so far.
    played: Script,
    replaying: Option<Cursor>,
    well: Well,
    phase: Phase,
    landing: Option<Landing>,
    pieces: u32,
    score: u64,
    best_chain: u32,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Falling(Airborne),
    Pausing { left: u32, overflowed: bool },
    Over,
}

/// What the last piece set off. It all happens as the piece locks; the game then pauses for it to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Landing {
    /// The board with the piece locked, before any step.
    pub board: Board,
    /// The steps from there, the first of which splits a pair on uneven ground.
    pub cascade: Cascade,
    /// The ticks from the lock to the next piece.
    pub pause: u32,
}

/// Where the piece would land if it were dropped now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Ghost {
    /// Its gems, at rest.
    pub gems: Vec<Gem>,
    /// The cells that the first link would clear, in reading order.
    pub clears: Vec<Cell>,
}

impl Ghost {
    pub(crate) fn of(piece: Option<Falling>, board: &Board, rule: Rule) -> Self {
        let Some(piece) = piece else { return Self::default() };
        let gems = piece.landed(board);
        let after = board.with_gems(gems.iter().copied());
        let clears = if piece.colors[0] == columns::MAGIC {
            columns::jewel_clears(&after, piece.dropped(board).pivot())
        } else {
            after.matches(rule)
        };
        Self { gems, clears }
    }
}

impl FallingGame {
    /// How often to call [`tick`](Self::tick).
    pub const TICKS_A_SECOND: u32 = 60;

    /// The latest edition of Puyo.
    pub const LATEST_EDITION: u8 = 2;

    /// A new game of the first edition. Columns takes 6 colours, and Puyo 4 or 5.
    pub fn new(kind: GameKind, colors: u8, rule: Rule, seed: u32) -> Result<Self> {
        Self::of_edition(kind, colors, rule, seed, 1)
    }

    /// A new game. In Puyo's second edition the first three pairs hold at most three colours, and a pair in a shaft
    /// turns over on the second press. Columns has only its first edition, whichever is named.
    pub fn of_edition(
        kind: GameKind,
        colors: u8,
        rule: Rule,
        seed: u32,
        edition: u8,
    ) -> Result<Self> {
        Error::within("edition", edition, 1, Self::LATEST_EDITION)?;
        let edition = if kind == GameKind::Puyo { edition } else { 1 };
        Error::within("colors", colors, kind.colors().0, kind.colors().1)?;
        let board = Board::new(Well::WIDTH, Well::HEIGHT)?;
        let mut game = Self {
            played: Script {
                kind,
                rule: rule.with_puyo(false),
                colors,
                seed,
                edition,
                inputs: Vec::new(),
                ticks: 0,
            },
            replaying: None,
            well: Well::dealt(board, kind.adapted(rule), Dealer::new(kind, colors, seed, edition)),
            phase: Phase::Over,
            landing: None,
            pieces: 0,
            score: 0,
            best_chain: 0,
        };
        game.spawn();
        Ok(game)
    }

    /// A game that plays a [`record`](Self::record) as it is ticked, and takes no input until that ends.
    #[cfg(not(small))]
    pub fn replay(record: &str) -> Result<Self> {
        let script = Script::read(record)?;
        let game =
            Self::of_edition(script.kind, script.colors, script.rule, script.seed, script.edition)?;
        Ok(Self { replaying: Some(Cursor::new(script.inputs, script.ticks)), ..game })
    }

    /// The game so far, as text that is safe in a link. Every later release will replay it, if it
    /// is within 500,000 characters.
    #[cfg(not(small))]
    pub fn record(&self) -> String {
        self.played.write()
    }

    /// Whether a record is still being played.
    pub fn is_replaying(&self) -> bool {
        self.replaying.is_some()
    }

    /// Plays the rest of the record at once.
    pub fn finish_replay(&mut self) {
        while self.is_replaying() {
            self.tick();
        }
    }

    /// Which game this is.
    pub fn kind(&self) -> GameKind {
        self.played.kind
    }

    /// The shapes that match. The hidden row and the score go with the game, so `puyo` is given as cross.
    pub fn rule(&self) -> Rule {
        self.played.rule
    }

    /// How many colours are dealt.
    pub fn colors(&self) -> u8 {
        self.played.colors
    }

    /// The seed that the game began with.
    pub fn seed(&self) -> u32 {
        self.played.seed
    }

    /// The edition that it is played by.
    pub fn edition(&self) -> u8 {
        self.played.edition
    }

    /// The well, without the piece in the air.
    pub fn board(&self) -> &Board {
        &self.well.board
    }

    /// The gems in the air, pivot or bottom first; none between pieces.
    pub fn piece(&self) -> Vec<Gem> {
        self.falling().into_iter().flat_map(Falling::gems).collect()
    }

    /// The colours of the next two pieces, bottom first.
    pub fn next(&self) -> [&[Color]; 2] {
        [0, 1].map(|at| &self.well.queue()[at]).map(|piece| &piece.colors[..piece.length])
    }

    /// Where the piece would land, and what it would clear.
    pub fn ghost(&self) -> Ghost {
        Ghost::of(self.falling(), self.board(), self.adapted_rule())
    }

    /// What the last piece set off.
    pub fn landing(&self) -> Option<&Landing> {
        self.landing.as_ref()
    }

    /// The ticks until the next piece, or 0 if there is one in the air.
    pub fn pause(&self) -> u32 {
        if let Phase::Pausing { left, .. } = self.phase { left } else { 0 }
    }

    /// How many pieces have locked.
    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    /// The points so far. In Columns, each step's are multiplied by the level.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The most links that one piece has set off.
    pub fn best_chain(&self) -> u32 {
        self.best_chain
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    /// If `record` goes on from this game, plays the new part and says so. Otherwise it changes nothing.
    #[cfg(feature = "wasm")]
    #[cfg(not(small))]
    pub(crate) fn catch_up(&mut self, record: &str) -> bool {
        let later = Script::read(record).ok().filter(|script| script.continues(&self.played));
        let Some(script) = later else { return false };
        let new = script.inputs[self.played.inputs.len()..].to_vec();
        self.replaying = Some(Cursor::new(new, script.ticks));
        self.finish_replay();
        true
    }

    pub(crate) fn falling(&self) -> Option<Falling> {
        if let Phase::Falling(held) = self.phase { Some(held.piece) } else { None }
    }

    pub(crate) fn adapted_rule(&self) -> Rule {
        self.well.rule
    }
}
