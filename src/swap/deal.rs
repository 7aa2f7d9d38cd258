//! New boards, with no match and at least one move.

use super::plant::{self, Plant};
use crate::random::Random;
use crate::{Board, Cell, Color, Error, Result, Rule};

/// Which of so many colours goes in a row and column.
type Weave = (u8, fn(u16, u16) -> u16);

/// Patterns to start from. The first has nothing longer than a pair; the others are for rules that remove pairs.
pub(crate) const WEAVES: [Weave; 4] = [
    (2, |row, col| (row + col / 2) % 2),
    (2, |row, col| (row + col) % 2),
    (3, |row, col| (row % 2 + col) % 3),
    (4, |row, col| row % 2 * 2 + col % 2),
];

/// Passes of random recolouring, after which the weave no longer shows.
const SWEEPS: usize = 4;

#[cfg(not(small))]
impl Board {
    /// A full board with no match and at least one legal swap. A seed gives the same board on
    /// every platform and in every release.
    ///
    /// It fails at once where there is no such board: with too few colours, or too little room.
    ///
    /// ```
    /// # use gemfall::{Board, Rule};
    /// let board = Board::random(8, 8, 6, Rule::STAR, 42)?;
    /// assert!(board.matches(Rule::STAR).is_empty() && !board.moves(Rule::STAR).is_empty());
    /// assert!(Board::random(2, 2, 6, Rule::STAR, 42).is_err());
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub fn random(width: u16, height: u16, colors: u8, rule: Rule, seed: u32) -> Result<Self> {
        let random = &mut Random::new(seed);
        let mut board = without_matches(width, height, colors, rule, random)?;
        // Dealing again favours no board over another, as planting a move does, so it comes first.
        let mut deals = plant::attempts(board.as_bytes().len()) / 16;
        while !board.has_move(rule) && deals > 0 {
            (board, deals) = (without_matches(width, height, colors, rule, random)?, deals - 1);
        }
        if board.has_move(rule) {
            return Ok(board);
        }
        let cells: Vec<_> = board.cells().collect();
        (0..plant::attempts(cells.len()))
            .find_map(|_| {
                let plant = Plant::try_one(&board, &cells, rule, random)?;
                with_plant(board.clone(), &plant, colors, rule, random)
            })
            .ok_or_else(|| Error::TooSmall { width, height, rule: rule.to_string() })
    }
}

/// A full board with no match. Filling cell by cell can run into a corner where every colour
/// matches, so this starts from a weave with none, and only makes changes that keep it so.
pub(crate) fn without_matches(
    width: u16,
    height: u16,
    colors: u8,
    rule: Rule,
    random: &mut Random,
) -> Result<Board> {
    let mut board = Board::new(width, height)?;
    let mut palette = Color::first(Error::within("colors", colors, 1, 8)?).to_vec();
    random.shuffle(&mut palette);
    let woven = WEAVES.iter().filter(|weave| weave.0 <= colors).any(|(_, weave)| {
        board
            .cells()
            .for_each(|cell| board.put(cell, palette[usize::from(weave(cell.row, cell.col))]));
        !board.has_match(rule)
    });
    if !woven {
        return Err(Error::TooFewColors { colors });
    }
    for _ in 0..SWEEPS {
        for cell in board.cells() {
            recolor(&mut board, cell, &mut palette, rule, random);
        }
    }
    Ok(board)
}

/// Gives `cell` a random colour of the palette in which it is not removable, if there is one.
fn recolor(board: &mut Board, cell: Cell, palette: &mut [Color], rule: Rule, random: &mut Random) {
    for tried in 0..palette.len() {
        palette.swap(tried, tried + random.below(palette.len() - tried));
        board.put(cell, palette[tried]);
        if !rule.removes(board, cell) {
            return;
        }
    }
}

fn with_plant(
    mut board: Board,
    plant: &Plant,
    colors: u8,
    rule: Rule,
    random: &mut Random,
) -> Option<Board> {
    let mut palette = Color::first(colors).to_vec();
    random.shuffle(&mut palette);
    plant.alike.iter().for_each(|&cell| board.put(cell, palette[0]));
    recolor(&mut board, plant.gap, &mut palette[1..], rule, random);
    for _ in 0..SWEEPS {
        for cell in board.matches(rule) {
            if cell != plant.gap && !plant.alike.contains(&cell) {
                recolor(&mut board, cell, &mut palette, rule, random);
            }
        }
    }
    (!board.has_match(rule) && board.has_move(rule)).then_some(board)
}
