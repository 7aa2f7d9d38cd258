//! What a position is worth to the computer player. A link is about 1,000.

use crate::{BitBoard, Color, Rule};

fn heights(board: &BitBoard) -> [i32; 6] {
    std::array::from_fn(|col| board.stack_height(col as u16).into())
}

/// Columns: a low well, lowest at the entrance, with like gems next to each other.
pub(super) fn safety(board: &BitBoard, rule: Rule) -> i32 {
    let heights = heights(board);
    let bulk: i32 = heights.iter().map(|height| 20 * height + 6 * height * height).sum();
    let diagonals = rule.least(|shape| shape == crate::rule::Shape::Star).is_some();
    12 * board.like_pairs(diagonals) as i32 - bulk - 3 * heights[2] * heights[2]
}

/// Puyo: the longest chain that up to three more gems of one colour would set off, on a field
/// that is well joined and low in the middle.
pub(super) fn promise(board: &BitBoard, rule: Rule, colors: u8) -> i32 {
    let heights = heights(board);
    let mut best = 0;
    for (col, &height) in (0..).zip(&heights) {
        for &color in Color::first(colors) {
            let mut trial = *board;
            for added in 1..=(12 - height).min(3) {
                trial.stack(col, color);
                if let chains @ 1.. = trial.resolve(rule) {
                    // A trigger that stands high leaves room to build on.
                    best = best.max(1000 * chains as i32 - 200 * added + 40 * height.min(9));
                    break;
                }
            }
        }
    }
    let mean = heights.iter().sum::<i32>() / 6;
    let bowl: i32 = heights
        .iter()
        .zip([2, 0, -1, -1, 0, 2])
        .map(|(height, ideal)| (height - mean - ideal).abs())
        .sum();
    let choked: i32 = heights[1..5].iter().map(|height| (height - 9).max(0).pow(2)).sum();
    best + 70 * board.like_pairs(false) as i32 - 50 * bowl - 120 * choked
}

/// Puyo: a chain is worth setting off only once it is long, or once the field is too full to wait.
pub(super) fn fired(chains: u32, gems: usize) -> i32 {
    let enough = match gems {
        ..56 => 11,
        56..60 => 9,
        60..64 => 8,
        _ => 4,
    };
    if chains >= enough { 1000 * chains as i32 + 5000 } else { -200 * chains as i32 }
}
