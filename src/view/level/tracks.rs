//! Pieces on their tracks. All share one clock of ticks, so no two are ever drawn in one cell.

use super::super::frame::{Frame, Sprite};
use super::super::motion::bounce;
use crate::Cell;
use crate::level::{LevelStep, Track};

/// The last tick of a step.
pub(super) fn last_tick(step: &LevelStep) -> u32 {
    let tracks =
        step.falls.iter().map(|fall| &fall.track).chain(step.spawns.iter().map(|new| &new.track));
    tracks.filter_map(|track| Some(track.last()?.2)).max().unwrap_or(0)
}

/// Puts a step's pieces where they are at `tick`. With the `time` since they began to fall, they bounce as they land.
pub(super) fn travel(frame: &mut Frame, step: &LevelStep, tick: f64, time: Option<f64>) {
    let falls: Vec<_> =
        step.falls.iter().map(|fall| (frame.lift(fall.from), &fall.track)).collect();
    let above = |piece, entry: Cell| Sprite {
        x: entry.col.into(),
        y: f64::from(entry.row) - 1.0,
        alpha: 0.0,
        ..piece
    };
    let spawns =
        step.spawns.iter().map(|new| (above(Sprite::of(&new.piece()), new.from), &new.track));
    for (start, track) in falls.into_iter().chain(spawns) {
        let sprite = along(start, track, tick);
        let height = time.zip(track.last()).map_or(0.0, |(time, last)| bounce(last.2.into(), time));
        frame.behind.push(Sprite { y: sprite.y - height, ..sprite });
    }
}

/// A piece takes the tick before it enters a cell to get there.
fn along(start: Sprite, track: &Track, tick: f64) -> Sprite {
    let in_cell = |&(row, col, _): &(u16, u16, u32)| Sprite {
        x: col.into(),
        y: row.into(),
        alpha: 1.0,
        ..start
    };
    let entered = track.partition_point(|entry| f64::from(entry.2) <= tick);
    let from = track[..entered].last().map_or(start, in_cell);
    let Some(next) = track.get(entered) else { return from };
    let (to, share) = (in_cell(next), (tick + 1.0 - f64::from(next.2)).max(0.0));
    if (to.x - from.x).abs().max((to.y - from.y).abs()) > 1.0 {
        // A portal, or a belt's way back: it shrinks at one end and grows at the other.
        return Sprite { scale: (1.0 - 2.0 * share).abs(), ..if share < 0.5 { from } else { to } };
    }
    let between = |from: f64, to: f64| from + (to - from) * share;
    let alpha = (from.alpha + 2.0 * share).min(1.0);
    Sprite { x: between(from.x, to.x), y: between(from.y, to.y), alpha, ..from }
}
