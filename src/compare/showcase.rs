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
    let random = &mut Random::new(seed);
    let base = without_matches(width, height, colors, Rule::BOTH, random)?;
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
        let flaws = flaws(&board, sets);
        if flaws < best.0 {
            best = (flaws, board);
        }
        if flaws < sets {
            break;
        }
    }
    Ok(best.1)
}

fn flaws(board: &Board, sets: usize) -> usize {
    let [star, cross, either] =
        [Rule::STAR, Rule::CROSS, Rule::BOTH].map(|rule| board.matches(rule).len());
    let shared = star + cross - either;
    let missing =
        [star - shared, cross - shared, shared].iter().filter(|&&count| count == 0).count();
    let stuck = [Rule::STAR, Rule::CROSS].iter().filter(|&&rule| !board.has_move(rule)).count();
    1000 * missing + 100 * stuck + either.abs_diff(STAMPED * sets) + shared.abs_diff(3 * sets)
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
