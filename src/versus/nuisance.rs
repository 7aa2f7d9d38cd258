//! What nuisance costs, where it waits, and how it falls.

use crate::random::Random;
use crate::{Board, Cell, Rule};

const USUAL_RATE: u32 = 70;
/// The usual rate from second 96 on, for 16 seconds each.
const FALLING_RATES: [u32; 11] = [52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1];
const SYMBOLS: [u64; 6] = [720, 360, 180, 30, 6, 1];

pub(super) const ALL_CLEAR: u64 = 30;
pub(super) const MOST_IN_A_FALL: u64 = 30;

/// The points that one nuisance costs under a rule, at which equal players are an even match for cross.
/// It is 70 for cross, and for any rule that has not been measured.
pub fn default_rate(rule: Rule) -> u32 {
    // From `cargo xtask tune rates`.
    let measured = [(Rule::STAR, 74), (Rule::BOTH, 80)];
    measured.iter().find(|known| known.0 == rule).map_or(USUAL_RATE, |known| known.1)
}

/// The symbols that show so much nuisance, largest first. Each is worth 720, 360, 180, 30, 6 or 1.
pub fn tray_symbols(mut nuisance: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let symbol = SYMBOLS.into_iter().find(|&worth| worth <= nuisance)?;
        nuisance -= symbol;
        Some(symbol)
    })
}

pub(super) fn rate_at(start: u32, ticks: u32) -> u32 {
    let stage = (ticks / 60).checked_sub(96).map(|seconds| (seconds as usize / 16).min(10));
    (start * stage.map_or(USUAL_RATE, |stage| FALLING_RATES[stage]) / USUAL_RATE).max(1)
}

/// The nuisance that waits over one well, and where the rest has gone.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tray {
    pub ready: u64,
    /// Sent by a chain that is still running.
    pub unready: u64,
    pub offset: u64,
    pub fallen: u64,
}

impl Tray {
    /// Cancels what waits here, and gives what is left of `made`.
    pub fn offset(&mut self, mut made: u64) -> u64 {
        for waiting in [&mut self.ready, &mut self.unready] {
            let cancelled = made.min(*waiting);
            (*waiting, made, self.offset) =
                (*waiting - cancelled, made - cancelled, self.offset + cancelled);
        }
        made
    }

    pub fn receive(&mut self, sent: u64, has_chain_ended: bool) {
        self.unready += sent;
        if has_chain_ended {
            self.ready += std::mem::take(&mut self.unready);
        }
    }

    /// Lays what is due on the board. Gives how much that was, and the cells that it filled.
    pub fn fall(&mut self, board: &mut Board, random: &mut Random) -> (u64, Vec<Cell>) {
        let count = self.ready.min(MOST_IN_A_FALL);
        (self.ready, self.fallen) = (self.ready - count, self.fallen + count);
        let (mut columns, mut counts) = ([0, 1, 2, 3, 4, 5], [count as u8 / 6; 6]);
        random.shuffle(&mut columns);
        columns[..count as usize % 6].iter().for_each(|&col: &usize| counts[col] += 1);
        (count, board.add_nuisance(counts))
    }
}
