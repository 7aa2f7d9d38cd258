//! How things move, in every timeline. Times are in milliseconds.

pub const SWAP: f64 = 170.0;
pub const SHUFFLE: f64 = 700.0;
pub const FLASH: f64 = 300.0;
pub const BURST: f64 = 240.0;
/// The time to fall the first cell; `n` cells take √n times as long.
const FIRST_CELL: f64 = 125.0;
pub const BOUNCE: f64 = 120.0;
/// How much faster each step of a chain plays than the one before, once the first two are past.
const HASTE: f64 = 1.3;

/// How much faster than usual each of so many steps plays. They add up to a few seconds however many they are, and each
/// still gets some frames.
pub fn paces(steps: usize) -> impl Iterator<Item = f64> {
    let fastest = (steps as f64 / 2.0).max(12.0);
    let later = std::iter::successors(Some(1.0), move |pace| Some(fastest.min(pace * HASTE)));
    [1.0].into_iter().chain(later)
}

pub fn fall_time(cells: f64) -> f64 {
    FIRST_CELL * cells.sqrt()
}

pub fn ease(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

/// From 0 up to 1 and back over `0..=1`, and 0 elsewhere.
pub fn arch(share: f64) -> f64 {
    (4.0 * share * (1.0 - share)).max(0.0)
}

/// The row that a piece has reached, `time` after it began to fall from `top`. It speeds up all the way.
pub fn fallen(top: f64, bottom: f64, time: f64) -> f64 {
    bottom - (bottom - top) * (1.0 - (time / fall_time(bottom - top)).min(1.0).powi(2))
}

/// How far above its cell a piece is as it bounces, `time` after it began to fall so many cells.
pub fn bounce(cells: f64, time: f64) -> f64 {
    0.09 * arch((time - fall_time(cells)) / BOUNCE)
}
