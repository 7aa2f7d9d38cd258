//! The released crate and command, as an outside program sees them. Much of this is checked by
//! compiling. If it must change to pass, so must somebody's program.

#[macro_use]
mod surface;

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
mod command_levels;
#[cfg(feature = "cli")]
mod command_puzzles;
mod engine;
#[cfg(feature = "cli")]
mod json;
mod levels;
mod puzzles;
mod reading;
mod refusals;
mod saves;
#[cfg(feature = "cli")]
mod script;
