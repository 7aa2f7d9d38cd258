//! Games played on a board.

mod deal;
pub(crate) mod falling;
mod hint;
mod history;
mod plant;
mod search;
#[cfg(feature = "wasm")]
pub(crate) mod showcase;
mod shuffle;
mod statistics;
mod swap;

pub use falling::{FallingGame, GameKind, Gem, Ghost, Input, Landing};
pub use hint::Hint;
pub use search::Suggestion;
pub use statistics::{Estimate, Report, Statistics};
pub use swap::{Ending, Game, Turn};
