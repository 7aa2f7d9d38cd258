//! The strong player. It tries each likely swap against refills of its own, and looks for the best move after each.
//! Round by round it drops the worse half, so that most of its work goes to the close calls.

use super::super::field::Swap;
use super::super::position::Position;
use super::super::turn::Status;
use super::judge::{Baseline, Judge, WIN, each_way};
use crate::random::Random;

const CANDIDATES: usize = 10;
/// The refills of the first round. Each later round has one more.
const SAMPLES: usize = 2;
/// One lucky refill must not outweigh the others, so its worth is held to this. A lost fuse still costs more.
const WORTHS: (f64, f64) = (-2000.0, 500.0);
/// Where there are more legal swaps than this, the move after weighs so many at random.
const MAX_SWAPS: usize = 48;

struct Candidate {
    swap: Swap,
    /// Its worth with no refill, and under each refill so far.
    worth: f64,
}

pub(super) fn choose(judge: &Judge, now: &Position, swaps: Vec<Swap>) -> Option<Swap> {
    let before = judge.baseline(now);
    let first_look = |swap| Candidate { swap, worth: judge.forecast(&before, swap) };
    let mut candidates: Vec<_> = each_way(&now.field, swaps).map(first_look).collect();
    keep_best(&mut candidates, CANDIDATES);
    if candidates.first()?.worth > WIN / 2.0 {
        return Some(candidates[0].swap);
    }
    let (mut random, mut samples) = (now.random.clone(), SAMPLES);
    while candidates.len() > 1 {
        for _ in 0..samples {
            // Each meets the same refills, so that luck favours none.
            let seed = random.seed();
            for candidate in &mut candidates {
                candidate.worth += try_out(judge, &before, candidate.swap, seed);
            }
        }
        let half = candidates.len() / 2;
        keep_best(&mut candidates, half);
        samples += 1;
    }
    Some(candidates[0].swap)
}

fn keep_best(candidates: &mut Vec<Candidate>, count: usize) {
    candidates.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    candidates.truncate(count);
}

/// The worth of a swap under one refill, and of the best move after it.
fn try_out(judge: &Judge, before: &Baseline, swap: Swap, seed: u32) -> f64 {
    let held = |worth: f64| worth.clamp(WORTHS.0, WORTHS.1);
    let mut after = Position { random: Random::new(seed), ..before.now.clone() };
    let turn = after.play(judge.design).swap(swap);
    let worth = held(judge.worth(before, &turn, &after));
    if after.status() != Status::Playing {
        return 2.0 * worth;
    }
    let mut swaps = after.field.swaps(judge.design);
    if swaps.len() > MAX_SWAPS {
        after.random.shuffle(&mut swaps);
        swaps.truncate(MAX_SWAPS);
    }
    worth + judge.best(&after, swaps).map_or(0.0, |best| held(best.0))
}
