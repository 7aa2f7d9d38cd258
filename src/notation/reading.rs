//! What comes of reading a text.

use super::note::Note;
use crate::{Board, Rule};

/// A board, and what else was learnt in reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub board: Board,
    /// The rule, if the text was a link that implies one.
    pub rule: Option<Rule>,
    /// Whether to refill, if the text was a link that says so. A Puyo field never refills.
    pub refill: Option<bool>,
    /// How many colours a refill draws from, if the text was a link that says so.
    pub colors: Option<u8>,
    /// The seed, if the text was a link that has one.
    pub seed: Option<u32>,
    /// Whatever was skipped or relabelled. Show these to the person who wrote the text.
    pub notes: Vec<Note>,
    /// A simulator's name, and the cells of its field that are hard nuisance. Only a puzzle can have any.
    #[cfg(not(small))]
    pub(super) hard: Option<(&'static str, Vec<crate::Cell>)>,
}

impl Reading {
    pub(crate) fn bare(board: Board) -> Self {
        Self {
            board,
            rule: None,
            refill: None,
            colors: None,
            seed: None,
            notes: Vec::new(),
            #[cfg(not(small))]
            hard: None,
        }
    }
}
