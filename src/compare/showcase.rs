//! The page's opening board, on which star and cross visibly disagree.

use crate::random::Random;
use crate::swap::deal::without_matches;
use crate::{Board, Cell, Color, Result, Rule};

type Stamp = &'static [(u16, u16)];

const STAR_ONLY: [Stamp; 2] = [&[(0, 0), (1, 1), (2, 2)], &[(0, 2), (1, 1), (2, 0)]];
const CROSS_ONLY: [Stamp; 3] = [
    &[(0, 0), (0, 1), (1, 0), (1, 1)],
    &[(0, 0), (0, 1), (1, 1), (1, 2)],
    &[(0, 1), (1, 0), (1, 1), (2, 0)],
];
const SHARED: [Stamp; 3] = [
    &[(0, 0), (1, 0), (2, 0), (2, 1)],
    &[(0, 0), (0, 1), (0, 2), (1, 1)],
    &[(0, 2), (1, 0), (1, 1), (1, 2)],
];
/// The gems in one stamp of each kind, and the cells of board that get another three stamps.
const STAMPED: usize = 11;
const CELLS_A_SET: usize = 200;
const ATTEMPTS: usize = 300;

/// Stamps one shape of each kind on a board with no match. Where they cannot all fit, it gives the closest it found.
pub(crate) fn showcase(width: u16, height: u16, colors: u8, seed: u32) -> Result<Board> {
    showcase_over(Rule::BOTH, width, height, colors, seed)
}

/// The same, on a board in which `avoided` finds no match.
pub(super) fn showcase_over(
    avoided: Rule,
    width: u16,
    height: u16,
    colors: u8,
    seed: u32,
) -> Result<Board> {
    let random = &mut Random::new(seed);
    let base = without_matches(width, height, colors, avoided, random)?;
    let sets = 1 + base.as_bytes().len() / CELLS_A_SET;
    let mut palette = Color::first(colors).to_vec();
    let mut best = (usize::MAX, base.clone());
    for _ in 0..ATTEMPTS {
        let mut board = base.clone();
        random.shuffle(&mut palette);
        let kinds = [&STAR_ONLY[..], &CROSS_ONLY, &SHARED].into_iter().cycle().take(3 * sets);
        for (stamps, &color) in kinds.zip(palette.iter().cycle()) {
            let mut corner = |side: u16| random.below(side.saturating_sub(2).max(1).into()) as u16;
            let (top, left) = (corner(height), corner(width));
            for (row, col) in random.pick(stamps) {
                // What hangs over the edge of a tiny board is left out.
                board.set(Cell::new(top + row, left + col), color).ok();
            }
        }
        let flaws = flaws(&board, sets, best.0);
        if flaws < best.0 {
            best = (flaws, board);
        }
        if flaws < sets {
            break;
        }
    }
    Ok(best.1)
}

/// It stops counting at `enough`, since most attempts are soon seen to be no better than the best.
fn flaws(board: &Board, sets: usize, enough: usize) -> usize {
    let cells = board.matches(Rule::BOTH);
    let mut flaws = cells.len().abs_diff(STAMPED * sets);
    if flaws < enough {
        let count = |rule: Rule| cells.iter().filter(|&&cell| rule.removes(board, cell)).count();
        let (star, cross) = (count(Rule::STAR), count(Rule::CROSS));
        let shared = star + cross - cells.len();
        let missing =
            [star - shared, cross - shared, shared].iter().filter(|&&count| count == 0).count();
        flaws += 1000 * missing + shared.abs_diff(3 * sets);
    }
    for rule in [Rule::STAR, Rule::CROSS] {
        flaws += 100 * usize::from(flaws < enough && !board.has_move(rule));
    }
    flaws
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_disagree_without_noise() {
        for (side, colors, seeds) in [(8, 6, 300), (8, 3, 40), (8, 8, 40), (5, 6, 40), (32, 4, 5)] {
            for seed in 0..seeds {
                let board = showcase(side, side, colors, seed).unwrap();
                let [star, cross, either] =
                    [Rule::STAR, Rule::CROSS, Rule::BOTH].map(|rule| board.matches(rule).len());
                assert!(star < either && cross < either && star + cross > either, "{board:?}");
                assert!(either <= usize::from(side * side / 4).max(14), "{board:?}");
            }
        }
    }

    #[test]
    fn a_seed_in_a_link_gives_this_board() {
        assert_eq!(
            showcase(8, 8, 6, 5).unwrap().rows().join("/"),
            "OORBGBYG/GGPBRBBR/BRPOOPYG/OROOPYOG/PPPYRBYO/OPOROGOB/YBBRRYGG/YBGPYGOG"
        );
    }
}
