//! A solution played backwards: links are pushed into a pile, and then moves are taken out of it.
//!
//! ```text
//!              . G G .
//!              . R R .      Reds are pushed in among the greens, and part them.
//! G G G G  →   G R R G      When the reds go, the greens meet again.
//! ```

use super::super::Measure;
use super::plan::{self, Link};
use super::{Draft, Generator};
use crate::board::{Offset, SIDES};
use crate::falling::Well;
use crate::random::Random;
use crate::rule::Shape;
use crate::{Board, Cell, Color, Piece, Rule};

/// The tallest stack: one under the height at which a pair has to climb.
const TALLEST: usize = 11;
const PUSHES: usize = 60;

/// Each column's pieces, from the floor up.
#[derive(Clone)]
pub(super) struct Pile(pub Vec<Vec<Piece>>);

/// A height and a column. A `Cell` is used, so that its offsets serve.
type Spot = Cell;

impl Pile {
    fn on_board(&self, width: usize, height: u16) -> Board {
        let mut board = Board::from_parts(width as u16, height, Board::USUAL_VISIBLE_ROWS, &[]);
        for (col, stack) in (0..).zip(&self.0) {
            (0..height)
                .rev()
                .zip(stack)
                .for_each(|(row, &piece)| board.put(Cell::new(row, col), piece));
        }
        board
    }

    fn tallest(&self) -> usize {
        self.0.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// `None` if it is too tall, or has a tower.
    pub fn board(&self) -> Option<Board> {
        let mean = self.0.iter().map(Vec::len).sum::<usize>().div_ceil(self.0.len());
        (self.tallest() <= TALLEST.min(mean + 3)).then(|| self.on_board(self.0.len(), Well::HEIGHT))
    }

    /// With no empty row on top, and no empty column at a side.
    pub fn cropped(&self) -> Board {
        let first = self.0.iter().position(|stack| !stack.is_empty()).unwrap_or(0);
        let last = self.0.iter().rposition(|stack| !stack.is_empty()).unwrap_or(0);
        Self(self.0[first..=last].to_vec()).on_board(last + 1 - first, self.tallest().max(1) as u16)
    }

    /// With new pieces at these spots, and the old ones pushed up. `None` if one would float.
    fn with(&self, mut pieces: Vec<(Spot, Piece)>) -> Option<Self> {
        let mut pile = self.clone();
        pieces.sort_unstable_by_key(|piece| piece.0);
        for (Spot { row, col }, piece) in pieces {
            let stack =
                pile.0.get_mut(usize::from(col)).filter(|stack| stack.len() >= row.into())?;
            stack.insert(row.into(), piece);
        }
        Some(pile)
    }

    fn any_spot(&self, random: &mut Random) -> Spot {
        let col = random.below(self.0.len());
        Spot::new(random.below(self.0[col].len() + 1) as u16, col as u16)
    }
}

impl Generator {
    /// A puzzle that should have a solution, under one of the rules.
    pub(super) fn draft(&mut self) -> Option<Draft> {
        let (options, rule) = (self.options, self.random.pick(&self.rules));
        let (goal, moves, least) = (options.goal, options.moves, u32::from(rule.least(|_| true)?));
        let wanted = if options.swaps { 1 } else { moves } + self.random.below(3) as u32;
        let mut links = plan::links(&goal, least, wanted, &mut self.random);
        let width = if options.swaps { 4 + self.random.below(3) } else { Well::WIDTH.into() };
        let mut pile = Pile(vec![Vec::new(); width]);

        // Each earlier swap must match too. For a total, its link is one of the plan's.
        let mut earlier = Vec::new();
        let is_total = matches!(goal.measure, Some(Measure::ColorsInTotal | Measure::GemsInTotal));
        for _ in 1..if options.swaps { moves } else { 0 } {
            let color = self.random.pick(Color::first(5));
            let color = links.first().and_then(|link| link.groups.first()).map_or(color, |group| {
                if goal.measure == Some(Measure::ColorsInTotal) || self.random.below(2) == 0 {
                    group.0
                } else {
                    color
                }
            });
            let own = Link { groups: vec![(color, least)], nuisance: 0 };
            earlier.push(if is_total && links.len() > 1 { links.remove(0) } else { own });
        }
        for link in links.iter().rev() {
            pile = self.pushed(&pile, link, rule)?;
        }
        if !options.swaps {
            return (0..PUSHES).find_map(|_| self.undropped(pile.clone()));
        }
        pile = self.unswapped(&pile, rule)?;
        for link in earlier.iter().rev() {
            let pushed = self.pushed(&pile, link, rule)?;
            pile = self.unswapped(&pushed, rule)?;
        }
        Some(Draft { pile, pairs: Vec::new() })
    }

