//! Rearranging the gems of a board so that it has a move and no match.

use super::plant::{self, Plant};
use crate::random::Random;
use crate::{Board, Cell, Color, Error, Fall, Result, Rule};

/// How many partners to try for a gem that lies in a match, and how often to go over the board.
const PARTNERS: usize = 24;
const PASSES: usize = 6;

/// A board being shuffled, which remembers where each gem began.
struct Shuffle {
    board: Board,
    origins: Vec<Cell>,
}

impl Board {
    /// Moves gems only. The falls happen all at once, not in order.
    pub(crate) fn shuffle(&mut self, rule: Rule, random: &mut Random) -> Result<Vec<Fall>> {
        let gems: Vec<_> = self.cells().filter(|&cell| self.at(cell).color().is_some()).collect();
        let count =
            |color: Color| gems.iter().filter(|&&cell| self.at(cell) == color.into()).count();
        let commonest =
            Color::ALL.into_iter().max_by_key(|&color| count(color)).unwrap_or(Color::Red);
        let enough = rule.least(|_| true).is_some_and(|least| count(commonest) >= least.into());
        if !enough || count(commonest) == gems.len() {
            return Err(Error::NoShuffle);
        }

        let mut shuffle = Shuffle { board: self.clone(), origins: self.cells().collect() };
        // An attempt here costs several times one of a deal's.
        for attempt in 0..plant::attempts(gems.len()) / 4 {
            for last in 1..gems.len() {
                shuffle.exchange(gems[last], random.pick(&gems[..=last]));
            }
            let plant =
                if attempt % 2 == 1 { Plant::try_one(self, &gems, rule, random) } else { None };
            let free = match plant {
                Some(plant) => shuffle.lay(&plant, &gems, commonest),
                None => gems.clone(),
            };
            if shuffle.break_matches(&free, rule, random) && shuffle.board.has_move(rule) {
                *self = shuffle.board;
                let falls =
                    gems.iter().map(|&to| Fall { from: shuffle.origins[self.index(to)], to });
                return Ok(falls.filter(|fall| fall.from != fall.to).collect());
            }
        }
        Err(Error::NoShuffle)
    }
}

impl Shuffle {
    fn exchange(&mut self, a: Cell, b: Cell) {
        self.origins.swap(self.board.index(a), self.board.index(b));
        self.board.exchange(a, b);
    }

    /// Brings gems to the planted cells, and gives the cells that may still move.
    fn lay(&mut self, plant: &Plant, gems: &[Cell], color: Color) -> Vec<Cell> {
        let mut free = gems.to_vec();
        for (cell, alike) in
            plant.alike.iter().map(|&cell| (cell, true)).chain([(plant.gap, false)])
        {
            if let Some(&source) =
                free.iter().find(|&&gem| (self.board.at(gem) == color.into()) == alike)
            {
                self.exchange(cell, source);
            }
            free.retain(|&gem| gem != cell);
        }
        free
    }

    /// Trades gems out of their matches, and says whether none is left.
    fn break_matches(&mut self, free: &[Cell], rule: Rule, random: &mut Random) -> bool {
        let mut left = usize::MAX;
        for _ in 0..PASSES {
            for &cell in free {
                for _ in 0..PARTNERS {
                    if !rule.removes(&self.board, cell) {
                        break;
                    }
                    let partner = random.pick(free);
                    self.exchange(cell, partner);
                    if rule.removes(&self.board, partner) {
                        self.exchange(cell, partner);
                    }
                }
            }
            let before = std::mem::replace(&mut left, self.board.matches(rule).len());
            if left == 0 || left > before / 4 * 3 {
                break;
            }
        }
        left == 0
    }
}
