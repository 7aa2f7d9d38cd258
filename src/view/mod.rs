//! Pictures of boards: a pure timeline that makes frames, and a canvas that paints them.

mod canvas;
mod contour;
mod frame;
mod gems;
mod timeline;

pub(crate) use canvas::Canvas;
pub(crate) use frame::Frame;
pub(crate) use timeline::Timeline;
