//! The crate's tests from outside. They are one program, so that what they share is compiled once.

#[path = "../common/mod.rs"]
mod common;
#[path = "../released/mod.rs"]
mod released;

#[cfg(feature = "cli")]
mod cli;
mod exhaustive;
mod falling;
mod game;
mod level_files;
mod level_helpers;
mod level_properties;
mod levels;
mod links;
mod mechanics;
mod pinned;
mod properties;
mod puyo;
mod puzzle_authors;
mod puzzle_nuisance;
mod puzzle_solver;
mod puzzles;
mod reader;
mod rules;
mod saves;
mod statistics;
