//! Columns: three upright gems that cycle, and the magic jewel.

use super::piece::Falling;
use crate::cascade::Chain;
use crate::random::Random;
use crate::{Board, Cell, Color, Piece, Rule, Step};

/// No ordinary gem of the six colours is white.
pub(crate) const MAGIC: Color = Color::White;
/// One piece in so many is the magic jewel, once the opening pieces are past.
const MAGIC_ODDS: usize = 50;
const OPENING: u32 = 10;

/// The piece with this number.
pub(super) fn deal(number: u32, colors: u8, random: &mut Random) -> Falling {
    let is_magic = random.below(MAGIC_ODDS) == 0 && number >= OPENING;
    let colors = [(); 3].map(|()| if is_magic { MAGIC } else { random.color(colors) });
    Falling::upright(colors, 3, 2)
}

pub(super) fn turned(mut piece: Falling, back: bool) -> Falling {
    piece.colors.rotate_left(if back { 2 } else { 1 });
    piece
}

/// The magic jewel, whose lowest gem is at `jewel`, and every gem of the colour that it rests on.
/// On the bare floor it is alone.
pub(crate) fn jewel_clears(board: &Board, jewel: Cell) -> Vec<Cell> {
    let under = board.get(jewel.moved((1, 0))).and_then(Piece::color);
    let is_cleared = |color| color == MAGIC || Some(color) == under;
    board.cells().filter(|&cell| board.at(cell).color().is_some_and(is_cleared)).collect()
}

/// The magic jewel's own step, which opens a chain.
pub(crate) fn magic_step(board: &mut Board, jewel: Cell, rule: Rule, chain: &mut Chain) -> Step {
    let removed = board.remove(jewel_clears(board, jewel), 0);
    let (score, _) = chain.link(rule, removed.len(), &[]);
    let all_clear = board.is_clear();
    Step {
        chain: chain.links,
        gems: removed.len(),
        removed,
        score,
        all_clear,
        falls: board.fall(),
        ..Step::default()
    }
}
