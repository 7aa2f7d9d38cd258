//! The swap game: dealing, playing, shuffling and hints.

pub(crate) mod deal;
mod game;
mod hint;
mod history;
mod plant;
#[cfg(not(small))]
mod save;
mod shuffle;

pub use game::{Ending, Game, Turn};
pub use hint::Hint;
