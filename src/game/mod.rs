//! Games played on a board.

mod deal;
mod hint;
mod history;
mod plant;
#[cfg(feature = "wasm")]
pub(crate) mod showcase;
mod shuffle;
mod statistics;
mod swap;

pub use hint::Hint;
pub use statistics::{Estimate, Report, Statistics};
pub use swap::{Ending, Game, Turn};
