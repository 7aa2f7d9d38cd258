#![doc = include_str!("../docs/rust.md")]

mod board;
mod cascade;
mod error;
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
pub use game::{Ending, Game, Turn};
pub use notation::{Format, Note, Reading};
pub use rule::{Direction, Explanation, Group, GroupKind, Probe, ProbeResult, Rule};
