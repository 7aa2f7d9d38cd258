//! Levels: a swap game with a shape, special gems, blockers, goals and a limit on moves.
//!
//! ```
//! use gemfall::level::{Level, Status};
//!
//! let level = Level::parse(r#"{
//!     "rule": "cross",
//!     "layout": ["_?????_", "???????", "???#???", "???????", "???????"],
//!     "colors": "RGBY",
//!     "moves": 20,
//!     "goals": [{ "kind": "collect", "color": "R", "count": 15 }]
//! }"#)?;
//! let mut game = level.start(7);
//! while let Some((a, b)) = game.hint() {
//!     for step in game.swap(a, b)?.steps {
//!         println!("{} removed, {} specials made", step.removed.len(), step.created.len());
//!     }
//! }
//! assert_eq!(game.status(), Status::Won);
//! assert_eq!(level.resume(&game.save())?.score(), game.score());
//! # Ok::<(), gemfall::Error>(())
//! ```
//!
//! A turn has four phases, over one table of [kinds](Kind). Each step hits some cells, collects what that removed, and
//! settles the board. After a swap's steps comes the end of the turn: belts, spreading and fuses.

mod arrange;
mod blast;
mod bot;
mod cell_set;
mod chutes;
mod deal;
mod definition;
mod design;
mod difficulty;
mod end_of_turn;
mod exit_distance;
#[cfg(feature = "wasm")]
mod facts;
mod field;
mod file;
mod game;
mod goal;
mod hit;
mod kinds;
mod names;
mod paths;
mod piece;
mod play;
mod position;
mod save;
mod settle;
mod source;
mod special;
mod step;
mod swaps;
mod trials;
mod turn;
mod warning;

pub use blast::{Blast, BlastKind};
pub use bot::Player;
pub use chutes::Portal;
pub use definition::Level;
#[cfg(feature = "wasm")]
pub(crate) use design::stars_for;
pub use difficulty::{Difficulty, MovesNeeded};
#[cfg(feature = "wasm")]
pub(crate) use facts::Sketch;
pub use game::{Action, LevelGame};
pub use goal::{Goal, GoalKind, Special};
pub use kinds::Kind;
pub use piece::{Layer, LayerKind, LevelPiece, PieceKind};
pub use trials::Trials;
pub use turn::{LevelEnding, LevelSpawn, LevelStep, LevelTurn, Status, Track, Travel};
pub use warning::LevelWarning;
