//! A level being played.

use super::bot::{Bot, Player};
use super::design::stars_for;
use super::play::Play;
use super::position::Position;
use super::turn::{LevelEnding, Status};
use super::{Goal, Layer, Level, LevelPiece, LevelTurn, PieceKind};
use crate::random::Random;
use crate::{Cell, Error, Result};

/// Undo replays from the last position kept, and one is kept for every so many actions.
const CHECKPOINT: usize = 16;

/// Something that the player did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "action", rename_all = "camelCase")
)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "LevelAction"))]
#[allow(missing_docs, reason = "the fields are the arguments of the call of that name")]
#[non_exhaustive]
pub enum Action {
    /// [`LevelGame::swap`].
    Swap { a: Cell, b: Cell },
    /// [`LevelGame::hit`], a booster.
    Hit { cells: Vec<Cell> },
    /// [`LevelGame::place`], a booster.
    Place { cell: Cell, kind: PieceKind },
    /// [`LevelGame::swap_freely`], a booster.
    SwapFreely { a: Cell, b: Cell },
    /// [`LevelGame::shuffle`], a booster.
    Shuffle,
    /// [`LevelGame::add_moves`], a booster.
    AddMoves { moves: u32 },
}

/// One play of a [`Level`]. All of it follows from the seed and the [actions](Self::actions).
#[derive(Clone, Debug)]
pub struct LevelGame {
    level: Level,
    seed: u32,
    actions: Vec<Action>,
    now: Position,
    /// The position before its own first action, before `CHECKPOINT` more, and so on.
    checkpoints: Vec<Position>,
    /// If it is a reseeded copy, how many of the actions were its original's.
    inherited: Option<usize>,
    has_tracks: bool,
}

impl Level {
    /// Deals a game. A seed gives the same deal and refills on every platform and in every release.
    pub fn start(&self, seed: u32) -> LevelGame {
        LevelGame::at(self.clone(), seed, Position::dealt(self, seed))
    }
}

impl LevelGame {
    pub(super) fn at(level: Level, seed: u32, now: Position) -> Self {
        let (actions, checkpoints) = Default::default();
        Self { level, seed, actions, now, checkpoints, inherited: None, has_tracks: false }
    }

    /// Whether each fall and spawn of the turns to come has its [`track`](super::Travel::track).
    pub fn set_tracks(&mut self, has_tracks: bool) {
        self.has_tracks = has_tracks;
    }

    /// A copy whose chance comes from `seed`, for a bot that must not see the refills.
    /// It cannot be saved, or undone past this point.
    pub fn reseeded(&self, seed: u32) -> Self {
        let now = Position { random: Random::new(seed), ..self.now.clone() };
        let (actions, inherited) = (self.actions.clone(), Some(self.actions.len()));
        Self {
            actions,
            inherited,
            has_tracks: self.has_tracks,
            ..Self::at(self.level.clone(), seed, now)
        }
    }

    pub(super) fn is_reseeded(&self) -> bool {
        self.inherited.is_some()
    }

    /// The level that it is a game of.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The seed that it was started with.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// Every swap and booster so far, but for those that were undone.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The board in the signs of a layout, with `=` for a crate.
    pub fn rows(&self) -> Vec<String> {
        self.now.field.rows(|cell| self.now.field.sign(&self.level.design.kinds, cell))
    }

    /// Every gem, prism, nuisance piece and block, in reading order.
    pub fn pieces(&self) -> Vec<LevelPiece> {
        self.now.field.pieces().collect()
    }

    /// The jelly, ice and crates that are left, in reading order.
    pub fn layers(&self) -> Vec<Layer> {
        self.now.field.layers(&self.level.design.kinds).collect()
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.now.score
    }

    /// The swaps still allowed, if there is a limit.
    pub fn moves_left(&self) -> Option<u32> {
        self.now.moves_left
    }

    /// Whether it has ended.
    pub fn status(&self) -> Status {
        self.now.status()
    }

    /// Why it was lost, if it was.
    pub fn ending(&self) -> Option<LevelEnding> {
        self.now.ending
    }

    /// From 1 to 3 once it is won, and 0 until then.
    pub fn stars(&self) -> u8 {
        let thresholds = self.level.design.stars.as_slice().as_flattened();
        if self.now.is_won { stars_for(thresholds, self.now.score) } else { 0 }
    }

    /// The level's goals, with how much of each is done.
    pub fn goals(&self) -> Vec<Goal> {
        self.now.goals(&self.level.design).collect()
    }

    /// The legal swaps, combos included, in the order of [`Board::moves`](crate::Board::moves). None once it has ended.
    pub fn moves(&self) -> Vec<(Cell, Cell)> {
        match self.status() {
            Status::Playing => self.now.field.swaps(&self.level.design),
            _ => Vec::new(),
        }
    }

    /// The swap that does most for the goals, judged with no refill, so it never knows the gems to come.
    /// Give its cells to [`swap`](Self::swap) in this order.
    pub fn hint(&self) -> Option<(Cell, Cell)> {
        self.hint_by(Player::Quick)
    }

