//! Numbered trials, shared out among all cores.

use indicatif::ProgressBar;
use rayon::prelude::*;
use std::ops::Range;

/// `blank` with trials `0..count` run. The result does not depend on how they were shared.
pub fn share<Tally: Clone + Send + Sync>(
    blank: &Tally,
    count: u32,
    progress: &ProgressBar,
    run: fn(&mut Tally, Range<u32>),
    merge: fn(&mut Tally, &Tally),
) -> Tally {
    let one_more = |mut part: Tally, number: u32| {
        run(&mut part, number..number + 1);
        progress.inc(1);
        part
    };
    let joined = |mut part: Tally, other: Tally| {
        merge(&mut part, &other);
        part
    };
    (0..count).into_par_iter().fold(|| blank.clone(), one_more).reduce(|| blank.clone(), joined)
}
