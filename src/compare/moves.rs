//! Playing a position, and the true reason when a swap is refused.

use super::{Choice, Origin, Position, State};
use crate::{Cell, Ending, Game, Piece, Result, Step, Turn};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// A legal swap, and all that follows.
    Swap(Cell, Cell),
    /// Any swap, and nothing more.
    Slide(Cell, Cell),
    Step,
    Resolve,
    Shuffle,
}

#[derive(Debug)]
pub(crate) enum Played {
    Made(Turn),
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "cause", rename_all = "camelCase")]
pub(crate) enum Refusal {
    Still,
    Wall,
    Gap,
    Nuisance,
    SameColor,
    Floating,
    /// The rule that is not in play would clear `other` gems.
    NoMatch {
        choice: Choice,
        other: usize,
    },
}

impl Position {
    /// A refused move changes nothing.
    pub fn play(&mut self, wanted: Move) -> Result<Played> {
        let turn = match wanted {
            Move::Swap(a, b) | Move::Slide(a, b) => {
                let is_free = matches!(wanted, Move::Slide(..));
                match self.refusal(a, b, is_free)? {
                    Some(refusal) => {
                        return Ok(self
                            .shuffle_if_dead()
                            .map_or(Played::Refused(refusal), Played::Made));
                    }
                    None => self.swap(a, b, is_free)?,
                }
            }
            Move::Step | Move::Resolve if self.is_still() => {
                return Ok(Played::Refused(Refusal::Still));
            }
            Move::Step | Move::Resolve => {
                if !self.is_within_cascade() {
                    self.origin = Some(Origin { before: self.now.clone(), swap: None });
                }
                self.advance(wanted == Move::Resolve)
            }
            Move::Shuffle => self.shuffle()?,
        };
        Ok(Played::Made(turn))
    }

    /// Whether a step would do nothing.
    pub(super) fn is_still(&self) -> bool {
        self.jewel().is_none() && self.game().is_still()
    }

    /// One step, or all of them. The origin stays.
    pub(super) fn advance(&mut self, to_the_end: bool) -> Turn {
        let magic = self.magic_step();
        let rest = self.on_game(|game| match (to_the_end, &magic) {
            (true, _) => game.resolve(),
            (false, None) => game.step(),
            (false, Some(_)) => None,
        });
        let mut turn =
            rest.unwrap_or_else(|| Turn { ending: self.game().ending(), ..Turn::default() });
        if let Some(magic) = magic {
            let later: Vec<Step> = std::mem::take(&mut turn.cascade).steps;
            [magic].into_iter().chain(later).for_each(|step| turn.cascade.push(step));
            if turn.ending != Ending::Unsettled {
                self.now.chain = Default::default();
            }
        }
        turn
    }

    pub(super) fn swap(&mut self, a: Cell, b: Cell, is_free: bool) -> Result<Turn> {
        let before = self.now.clone();
        let slid = self.on_game(|game| game.swap_freely(a, b))?;
        self.origin = Some(Origin { before, swap: slid.swap });
        Ok(if is_free { slid } else { Turn { swap: slid.swap, ..self.advance(true) } })
    }

    pub(super) fn refusal(&self, a: Cell, b: Cell, is_free: bool) -> Result<Option<Refusal>> {
        let (board, rule) = (self.board(), self.rule());
        let pieces = [board.at(board.checked(a)?), board.at(board.checked(b)?)];
        Ok(Some(match pieces {
            _ if pieces.contains(&Piece::Wall) => Refusal::Wall,
            _ if is_free || rule.is_move(&mut board.clone(), a, b) => return Ok(None),
            _ if pieces.contains(&Piece::Empty) => Refusal::Gap,
            _ if pieces.contains(&Piece::Nuisance) => Refusal::Nuisance,
            [first, second] if first == second => Refusal::SameColor,
            _ if rule.waits(board) => Refusal::Floating,
            _ => {
                let cells = self.preview(&[(a, b)]).cells;
                Refusal::NoMatch { choice: self.rules.choice, other: cells.star + cells.cross }
            }
        }))
    }

    /// Shuffles a board with refill on which neither rule has a swap, so that play can go on.
    fn shuffle_if_dead(&mut self) -> Option<Turn> {
        let is_dead = !self.rules.sides().iter().any(|&rule| self.board().has_move(rule));
        (self.refill && is_dead && self.is_still()).then(|| self.shuffle().ok())?
    }

    fn shuffle(&mut self) -> Result<Turn> {
        let turn = self.on_game(Game::shuffle)?;
        self.origin = None;
        Ok(turn)
    }

    fn game(&self) -> Game {
        let State { board, seed, score, chain } = self.now.clone();
        let Ok(mut game) = Game::new(board, self.colors, self.rule(), seed) else {
            unreachable!("its colours were checked")
        };
        game.set_refill(self.refill);
        game.resume(score, chain);
        game
    }

    fn on_game<T>(&mut self, act: impl FnOnce(&mut Game) -> T) -> T {
        let mut game = self.game();
        let outcome = act(&mut game);
        let (board, seed, score) = (game.board().clone(), game.seed(), game.score());
        self.now = State { board, seed, score, chain: game.whole_chain() };
        outcome
    }
}
