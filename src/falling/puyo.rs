//! Puyo: a pair that turns, and kicks off walls and the floor.

use super::piece::Falling;
use crate::Board;
use crate::random::Random;

/// The pair enters with its pivot in the top visible cell of the third column.
pub(super) fn deal(colors: u8, random: &mut Random) -> Falling {
    let (pivot, other) = (random.color(colors), random.color(colors));
    Falling { colors: [pivot, other, other], length: 2, row: 1, col: 2, heading: Falling::UP }
}

/// A quarter turn about the pivot. If that is blocked the pair is pushed off the obstacle, and
/// in a shaft one cell wide it turns over.
pub(super) fn turned(pair: Falling, back: bool, board: &Board) -> Option<Falling> {
    let (down, right) = pair.heading;
    let quarter = if back { (-right, down) } else { (right, -down) };
    let half = (down != 0).then_some((-down, 0));
    [quarter].into_iter().chain(half).find_map(|heading| {
        let turned = Falling { heading, ..pair };
        turned.fitting(board).or_else(|| turned.moved(-heading.0, -heading.1).fitting(board))
    })
}
