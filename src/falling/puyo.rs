//! Puyo: a pair that turns, and kicks off walls and the floor.

use super::piece::Falling;
use crate::random::Random;
use crate::{Board, Color};

/// From the second edition on, so many pairs at the start hold at most three colours.
pub(super) const OPENING_PAIRS: u32 = 3;

pub(super) fn opening(colors: u8, random: &mut Random) -> [Color; 3] {
    let mut all = Color::first(colors).to_vec();
    random.shuffle(&mut all);
    [all[0], all[1], all[2]]
}

/// The pair enters with its pivot in the top visible cell of the third column.
pub(crate) fn pair([pivot, other]: [Color; 2]) -> Falling {
    Falling::upright([pivot, other, other], 2, 1)
}

pub(super) fn deal(colors: &[Color], random: &mut Random) -> Falling {
    pair([random.pick(colors), random.pick(colors)])
}

/// A quarter turn about the pivot. If that is blocked the pair is pushed off the obstacle, and
/// in a shaft one cell wide it turns over.
pub(super) fn turned(pair: Falling, back: bool, board: &Board, edition: u8) -> Option<Falling> {
    let (down, right) = pair.heading;
    let facing = |heading: (i16, i16)| {
        let turned = Falling { heading, is_primed: false, ..pair };
        turned.fitting(board).or_else(|| turned.moved(-heading.0, -heading.1).fitting(board))
    };
    facing(if back { (-right, down) } else { (right, -down) }).or_else(|| match edition {
        _ if down == 0 => None,
        1 => facing((-down, 0)),
        // It takes two presses, and the halves change places.
        _ if !pair.is_primed => Some(Falling { is_primed: true, ..pair }),
        _ => {
            Falling { heading: (-down, 0), is_primed: false, ..pair }.moved(down, 0).fitting(board)
        }
    })
}
