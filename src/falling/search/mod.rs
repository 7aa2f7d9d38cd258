//! The computer player: a beam search over the piece in the air and the two previews. It is
//! given nothing else, so it sees what a player sees.

mod judge;

use super::{Falling, Placement, Well, columns::MAGIC};
use crate::{BitBoard, Board, Cell, FallingGame, GameKind, Gem, Input, Piece, Rule};

/// How many positions are kept after each piece.
const BEAM: usize = 120;

/// A way to play the piece.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Suggestion {
    /// The fewest inputs that play it from where it is, ending with the drop.
    pub inputs: Vec<Input>,
    /// Where its gems would come to rest.
    pub gems: Vec<Gem>,
}

#[derive(Clone, Copy)]
struct Node {
    board: BitBoard,
    /// Which way of playing the first piece leads here.
    first: usize,
    /// The worth of the chains set off on the way.
    earned: i32,
    worth: i32,
}

struct Search {
    kind: GameKind,
    rule: Rule,
    colors: u8,
}

impl FallingGame {
    /// How the computer would play the piece; `None` between pieces. In Puyo it builds long
    /// chains, and in Columns it plays to survive.
    pub fn suggest(&self) -> Option<Suggestion> {
        self.suggested(|_| None)
    }

    /// The same from the strong player, whose chains in Puyo are about twice as large. In Columns it is no other.
    #[cfg(not(small))]
    pub fn suggest_strongly(&self) -> Option<Suggestion> {
        self.suggested(|ways| {
            let pairs = [self.falling()?, self.well.queue()[0], self.well.queue()[1]];
            let pairs = pairs.map(|pair| [pair.colors[0], pair.colors[1]]);
            let well = (self.kind() == GameKind::Puyo)
                .then(|| Well::given(self.board().clone(), self.adapted_rule(), &pairs))?;
            let allowed = ways.iter().fold(0, |set, way| set | 1 << way.placement().bit());
            let best = well.built(self.colors(), allowed)?;
            ways.iter().position(|way| way.placement() == best)
        })
    }

    /// The way that `choose` picks, or else the quick player's.
    fn suggested(&self, choose: impl FnOnce(&[Falling]) -> Option<usize>) -> Option<Suggestion> {
        let search = Search { kind: self.kind(), rule: self.adapted_rule(), colors: self.colors() };
        let (ways, mut inputs): (Vec<_>, Vec<_>) =
            search.ways(self.board(), self.falling()?, self.edition()).into_iter().unzip();
        let quickly = || search.best(self.board(), ways.iter().copied(), &self.well.queue()[..2]);
        let best = choose(&ways).or_else(quickly)?;
        let inputs = [inputs.swap_remove(best), vec![Input::Drop]].concat();
        Some(Suggestion { inputs, gems: ways[best].landed(self.board()) })
    }
}

impl Well {
    /// Where the computer would put the next pair, to build a long chain.
    pub fn suggest(&self, colors: u8) -> Option<Placement> {
        let search = Search { kind: GameKind::Puyo, rule: self.rule, colors };
        let (pair, later) = self.queue().split_first()?;
        let ways = self.placements().map(|placement| pair.aimed(placement));
        self.placements().nth(search.best(&self.board, ways, &later[..later.len().min(2)])?)
    }
}

impl Search {
    /// The index of the best of `ways` to drop the first piece.
    fn best(
        &self,
        board: &Board,
        ways: impl Iterator<Item = Falling>,
        previews: &[Falling],
    ) -> Option<usize> {
        let root = Node { board: BitBoard::of(board)?, first: 0, earned: 0, worth: 0 };
        let mut beam = Vec::new();
        for (first, way) in ways.enumerate() {
            self.offer(&mut beam, Node { first, ..root }, way);
        }
        let empty = Board::new(board.width(), board.height()).ok()?;
        for &preview in previews {
            let (ways, mut next) = (self.ways(&empty, preview, 1), Vec::new());
            for &node in &beam {
                let open = self.open_columns(&node.board);
                for (way, _) in
                    ways.iter().filter(|(way, _)| way.gems().all(|gem| open.contains(&gem.col)))
                {
                    self.offer(&mut next, node, *way);
                }
            }
            // If every way loses, the best before it stands.
            if !next.is_empty() {
                beam = next;
            }
        }
        Some(beam.first().map_or(0, |node| node.first))
    }

    /// Each different way to drop the piece, and the inputs that reach it, found with the game's own moves.
    fn ways(&self, board: &Board, piece: Falling, edition: u8) -> Vec<(Falling, Vec<Input>)> {
        let mut reached = vec![(piece, Vec::new())];
        let mut taken = 0;
        while let Some((from, inputs)) = reached.get(taken).cloned() {
            taken += 1;
            for input in [Input::Turn, Input::TurnBack, Input::Left, Input::Right] {
                if let Some(to) = self.kind.steer(from, input, board, edition)
                    && reached.iter().all(|known| known.0 != to)
                {
                    reached.push((to, [&inputs[..], &[input]].concat()));
                }
            }
        }
        let mut landings: Vec<Vec<Gem>> = Vec::new();
        reached.retain(|(way, _)| {
            let gems = way.landed(board);
            let is_new = !landings.iter().any(|known| gems.iter().all(|gem| known.contains(gem)));
            landings.push(gems);
            is_new
        });
        reached
    }

    /// The columns that a later piece can be sure to reach: no tall one stands between them and the entrance.
    fn open_columns(&self, board: &BitBoard) -> std::ops::Range<i16> {
        let tallest = if self.kind == GameKind::Puyo { 11 } else { 10 };
        let is_tall = |col: &u16| board.stack_height(*col) > tallest;
        (0..2).rfind(is_tall).map_or(0, |col| col as i16 + 1)
            ..(3..6).find(is_tall).map_or(6, |col| col as i16)
    }

    /// Plays a piece on `node`, and keeps the result in the beam, best first, unless it loses.
    fn offer(&self, beam: &mut Vec<Node>, mut node: Node, piece: Falling) {
        let before = node.board.gems();
        let mut gems = [None; 3];
        piece.gems().zip(&mut gems).for_each(|(gem, slot)| *slot = Some(gem));
        if piece.heading.0 > 0 {
            gems.reverse();
        }
        if piece.colors[0] == MAGIC {
            clear_top_color(&mut node.board, piece.col as u16);
        } else {
            let lost = gems
                .iter()
                .flatten()
                .filter(|gem| !node.board.stack(gem.col as u16, gem.color))
                .count();
            if lost > 0 && self.kind == GameKind::Columns {
                return;
            }
        }
        let chains = node.board.resolve(self.rule);
        if node.board.at(self.kind.entrance()) != Piece::Empty {
            return;
        }
        node.worth = match self.kind {
            GameKind::Columns => judge::safety(&node.board, self.rule),
            GameKind::Puyo => {
                node.earned += judge::fired(chains, before);
                node.earned + judge::promise(&node.board, self.rule, self.colors)
            }
        };
        let place = beam.partition_point(|other| other.worth >= node.worth);
        if place < BEAM && (place == 0 || beam[place - 1].board != node.board) {
            beam.truncate(BEAM - 1);
            beam.insert(place, node);
        }
    }
}

/// Removes the colour at the top of a column.
fn clear_top_color(board: &mut BitBoard, col: u16) {
    if let height @ 1.. = board.stack_height(col) {
        let doomed = board.at(Cell::new(13 - height, col));
        for cell in (0..13 * 6).map(|at| Cell::new(at / 6, at % 6)) {
            if board.at(cell) == doomed {
                board.put(cell, Piece::Empty);
            }
        }
    }
}
