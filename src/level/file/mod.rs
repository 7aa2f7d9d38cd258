//! A level's JSON, to and from its design.

mod layout;
mod read;
mod write;

pub(super) use read::{playable, read};
pub(super) use write::write;
