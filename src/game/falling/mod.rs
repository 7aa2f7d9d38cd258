//! What the falling games share: ticks, gravity, locking, levels and replays.

pub(crate) mod columns;
mod kind;
mod piece;
mod puyo;
mod replay;
#[cfg(test)]
mod tests;

pub use kind::GameKind;
pub(crate) use piece::Falling;
pub use piece::{Gem, Input};

use crate::cascade::Chain;
use crate::random::Random;
use crate::{Board, Cascade, Cell, Color, Error, Result, Rule};
use replay::Script;

/// The ticks that a piece takes to fall a row, at each level from 1.
const GRAVITY: [u32; 15] = [48, 41, 35, 29, 24, 20, 16, 13, 11, 9, 7, 6, 5, 4, 3];
const PIECES_A_LEVEL: u32 = 20;
/// The ticks that a piece may lie on something before it locks. Only reaching a lower row renews them.
const LOCK_DELAY: u32 = 30;
/// The ticks before the next piece: always, for each link, and for a step that is only a fall.
const PAUSES: (u32, u32, u32) = (6, 50, 14);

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
    /// The game to come, in a replay, and how many of its inputs have been given.
    replaying: Option<(Script, usize)>,
    random: Random,
    board: Board,
    next: [Falling; 2],
    phase: Phase,
    landing: Option<Landing>,
    chain: Chain,
    pieces: u32,
    score: u64,
    best_chain: u32,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Falling { piece: Falling, since_fall: u32, grounded: u32, lowest: i16 },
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

impl FallingGame {
    /// How often to call [`tick`](Self::tick).
    pub const TICKS_A_SECOND: u32 = 60;

    /// A new game. Columns takes 6 colours, and Puyo 4 or 5.
    pub fn new(kind: GameKind, colors: u8, rule: Rule, seed: u32) -> Result<Self> {
        Error::within("colors", colors, kind.colors().0, kind.colors().1)?;
        let mut random = Random::new(seed);
        let mut game = Self {
            played: Script {
                kind,
                rule: rule.with_puyo(false),
                colors,
                seed,
                inputs: Vec::new(),
                ticks: 0,
            },
            replaying: None,
            next: [0, 1].map(|number| kind.deal(number, colors, &mut random)),
            random,
            board: Board::new(6, 13)?,
            phase: Phase::Over,
            landing: None,
            chain: Chain::default(),
            pieces: 0,
            score: 0,
            best_chain: 0,
        };
        game.spawn();
        Ok(game)
    }

    /// A game that plays a [`record`](Self::record) as it is ticked, and takes no input until that ends.
    pub fn replay(record: &str) -> Result<Self> {
        let script = Script::read(record)?;
        let game = Self::new(script.kind, script.colors, script.rule, script.seed)?;
        Ok(Self { replaying: Some((script, 0)), ..game })
    }

    /// The game so far, as text that is safe in a link. Every later release will replay it.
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

    /// The well, without the piece in the air.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The gems in the air, pivot or bottom first; none between pieces.
    pub fn piece(&self) -> Vec<Gem> {
        self.falling().into_iter().flat_map(Falling::gems).collect()
    }

    /// The colours of the next two pieces, bottom first.
    pub fn next(&self) -> [&[Color]; 2] {
        self.next.each_ref().map(|piece| &piece.colors[..piece.length])
    }

