//! A fresh board for a visitor's first minute. A long chain teaches nothing, so the board and the
//! seed of its refill are chosen to keep the first moves short.

use super::showcase::{showcase, showcase_over};
use crate::cascade::Chain;
use crate::random::Random;
use crate::rule::Shape;
use crate::{Board, Result, Rule};

const RULES: [Rule; 3] = [Rule::BOTH, Rule::STAR, Rule::CROSS];
const MAX_RESOLVE_LINKS: u32 = 2;
const MAX_SWAP_LINKS: u32 = 4;
/// The first resolve is short, and it leaves each rule a swap.
const ESSENTIAL_CHECKS: usize = 2;
/// Then each rule's swaps are short, before that resolve and after it.
const CHECKS: usize = ESSENTIAL_CHECKS + 2 * RULES.len();

/// A larger board is dealt with no search. So is one of fewer colours, where no quick search finds short chains.
const MAX_CELLS: usize = 144;
const MIN_COLORS: u8 = 6;
const MAX_BOARDS: usize = 8;
const SEEDS_A_BOARD: usize = 8;
/// Once the steps tried have scanned so many cells, a seed that passes the essential checks will do.
const MAX_WORK: usize = 200 * 64;

/// A board on which the rules disagree, and a seed for its refill: the first pair to pass every
/// check, or else the one that passed most.
pub(super) fn opening(
    width: u16,
    height: u16,
    colors: u8,
    fresh_seed: u32,
) -> Result<(Board, u32)> {
    if usize::from(width) * usize::from(height) > MAX_CELLS || colors < MIN_COLORS {
        return Ok((showcase(width, height, colors, fresh_seed)?, fresh_seed));
    }
    // Where no like gems touch, few fall into a match. Without this, under one seed in 200 passes.
    let avoided = Rule::sized(Shape::Star, 2)?;
    let (random, mut trial) = (&mut Random::new(fresh_seed), Trial { colors, work: 0 });
    let mut board = showcase_over(avoided, width, height, colors, random.seed())?;
    let (mut best, mut most_passed) = ((board.clone(), fresh_seed), 0);
    for tried in 1..=MAX_BOARDS * SEEDS_A_BOARD {
        let seed = random.seed();
        let passed = trial.checks_passed(&board, seed);
        if passed > most_passed {
            (best, most_passed) = ((board.clone(), seed), passed);
        }
        if passed == CHECKS || most_passed >= ESSENTIAL_CHECKS && trial.work > MAX_WORK {
            break;
        }
        if tried % SEEDS_A_BOARD == 0 {
            board = showcase_over(avoided, width, height, colors, random.seed())?;
        }
    }
    Ok(best)
}

struct Trial {
    colors: u8,
    work: usize,
}

impl Trial {
    /// How many checks pass before the first that fails.
    fn checks_passed(&mut self, board: &Board, seed: u32) -> usize {
        let (mut resolved, mut later_seed) = (board.clone(), seed);
        if !self.ends_within(MAX_RESOLVE_LINKS, &mut resolved, Rule::BOTH, &mut later_seed) {
            return 0;
        }
        if !resolved.has_move(Rule::STAR) || !resolved.has_move(Rule::CROSS) {
            return 1;
        }
        let mut passed = ESSENTIAL_CHECKS;
        for rule in RULES {
            for (board, seed) in [(board, seed), (&resolved, later_seed)] {
                if !self.has_short_swaps(board, rule, seed) {
                    return passed;
                }
                passed += 1;
            }
        }
        passed
    }

    /// Whether nine swaps in ten end soon enough.
    fn has_short_swaps(&mut self, board: &Board, rule: Rule, seed: u32) -> bool {
        let (swaps, mut long) = (board.moves(rule), 0);
        for &(a, b) in &swaps {
            let (mut board, mut seed) = (board.clone(), seed);
            board.exchange(a, b);
            long += usize::from(!self.ends_within(MAX_SWAP_LINKS, &mut board, rule, &mut seed));
            if 10 * long > swaps.len() {
                return false;
            }
        }
        true
    }

    fn ends_within(&mut self, links: u32, board: &mut Board, rule: Rule, seed: &mut u32) -> bool {
        let chain = &mut Chain::default();
        (0..=links).any(|_| {
            self.work += board.as_bytes().len();
            board.refilled_step(rule, chain, self.colors, seed).is_none()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Choice, Move, Played, Position};
    use crate::notation::Link;

    fn links(position: &mut Position, wanted: Move) -> u32 {
        match position.play(wanted) {
            Ok(Played::Made(turn)) => turn.cascade.chains,
            other => panic!("{other:?}"),
        }
    }

    fn bare_visit(fresh_seed: u32) -> Position {
        Position::open(&mut Link::read(""), fresh_seed).0
    }

    #[test]
    fn nine_first_swaps_in_ten_end_within_four_links() {
        const VISITS: u32 = 200;
        let mut shares = [[0.0; 3]; 2];
        for fresh_seed in 0..VISITS {
            let opened = bare_visit(fresh_seed);
            let cells = opened.facts().cells;
            assert!(cells.star > 0 && cells.cross > 0 && cells.both > 0, "{}", opened.link());
            let mut resolved = opened.clone();
            assert!(links(&mut resolved, Move::Resolve) <= 2, "{}", opened.link());
            for (mut position, shares) in [opened, resolved].into_iter().zip(&mut shares) {
                for (choice, share) in
                    [Choice::Both, Choice::Star, Choice::Cross].into_iter().zip(shares)
                {
                    position.choose(choice);
                    let swaps = position.board().moves(position.rule());
                    assert!(!swaps.is_empty(), "{}", position.link());
                    let is_short =
                        |&&(a, b): &&_| links(&mut position.clone(), Move::Swap(a, b)) <= 4;
                    let short = swaps.iter().filter(is_short).count();
                    *share += short as f64 / swaps.len() as f64 / f64::from(VISITS);
                }
            }
        }
        assert!(shares.as_flattened().iter().all(|&share| share >= 0.9), "{shares:?}");
    }

    #[test]
    fn a_new_board_is_chosen_as_the_first_is() {
        let mut position = bare_visit(1);
        position.deal(8, 8, 6, 2).unwrap();
        assert_eq!(position.link(), bare_visit(2).link());
        assert_ne!(position.board(), bare_visit(1).board());
    }

    #[test]
    fn any_size_and_colours_are_dealt() {
        let mut position = bare_visit(1);
        for (width, height) in [(3, 3), (3, 40), (12, 12), (13, 12)] {
            for colors in 3..=8 {
                position.deal(width, height, colors, 7).unwrap();
                let board = position.board();
                assert_eq!(
                    (board.width(), board.height(), board.has_gap()),
                    (width, height, false)
                );
            }
        }
    }
}
