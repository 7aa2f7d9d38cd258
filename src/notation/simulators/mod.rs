//! The links of the public Puyo simulators, read and written with no network.

mod read;
mod site;
mod write;

pub(super) use read::read;
pub(crate) use read::{check_pon2_version, value};
pub(super) use site::SITES;
pub(crate) use site::{DIGITS, Site};
pub(super) use write::write;
