#![doc = include_str!("../docs/rust.md")]
#![cfg_attr(small, allow(dead_code, unused_imports))]

// So that the unit tests can share files with `tests/`.
#[cfg(test)]
extern crate self as gemfall;
#[cfg(test)]
#[path = "../tests/common/mod.rs"]
mod common;
// In wasm the unit tests are the only program, which saves compiling the crate a second time.
#[cfg(all(test, target_arch = "wasm32"))]
#[path = "../tests/rust/pinned.rs"]
mod pinned;

mod board;
mod cascade;
#[cfg(feature = "wasm")]
mod compare;
mod error;
#[cfg(not(small))]
mod estimate;
mod falling;
mod fast;
#[cfg(not(small))]
pub mod level;
mod notation;
#[cfg(not(small))]
pub mod puzzle;
mod random;
mod rule;
#[cfg(not(small))]
mod statistics;
mod swap;
#[cfg(all(feature = "tune", not(small)))]
#[doc(hidden)]
pub mod tuning;
#[cfg(not(small))]
pub mod versus;
#[cfg(feature = "wasm")]
mod view;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::{Board, Cell, Color, Fall, Falls, Piece};
#[cfg(not(small))]
pub use cascade::{Batch, Resolved, resolve_many};
pub use cascade::{Cascade, PuyoScore, Spawn, Step};
pub use error::{Error, Result};
#[cfg(not(small))]
pub use estimate::Estimate;
pub use falling::{FallingGame, GameKind, Gem, Ghost, Input, Landing, Suggestion};
pub use fast::BitBoard;
#[cfg(not(small))]
#[doc(no_inline)]
pub use level::Level;
// For the command, and no part of the API.
#[cfg(all(feature = "cli", not(small)))]
#[doc(hidden)]
pub use notation::decoded;
#[cfg(not(small))]
pub use notation::keyed::Fault;
pub use notation::{Format, Note, Reading};
#[cfg(not(small))]
#[doc(no_inline)]
pub use puzzle::Puzzle;
pub use rule::{Direction, Explanation, Group, GroupKind, Probe, ProbeResult, Rule};
#[cfg(not(small))]
pub use statistics::{Report, Statistics};
pub use swap::{Ending, Game, Hint, Turn};
#[cfg(not(small))]
#[doc(no_inline)]
pub use versus::Versus;
