//! Colouring some cells of a board so that nothing matches. Dealing and shuffling both do it.

use super::design::{Palette, place};
use super::field::Swap;
use crate::board::SIDES;
use crate::random::Random;
use crate::rule::{Pattern, Shape};
use crate::swap::deal::WEAVES;
use crate::{Board, Cell, Color, Piece, Rule};

/// How often an attempt may colour each cell, on average, before it is given up.
const PATIENCE: usize = 4;

/// One attempt. Nothing on its board matches at any time.
pub(super) struct Arrangement<'a> {
    pub board: Board,
    rule: Rule,
    /// The cells to colour, in reading order.
    open: &'a [Cell],
    /// Weights, or with `is_bag` the gems that are left.
    supply: Palette,
    is_bag: bool,
    planted: Vec<Cell>,
}

impl<'a> Arrangement<'a> {
    /// The `open` cells of `board` must be empty.
    pub fn new(board: &Board, rule: Rule, open: &'a [Cell], supply: Palette, is_bag: bool) -> Self {
        Self { board: board.clone(), rule, open, supply, is_bag, planted: Vec::new() }
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.open.binary_search(&cell).is_ok()
    }

    fn try_color(&mut self, cell: Cell, color: Color) -> bool {
        self.board.put(cell, color);
        let fits = self.supply.weight(color) > 0 && !self.rule.removes(&self.board, cell);
        if fits {
            self.supply.0[place(color)] -= u64::from(self.is_bag);
        } else {
            self.board.put(cell, Piece::Empty);
        }
        fits
    }

    /// Gives a cell a colour for good, unless it has it already. `None` if that cannot be.
    pub fn fix(&mut self, cell: Cell, color: Color) -> Option<()> {
        self.planted.push(cell);
        (if self.is_open(cell) {
            self.try_color(cell, color)
        } else {
            self.board.at(cell) == color.into()
        })
        .then_some(())
    }

    /// Lays out a match that needs `donor`'s gem in `gap`. `None` if this one did not fit.
    pub fn plant(&mut self, (gap, donor): Swap, random: &mut Random) -> Option<()> {
        let color = self.board.at(donor).color().or_else(|| self.supply.draw(random))?;
        let Pattern { shape, size } = random.pick(&self.rule.patterns().collect::<Vec<_>>());
        let can_match = |cell: Cell| {
            cell != donor && (self.is_open(cell) || self.board.get(cell) == Some(color.into()))
        };
        let ways = match shape {
            Shape::Cross => SIDES.to_vec(),
            lines => random.pick(lines.directions()).sides().to_vec(),
        };
        let mut cells = vec![gap];
        while cells.len() < size.into() {
            let around = cells.iter().flat_map(|cell| ways.iter().map(|&way| cell.moved(way)));
            let rim: Vec<_> = around.filter(|&at| can_match(at) && !cells.contains(&at)).collect();
            cells.push((!rim.is_empty()).then(|| random.pick(&rim))?);
        }
        cells[0] = donor;
        cells.into_iter().try_for_each(|cell| self.fix(cell, color))
    }

    /// Colours what it can in a regular pattern. With few colours, chance finds no other.
    pub fn weave(&mut self, random: &mut Random) {
        let mut colors = Color::ALL.to_vec();
        colors.retain(|&color| self.supply.weight(color) > 0);
        random.shuffle(&mut colors);
        let (_, weave) = random.pick(&WEAVES);
        for &cell in self.open {
            if self.board.at(cell) == Piece::Empty
                && let Some(&color) = colors.get(usize::from(weave(cell.row, cell.col)))
            {
                self.try_color(cell, color);
            }
        }
    }

    /// Colours the rest. Where no colour fits, it takes a neighbour back and tries again.
    pub fn fill(&mut self, random: &mut Random) -> Option<()> {
        let empty = self.open.iter().rev().filter(|&&cell| self.board.at(cell) == Piece::Empty);
        let mut waiting: Vec<Cell> = empty.copied().collect();
        for _ in 0..PATIENCE * self.open.len() + 32 {
            let Some(&cell) = waiting.last() else { return Some(()) };
            if self.color_somehow(cell, random) {
                waiting.pop();
                continue;
            }
            let near = cell.moved((random.below(3) as i16 - 1, random.below(3) as i16 - 1));
            // A bag may have run out of the one colour that fits.
            let is_far = self.is_bag && random.below(2) == 0;
            let other = if is_far { random.pick(self.open) } else { near };
            if self.is_open(other)
                && !self.planted.contains(&other)
                && let Some(color) = self.board.at(other).color()
            {
                self.board.put(other, Piece::Empty);
                self.supply.0[place(color)] += u64::from(self.is_bag);
                waiting.insert(waiting.len() - 1, other);
            }
        }
        None
    }

    fn color_somehow(&mut self, cell: Cell, random: &mut Random) -> bool {
        let mut untried = self.supply;
        while let Some(color) = untried.draw(random) {
            if self.try_color(cell, color) {
                return true;
            }
            untried.0[place(color)] = 0;
        }
        false
    }
}
