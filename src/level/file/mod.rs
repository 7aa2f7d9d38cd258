//! A level's JSON, to and from its design.

mod blocks;
mod goals;
mod layout;
mod read;
mod routes;
mod write;

pub(super) use read::{playable, read};
pub(super) use write::write;

/// The keys of a design's `texts`.
const TEXTS: [&str; 3] = ["$schema", "name", "hint"];
