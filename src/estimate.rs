//! Sums over trials, and the confidence intervals that they give.

/// The normal quantile for 95%.
const Z: f64 = 1.96;

/// A measured figure with its 95% confidence interval.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Estimate {
    /// The mean over the trials.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

/// One count a trial. Whole numbers add up the same in any order, so threads do not change the result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    sum: u64,
    squares: u64,
}

impl Tally {
    /// So many trials counted 1, and the rest 0.
    pub fn of_ones(ones: u64) -> Self {
        Self { sum: ones, squares: ones }
    }

    pub fn add(&mut self, count: usize) {
        self.merge(Self { sum: count as u64, squares: (count as u64).pow(2) });
    }

    pub fn merge(&mut self, other: Self) {
        self.sum += other.sum;
        self.squares += other.squares;
    }

    /// The mean of a trial's count over `each`. Cells of one board and moves of one game depend on
    /// each other, so the error is taken between whole trials, which do not.
    pub fn mean(self, trials: u64, each: usize) -> Estimate {
        if trials == 0 {
            return Estimate::default();
        }
        let (trials, each) = (trials as f64, each as f64);
        let mean = self.sum as f64 / trials;
        let variance =
            (self.squares as f64 - mean * self.sum as f64).max(0.0) / (trials - 1.0).max(1.0);
        let margin = Z * (variance / trials).sqrt();
        Estimate {
            value: mean / each,
            low: (mean - margin).max(0.0) / each,
            high: (mean + margin) / each,
        }
    }

    /// As `mean`, for a share of `each` chances. It is widened to hold Wilson's interval, so that
    /// something never yet seen is not called impossible.
    pub fn share(self, trials: u64, each: usize) -> Estimate {
        let Estimate { value, low, high } = self.mean(trials, each);
        let chances = trials as f64 * each as f64;
        let spread = Z * (chances * value * (1.0 - value) + Z * Z / 4.0).sqrt();
        let wilson =
            |side: f64| (chances * value + Z * Z / 2.0 + side * spread) / (chances + Z * Z);
        Estimate {
            value,
            low: low.min(wilson(-1.0)).max(0.0),
            high: high.max(wilson(1.0)).min(1.0),
        }
    }
}