    /// Where the piece would land, and what it would clear.
    pub fn ghost(&self) -> Ghost {
        let Some(piece) = self.falling() else { return Ghost::default() };
        let gems = piece.landed(&self.board);
        let board = self.with(gems.iter().copied());
        let is_magic = piece.colors[0] == columns::MAGIC;
        let clears = if is_magic {
            columns::bewitched(&board, piece.dropped(&self.board))
        } else {
            board.matches(self.adapted_rule())
        };
        Ghost { gems, clears }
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

    /// From 1 to 15: one more, and faster, for each 20 pieces.
    pub fn level(&self) -> u32 {
        (1 + self.pieces / PIECES_A_LEVEL).min(GRAVITY.len() as u32)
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

    /// Acts on the piece at once, and says whether that did anything.
    pub fn input(&mut self, input: Input) -> bool {
        !self.is_replaying() && self.act(input)
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self) {
        if let Some((script, mut given)) = self.replaying.take() {
            while let Some(&(_, input)) =
                script.inputs.get(given).filter(|due| due.0 == self.played.ticks)
            {
                self.act(input);
                given += 1;
            }
            if self.played.ticks == script.ticks || self.is_over() {
                return;
            }
            self.replaying = Some((script, given));
        }
        match self.phase {
            Phase::Over => return,
            Phase::Pausing { left: 2.., overflowed } => {
                self.phase = Phase::Pausing { left: self.pause() - 1, overflowed }
            }
            Phase::Pausing { overflowed: true, .. } => self.phase = Phase::Over,
            Phase::Pausing { .. } => self.spawn(),
            Phase::Falling { .. } => self.pull(),
        }
        self.played.ticks = self.played.ticks.saturating_add(1);
    }

    pub(crate) fn falling(&self) -> Option<Falling> {
        if let Phase::Falling { piece, .. } = self.phase { Some(piece) } else { None }
    }

    pub(crate) fn previews(&self) -> [Falling; 2] {
        self.next
    }

    pub(crate) fn adapted_rule(&self) -> Rule {
        self.kind().adapted(self.rule())
    }

    /// The board with these gems in it, but for any above its top.
    pub(crate) fn with(&self, gems: impl Iterator<Item = Gem>) -> Board {
        let mut board = self.board.clone();
        gems.filter_map(|gem| Some((gem.cell()?, gem.color)))
            .for_each(|(cell, color)| board.put(cell, color));
        board
    }

    fn act(&mut self, input: Input) -> bool {
        let Phase::Falling { piece, since_fall, .. } = &mut self.phase else { return false };
        let Some(moved) = self.played.kind.steer(*piece, input, &self.board) else { return false };
        *piece = moved;
        self.played.inputs.push((self.played.ticks, input));
        match input {
            Input::Down => *since_fall = 0,
            Input::Drop => self.lock(moved),
            _ => {}
        }
        true
    }

    fn pull(&mut self) {
        let gravity = GRAVITY[self.level() as usize - 1];
        let Phase::Falling { piece, since_fall, grounded, lowest } = &mut self.phase else {
            return;
        };
        *since_fall += 1;
        if *since_fall >= gravity {
            (*piece, *since_fall) = (piece.moved(1, 0).fitting(&self.board).unwrap_or(*piece), 0);
        }
        if piece.row > *lowest {
            (*lowest, *grounded) = (piece.row, 0);
        }
        *grounded += u32::from(piece.moved(1, 0).fitting(&self.board).is_none());
        if *grounded >= LOCK_DELAY {
            let piece = *piece;
            self.lock(piece);
        }
    }

    fn lock(&mut self, piece: Falling) {
        let (rule, is_magic) = (self.adapted_rule(), piece.colors[0] == columns::MAGIC);
        self.board = self.with(piece.gems());
        let mut landing =
            Landing { board: self.board.clone(), cascade: Cascade::default(), pause: PAUSES.0 };
        self.chain.links = 0;
        let mut magic =
            is_magic.then(|| columns::magic_step(&mut self.board, piece, rule, &mut self.chain));
        while let Some(mut step) =
            magic.take().or_else(|| self.board.step_in(rule, &mut self.chain))
        {
            step.score *= if self.kind() == GameKind::Columns { self.level().into() } else { 1 };
            landing.pause += if step.chain > 0 { PAUSES.1 } else { PAUSES.2 };
            landing.cascade.push(step);
        }
        self.score += landing.cascade.score;
        self.best_chain = self.best_chain.max(landing.cascade.chains);
        self.pieces += 1;
        // A puyo that locks above the field is lost, but a column that sticks out ends the game.
        let overflowed =
            self.kind() == GameKind::Columns && !is_magic && piece.gems().any(|gem| gem.row < 0);
        self.phase = Phase::Pausing { left: landing.pause, overflowed };
        self.landing = Some(landing);
    }

    fn spawn(&mut self) {
        // A column that has no room to show itself whole enters from higher up.
        let entrance = self.kind().entrance().row as i16;
        let mut rows = (entrance..=self.next[0].row).rev();
        let Some(piece) = rows.find_map(|row| Falling { row, ..self.next[0] }.fitting(&self.board))
        else {
            self.phase = Phase::Over;
            return;
        };
        self.next =
            [self.next[1], self.kind().deal(self.pieces + 2, self.colors(), &mut self.random)];
        self.phase = Phase::Falling { piece, since_fall: 0, grounded: 0, lowest: piece.row };
    }
}
