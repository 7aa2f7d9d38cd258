//! Text and links, to and from a board.

mod address;
mod fields;
mod format;
mod grid;
mod json;
mod json_values;
#[cfg(not(small))]
pub(crate) mod keyed;
mod labels;
mod lines;
mod link;
mod mention;
mod note;
mod printed;
mod read;
mod reading;
#[cfg(small)]
mod rows;
pub(crate) mod sealed;
mod signs;
pub(crate) mod simulators;
mod size;
mod skip;
mod source;
mod strict;
mod title;
mod write;

#[cfg(feature = "wasm")]
pub(crate) use address::page_link;
pub(crate) use address::{own_link, simulator_link};
pub use format::Format;
pub(crate) use link::Link;
#[cfg(feature = "wasm")]
pub(crate) use link::{Setup, ok_or_report};
pub use note::Note;
pub(crate) use read::decoded;
pub use reading::Reading;
