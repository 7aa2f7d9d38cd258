//! Which falling game, and where the two differ.

use super::piece::{Falling, Input};
use super::{columns, puyo};
use crate::error::excerpt;
use crate::{Board, Cell, Error, Result, Rule};

/// A game of falling pieces. Each parses from its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum GameKind {
    /// Three upright gems in a 6×13 well, in 6 colours. Its own rule is star.
    Columns,
    /// Pairs on the Puyo field, with the Puyo score, in 4 or 5 colours. Its own rule is cross.
    Puyo,
}

impl GameKind {
    pub(crate) const fn name(self) -> &'static str {
        ["columns", "puyo"][self as usize]
    }

    /// The fewest colours, and the most.
    pub(crate) const fn colors(self) -> (u8, u8) {
        [(6, 6), (4, 5)][self as usize]
    }

    /// The rule as this game plays it: the field and the score belong to the game, whatever the shapes.
    pub(crate) fn adapted(self, rule: Rule) -> Rule {
        rule.with_puyo(self == Self::Puyo)
    }

    /// The game is over once this is filled: the third column's top visible cell.
    pub(crate) fn entrance(self) -> Cell {
        Cell::new(u16::from(self == Self::Puyo), 2)
    }

    /// Where an input takes the piece, if it can go there.
    pub(crate) fn steer(
        self,
        piece: Falling,
        input: Input,
        board: &Board,
        edition: u8,
    ) -> Option<Falling> {
        match (input, self) {
            (Input::Left, _) => piece.moved(0, -1).fitting(board),
            (Input::Right, _) => piece.moved(0, 1).fitting(board),
            (Input::Down, _) => piece.moved(1, 0).fitting(board),
            (Input::Drop, _) => Some(piece.dropped(board)),
            (turn, Self::Columns) => Some(columns::turned(piece, turn == Input::TurnBack)),
            (turn, Self::Puyo) => puyo::turned(piece, turn == Input::TurnBack, board, edition),
        }
    }
}

impl std::str::FromStr for GameKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let kind = [Self::Columns, Self::Puyo]
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(name));
        kind.ok_or_else(|| Error::UnknownOption {
            option: excerpt(name),
            known: "columns, puyo".into(),
        })
    }
}
