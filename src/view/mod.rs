//! Pictures of boards: a pure timeline that makes frames, and a canvas that paints them.

mod canvas;
mod contour;
mod frame;
mod gems;
#[cfg(not(small))]
mod level;
mod motion;
#[cfg(not(small))]
mod puzzle;
mod timeline;

pub(crate) use canvas::Canvas;
pub(crate) use frame::Frame;
#[cfg(not(small))]
pub(crate) use level::{LevelFrame, LevelTimeline};
pub(crate) use timeline::Timeline;
