//! A level being played.

use super::position::Position;
use super::turn::Status;
use super::{Goal, Layer, Level, LevelPiece, LevelTurn, PieceKind, bot};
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
}

/// One play of a [`Level`]. All of it follows from the seed and the [actions](Self::actions).
#[derive(Clone, Debug)]
pub struct LevelGame {
    level: Level,
    seed: u32,
    actions: Vec<Action>,
    now: Position,
    /// The position before action 0, before action `CHECKPOINT`, and so on.
    checkpoints: Vec<Position>,
}

impl Level {
    /// Deals a game. A seed gives the same deal and refills on every platform and in every release.
    pub fn start(&self, seed: u32) -> LevelGame {
        let now = Position::dealt(self, seed);
        LevelGame { level: self.clone(), seed, actions: Vec::new(), now, checkpoints: Vec::new() }
    }
}

impl LevelGame {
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
        self.now.field.rows(|cell| self.now.field.sign(cell))
    }

    /// Every gem, prism and nuisance piece, in reading order.
    pub fn pieces(&self) -> Vec<LevelPiece> {
        self.now.field.pieces().collect()
    }

    /// The jelly, ice and crates that are left, in reading order.
    pub fn layers(&self) -> Vec<Layer> {
        self.now.field.layers().collect()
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
        self.now.status
    }

    /// The level's goals, with how much of each is done.
    pub fn goals(&self) -> Vec<Goal> {
        let goals = self.level.design.goals.iter();
        goals.map(|goal| Goal { done: self.now.done(goal), ..*goal }).collect()
    }

    /// The legal swaps, combos included, in the order of [`Board::moves`](crate::Board::moves). None once it has ended.
    pub fn moves(&self) -> Vec<(Cell, Cell)> {
        match self.status() {
            Status::Playing => self.now.field.swaps(self.level.rule()),
            _ => Vec::new(),
        }
    }

    /// The swap that does most for the goals, judged with no refill, so it never knows the gems to come.
    /// Give its cells to [`swap`](Self::swap) in this order.
    pub fn hint(&self) -> Option<(Cell, Cell)> {
        bot::best(&self.now, &self.level.design, self.moves())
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

    /// Takes back the last action, and says whether there was one. The same swap then brings the same gems.
    pub fn undo(&mut self) -> bool {
        let Some(checkpoint) = self.checkpoints.pop() else { return false };
        self.now = checkpoint;
        self.actions.pop();
        for action in self.actions.split_off(self.checkpoints.len() * CHECKPOINT) {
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
        let (design, now) = (&*self.level.design, &mut self.now);
        let before = self.actions.len().is_multiple_of(CHECKPOINT).then(|| now.clone());
        let (is_over, board) = (now.status != Status::Playing, &now.field.board);
        let turn = match action {
            Action::Swap { a, b } => {
                let (a, b) = (board.checked(a)?, board.checked(b)?);
                if is_over || !now.field.allows(design.rule, a, b) {
                    return Err(Error::IllegalSwap { a, b });
                }
                now.swap(design, (a, b))
            }
            _ if is_over => return Err(Error::LevelOver),
            Action::Hit { ref cells } => {
                let most = u32::from(Level::MAX_SIDE).pow(2);
                let count = u32::try_from(cells.len()).unwrap_or(u32::MAX);
                Error::within("The number of cells to hit", count, 1, most)?;
                cells.iter().try_for_each(|&cell| board.checked(cell).map(drop))?;
                now.hit(design, cells)
            }
            Action::Place { cell, kind } => {
                let is_frozen = now.field.is_iced(board.checked(cell)?) && kind == PieceKind::Prism;
                let gem = now.field.piece(cell).filter(|piece| piece.color.is_some());
                let gem = gem.filter(|_| kind.is_special() && !is_frozen);
                now.place(design, gem.ok_or(Error::CannotPlace { cell })?, kind)
            }
        };
        self.checkpoints.extend(before);
        self.actions.push(action);
        Ok(turn)
    }
}
