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

mod arrange;
mod blast;
mod bot;
mod deal;
mod definition;
mod design;
mod difficulty;
#[cfg(feature = "wasm")]
mod facts;
mod field;
mod file;
mod game;
mod goal;
mod gravity;
mod piece;
mod play;
mod position;
mod save;
mod special;
mod step;
mod turn;
mod warning;

pub use blast::{Blast, BlastKind};
pub use definition::Level;
pub use difficulty::{Difficulty, MovesNeeded, Trials};
pub use game::{Action, LevelGame};
pub use goal::{Goal, GoalKind};
pub use piece::{Layer, LayerKind, LevelPiece, PieceKind};
pub use turn::{LevelSpawn, LevelStep, LevelTurn, Status, Travel};
pub use warning::LevelWarning;