    /// A pile whose next step removes just this link, and leaves `pile`.
    fn pushed(&mut self, pile: &Pile, link: &Link, rule: Rule) -> Option<Pile> {
        let after = pile.board()?;
        (0..PUSHES * link.groups.len()).find_map(|_| {
            let mut grown = pile.clone();
            for (at, &(color, size)) in link.groups.iter().enumerate() {
                let nuisance = (link.nuisance + at as u32) / link.groups.len() as u32;
                grown = (0..8).find_map(|_| {
                    grown.with(self.group(&grown, rule, (color, size), nuisance)?)
                })?;
            }
            let mut board = grown.board()?;
            (board.step(rule).is_some() && board == after).then_some(grown)
        })
    }

    /// A random line or cluster, with nuisance beside it.
    fn group(
        &mut self,
        pile: &Pile,
        rule: Rule,
        (color, size): (Color, u32),
        nuisance: u32,
    ) -> Option<Vec<(Spot, Piece)>> {
        let random = &mut self.random;
        let ways: Vec<Offset> = match random.pick(&rule.patterns().collect::<Vec<_>>()).shape {
            Shape::Cross => SIDES.into(),
            lines => random.pick(lines.directions()).sides().into(),
        };
        let mut pieces = vec![(pile.any_spot(random), Piece::Gem(color))];
        for added in 1..size + nuisance {
            let (ways, piece) = if added < size {
                (&ways[..], color.into())
            } else {
                (&SIDES[..], Piece::Nuisance)
            };
            let gems = pieces.iter().filter(|piece| piece.1 != Piece::Nuisance);
            let is_free = |spot: &Spot| {
                let height = pile.0.get(usize::from(spot.col)).map(Vec::len);
                let below =
                    pieces.iter().filter(|piece| piece.0.col == spot.col && piece.0.row < spot.row);
                height.is_some_and(|height| usize::from(spot.row) <= height + below.count())
                    && pieces.iter().all(|piece| piece.0 != *spot)
            };
            let rim: Vec<_> = gems
                .flat_map(|gem| ways.iter().map(|&way| gem.0.moved(way)))
                .filter(is_free)
                .collect();
            pieces.push(((!rim.is_empty()).then(|| random.pick(&rim))?, piece));
        }
        Some(pieces)
    }

    /// Takes the pairs off the top, last first. That one must take the match with it.
    fn undropped(&mut self, mut pile: Pile) -> Option<Draft> {
        let mut pairs = Vec::new();
        for _ in 0..self.options.moves {
            let col = self.random.below(pile.0.len());
            let other = (col + self.random.below(2)).min(pile.0.len() - 1);
            let mut take =
                |col: usize| pile.0[col].pop()?.color().filter(|&color| color <= Color::Purple);
            let mut pair = [take(col)?, take(other)?];
            self.random.shuffle(&mut pair);
            pairs.insert(0, pair);
            pile.board().filter(|board| self.is_still(board))?;
        }
        Some(Draft { pile, pairs })
    }

    /// A still pile from which one swap makes `pile`.
    fn unswapped(&mut self, pile: &Pile, rule: Rule) -> Option<Pile> {
        let matches = Some(pile.board()?.matches(rule)).filter(|matches| !matches.is_empty())?;
        (0..PUSHES).find_map(|_| {
            let cell = self.random.pick(&matches);
            let a = Spot::new(Well::HEIGHT - 1 - cell.row, cell.col);
            let b = a.moved(self.random.pick(&SIDES));
            let gem =
                |spot: Spot| pile.0.get(usize::from(spot.col))?.get(usize::from(spot.row))?.color();
            let mut before = pile.clone();
            for (to, color) in [(a, gem(b)?), (b, gem(a)?)] {
                before.0[usize::from(to.col)][usize::from(to.row)] = color.into();
            }
            self.is_still(&before.board()?).then_some(before)
        })
    }
}
