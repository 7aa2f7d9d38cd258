//! Pictures of every mode: a pure timeline that makes frames, and a renderer that draws them on a canvas.
//! It is handed results, and never makes a move.

mod canvas;
mod contour;
mod frame;
mod gems;
#[cfg(not(small))]
mod level;
mod motion;
mod position;
#[cfg(not(small))]
mod puzzle;
mod timeline;
mod turn;
#[cfg(not(small))]
mod versus;
#[cfg(not(small))]
mod well;

pub(crate) use canvas::Renderer;
pub(crate) use frame::Frame;
pub(crate) use timeline::Timeline;
