//! Games played on a board.

mod deal;
mod history;
mod plant;
#[cfg(feature = "wasm")]
pub(crate) mod showcase;
mod shuffle;
mod swap;

pub use swap::{Ending, Game, Turn};