    /// The swap that this player would make. No player sees the gems to come.
    pub fn hint_by(&self, player: Player) -> Option<(Cell, Cell)> {
        Bot::new(&self.level.design, player).choose(&self.now, self.moves())
    }

    /// Makes a legal swap. A combo's centre is `b`. Any other swap is an [`Error::IllegalSwap`].
    pub fn swap(&mut self, a: Cell, b: Cell) -> Result<LevelTurn> {
        self.act(Action::Swap { a, b })
    }

    /// A booster that hits one or more cells, as a blast would. It costs no move.
    pub fn hit(&mut self, cells: &[Cell]) -> Result<LevelTurn> {
        self.act(Action::Hit { cells: cells.to_vec() })
    }

    /// A booster that turns a gem into a special. It costs no move. Ice cannot hold a prism.
    pub fn place(&mut self, cell: Cell, kind: PieceKind) -> Result<LevelTurn> {
        self.act(Action::Place { cell, kind })
    }

    /// A booster that swaps any two neighbours that a swap could move, matched or not. It costs no move.
    pub fn swap_freely(&mut self, a: Cell, b: Cell) -> Result<LevelTurn> {
        self.act(Action::SwapFreely { a, b })
    }

    /// A booster that shuffles the gems. If it finds no shuffle, nothing changes.
    pub fn shuffle(&mut self) -> Result<LevelTurn> {
        self.act(Action::Shuffle)
    }

    /// A booster that allows from 1 to 1,000,000 more moves. It also brings back a level that ran out of them.
    pub fn add_moves(&mut self, moves: u32) -> Result<LevelTurn> {
        self.act(Action::AddMoves { moves })
    }

    /// Takes back the last action, and says whether there was one. The same swap then brings the same gems.
    pub fn undo(&mut self) -> bool {
        let Some(checkpoint) = self.checkpoints.pop() else { return false };
        self.now = checkpoint;
        self.actions.pop();
        let kept = self.inherited.unwrap_or(0) + self.checkpoints.len() * CHECKPOINT;
        for action in self.actions.split_off(kept) {
            let replayed = self.act(action);
            debug_assert!(replayed.is_ok());
        }
        true
    }

    #[cfg(feature = "wasm")]
    pub(super) fn field(&self) -> &super::field::Field {
        &self.now.field
    }

    pub(super) fn act(&mut self, action: Action) -> Result<LevelTurn> {
        self.check(&action)?;
        let own = self.actions.len() - self.inherited.unwrap_or(0);
        let before = own.is_multiple_of(CHECKPOINT).then(|| self.now.clone());
        let play = Play { has_tracks: self.has_tracks, ..self.now.play(&self.level.design) };
        let turn = match action {
            Action::Swap { a, b } => play.swap((a, b)),
            Action::SwapFreely { a, b } => play.swap_freely((a, b)),
            Action::Hit { ref cells } => play.hit(cells),
            Action::Place { cell, kind } => play.place(cell, kind),
            Action::Shuffle => play.shuffle().ok_or(Error::NoShuffle)?,
            Action::AddMoves { moves } => play.add_moves(moves),
        };
        self.checkpoints.extend(before);
        self.actions.push(action);
        Ok(turn)
    }

    /// Refuses an action that is not legal now.
    fn check(&mut self, action: &Action) -> Result<()> {
        let (design, is_over) = (&*self.level.design, self.now.status() != Status::Playing);
        let field = &mut self.now.field;
        let require = |holds: bool, error: Error| if holds { Ok(()) } else { Err(error) };
        match *action {
            Action::Swap { a, b } => {
                let swap = (field.board.checked(a)?, field.board.checked(b)?);
                require(!is_over && field.allows(design, swap), Error::IllegalSwap { a, b })
            }
            Action::AddMoves { moves } => {
                Error::within("The number of moves to add", moves, 1, Level::MAX_MOVES)?;
                require(design.moves.is_some(), Error::NoMoveLimit)?;
                require(!is_over || self.now.ending == Some(LevelEnding::Moves), Error::LevelOver)
            }
            _ if is_over => Err(Error::LevelOver),
            Action::SwapFreely { a, b } => {
                let swap = (field.board.checked(a)?, field.board.checked(b)?);
                require(field.can_exchange(design, swap), Error::IllegalSwap { a, b })
            }
            Action::Hit { ref cells } => {
                let most = u32::from(Level::MAX_SIDE).pow(2);
                let count = u32::try_from(cells.len()).unwrap_or(u32::MAX);
                Error::within("The number of cells to hit", count, 1, most)?;
                cells.iter().try_for_each(|&cell| field.board.checked(cell).map(drop))
            }
            Action::Place { cell, kind } => {
                let is_frozen = field.is_iced(field.board.checked(cell)?) && !kind.has_color();
                let fits = field.color(cell).is_some() && kind.is_special() && !is_frozen;
                require(fits, Error::CannotPlace { cell })
            }
            Action::Shuffle => Ok(()),
        }
    }
}
