//! Text and links, to and from a board.

#[cfg(not(small))]
mod address;
mod fields;
mod format;
mod grid;
#[cfg(not(small))]
mod hard;
#[cfg(not(small))]
mod json;
#[cfg(not(small))]
mod json_values;
#[cfg(not(small))]
pub(crate) mod keyed;
#[cfg(not(small))]
mod labels;
#[cfg(not(small))]
mod lines;
mod link;
#[cfg(not(small))]
mod mention;
mod note;
#[cfg(not(small))]
mod printed;
#[cfg(not(small))]
mod read;
mod reading;
#[cfg(small)]
mod rows;
#[cfg(not(small))]
pub(crate) mod sealed;
mod signs;
#[cfg(not(small))]
pub(crate) mod simulators;
#[cfg(not(small))]
mod size;
#[cfg(not(small))]
mod skip;
mod source;
mod strict;
#[cfg(not(small))]
mod title;
mod write;

#[cfg(all(feature = "wasm", not(small)))]
pub(crate) use address::page_link;
#[cfg(not(small))]
pub(crate) use address::{own_link, simulator_link};
pub use format::Format;
pub(crate) use link::Link;
#[cfg(feature = "wasm")]
pub(crate) use link::{Setup, ok_or_report};
pub use note::Note;
#[cfg(not(small))]
pub use read::decoded;
pub use reading::Reading;
