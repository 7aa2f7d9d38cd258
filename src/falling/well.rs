//! A well with no clock: a board and a queue of pieces. The timed games, practice and the solver all play on it.

use super::piece::{Falling, Gem};
use super::placement::{self, Placement};
use super::{GameKind, columns, puyo};
use crate::cascade::Chain;
use crate::random::Random;
use crate::{Board, Cascade, Cell, Color, Piece, Rule};
use std::sync::Arc;

/// It is small, so undo is a list of copies.
#[derive(Clone, Debug)]
pub(crate) struct Well {
    pub board: Board,
    pub rule: Rule,
    queue: Queue,
    chain: Chain,
}

#[derive(Clone, Debug)]
enum Queue {
    /// The pieces, and how many have been taken.
    Given(Arc<[Falling]>, usize),
    Dealt([Falling; 3], Dealer),
}

/// An endless, seeded source of pieces.
#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    kind: GameKind,
    colors: u8,
    /// The colours of the opening pairs, if those have fewer.
    opening: Option<[Color; 3]>,
    random: Random,
    dealt: u32,
}

impl Dealer {
    pub fn new(kind: GameKind, colors: u8, seed: u32, edition: u8) -> Self {
        let mut random = Random::new(seed);
        let opening =
            (kind == GameKind::Puyo && edition >= 2).then(|| puyo::opening(colors, &mut random));
        Self { kind, colors, opening, random, dealt: 0 }
    }

    fn deal(&mut self) -> Falling {
        let (number, random) = (self.dealt, &mut self.random);
        self.dealt = number.saturating_add(1);
        match (self.kind, &self.opening) {
            (GameKind::Columns, _) => columns::deal(number, self.colors, random),
            (_, Some(colors)) if number < puyo::OPENING_PAIRS => puyo::deal(colors, random),
            _ => puyo::deal(Color::first(self.colors), random),
        }
    }
}

impl Well {
    pub const WIDTH: u16 = 6;
    pub const HEIGHT: u16 = 13;

    pub fn dealt(board: Board, rule: Rule, mut dealer: Dealer) -> Self {
        let queue = Queue::Dealt([(); 3].map(|()| dealer.deal()), dealer);
        Self { board, rule, queue, chain: Chain::default() }
    }

    pub fn given(board: Board, rule: Rule, pairs: &[[Color; 2]]) -> Self {
        let queue = Queue::Given(pairs.iter().copied().map(puyo::pair).collect(), 0);
        Self { board, rule, queue, chain: Chain::default() }
    }

    /// The pieces to come: all that were given, or the next three of a deal.
    pub fn queue(&self) -> &[Falling] {
        match &self.queue {
            Queue::Given(pieces, taken) => &pieces[*taken..],
            Queue::Dealt(pieces, _) => pieces,
        }
    }

    #[cfg(test)]
    pub fn first_mut(&mut self) -> &mut Falling {
        match &mut self.queue {
            Queue::Given(pieces, taken) => &mut Arc::make_mut(pieces)[*taken],
            Queue::Dealt(pieces, _) => &mut pieces[0],
        }
    }

    /// Drops the first piece from the queue.
    pub fn advance(&mut self) {
        match &mut self.queue {
            Queue::Given(pieces, taken) => *taken = pieces.len().min(*taken + 1),
            Queue::Dealt(pieces, dealer) => *pieces = [pieces[1], pieces[2], dealer.deal()],
        }
    }

    /// Runs the chain that `piece`, which is on the board by now, sets off.
    pub fn resolve(&mut self, piece: Falling) -> Cascade {
        let (board, chain, mut cascade) = (&mut self.board, &mut self.chain, Cascade::default());
        chain.links = 0;
        if piece.colors[0] == columns::MAGIC {
            cascade.push(columns::magic_step(board, piece.pivot(), self.rule, chain));
        }
        board.run(self.rule, chain, usize::MAX, &mut |step| cascade.push(step));
        cascade
    }

    fn height(&self, col: u16) -> u16 {
        let cells = (0..Self::HEIGHT).map(|row| self.board.at(Cell::new(row, col)));
        cells.filter(|&piece| piece != Piece::Empty).count() as u16
    }

    /// Where the next pair may go. None once the queue is empty or the entrance is filled.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + use<> {
        let heights: [u16; 6] = std::array::from_fn(|col| self.height(col as u16));
        let at_least =
            |least| (0..).zip(heights).map(|(col, height)| u8::from(height >= least) << col).sum();
        let legal = |pair: &Falling| {
            placement::legal([11, 12, 13].map(at_least), pair.colors[0] == pair.colors[1])
        };
        Placement::each(self.queue().first().map_or(0, legal))
    }

    /// Where the next pair's gems would come to rest, pivot first. One that is lost has a row of -1.
    pub fn landed(&self, placement: Placement) -> Vec<Gem> {
        let colors = self.queue().first().into_iter().flat_map(|pair| pair.colors);
        let gem = |((col, raised), color): ((u8, u8), Color)| {
            let height = self.height(col.into()) + u16::from(raised);
            Gem { row: Self::HEIGHT as i16 - 1 - height as i16, col: col.into(), color }
        };
        placement.spots().into_iter().zip(colors).map(gem).collect()
    }

    /// Plays the next pair at one of its [`placements`](Self::placements).
    #[cfg(any(test, feature = "tune"))]
    pub fn place(&mut self, placement: Placement) -> (Vec<Gem>, Cascade) {
        let (landed, cascade, _) = self.place_with_hard(placement, &mut Vec::new());
        (landed, cascade)
    }

    /// The same where some nuisance is `hard`. Also gives the cells that each step cracked.
    #[cfg(not(small))]
    pub fn place_with_hard(
        &mut self,
        placement: Placement,
        hard: &mut Vec<Cell>,
    ) -> (Vec<Gem>, Cascade, Vec<Vec<Cell>>) {
        let landed = self.landed(placement);
        self.board = self.board.with_gems(landed.iter().copied());
        self.advance();
        self.chain.links = 0;
        let (cascade, cracked) = self.board.resolve_with_hard(self.rule, &mut self.chain, hard);
        (landed, cascade, cracked)
    }

    /// Whether the cell in which a pair comes in is filled.
    pub fn is_full(&self) -> bool {
        self.board.at(GameKind::Puyo.entrance()) != Piece::Empty
    }
}

#[cfg(not(small))]
impl Board {
    /// Lays so much nuisance on each column of a well, and gives the cells that it filled. What would lie above it is lost.
    pub(crate) fn add_nuisance(&mut self, counts: [u8; 6]) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (col, count) in (0..).zip(counts) {
            let column = (0..Well::HEIGHT).rev().map(|row| Cell::new(row, col));
            cells.extend(column.filter(|&cell| self.at(cell) == Piece::Empty).take(count.into()));
        }
        cells.iter().for_each(|&cell| self.put(cell, Piece::Nuisance));
        cells
    }
}
