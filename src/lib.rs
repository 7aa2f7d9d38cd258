#![doc = include_str!("../docs/rust.md")]

// So that the unit tests can share the helpers in `tests/common`.
#[cfg(test)]
extern crate self as gemfall;

mod board;
mod cascade;
mod error;
mod fast;
mod game;
mod notation;
mod random;
mod rule;
#[cfg(feature = "wasm")]
mod view;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::{Board, Cell, Color, Fall, Falls, Piece};
pub use cascade::{Cascade, PuyoScore, Spawn, Step};
pub use error::{Error, Result};
pub use fast::{Batch, BitBoard, Resolved, resolve_many};
pub use game::{
    Ending, Estimate, FallingGame, Game, GameKind, Gem, Ghost, Hint, Input, Landing, Report,
    Statistics, Suggestion, Turn,
};
pub use notation::{Format, Note, Reading};
pub use rule::{Direction, Explanation, Group, GroupKind, Probe, ProbeResult, Rule};
