//! Pictures of one side of a versus round.

use super::frame::Frame;
use super::timeline::Timeline;
use crate::GameKind;
use crate::versus::{Phase, Side};

impl Frame {
    /// The side at this tick. If not `is_animated`, links and nuisance show only their results.
    pub fn of_side(side: &Side, is_animated: bool) -> Self {
        let mut frame = Self::of_falling(side.board(), side.rule, GameKind::Puyo, side.falling());
        frame.marks.retain(|_| side.falling().is_some());
        let share = f64::from(side.time.0) / f64::from(side.time.1.max(1));
        match &side.phase {
            Phase::Stepping(before, step) if is_animated => {
                let mut timeline = Timeline::new(Self { board: before.clone(), ..frame.clone() });
                timeline.add_step((**step).clone(), 1.0);
                return timeline.frame(share * timeline.duration()).unwrap_or(frame);
            }
            Phase::Receiving(cells) if is_animated => frame.drop_nuisance(cells, 1.3 * share),
            _ => {}
        }
        frame
    }
}
