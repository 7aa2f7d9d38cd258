//! Random levels, and a picture of a game that is kept up from its turns' data alone.

use gemfall::level::*;
use gemfall::{Board, Cell, Color, Piece};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

/// Level files of any shape, with any of the blockers. Some cannot be dealt.
pub fn level_files() -> impl Strategy<Value = Value> {
    let rules = ["line", "star", "cross", "both", "line+cross:3", "star:4", "cross:5", "line:2"];
    let colors =
        select(vec![json!("RGB"), json!("RGBYP"), json!({ "R": 5, "W": 1, "C": 2.5, "O": 2 })]);
    let extras = select(vec!["", "_", "#", "=~", "_#=~@*Rjs", "~~~==sss", "._#~"]);
    let cells = (3..=10usize, 2..=10usize, extras).prop_flat_map(|(width, height, extras)| {
        let signs: Vec<char> =
            "?".repeat(4 + 2 * extras.len()).chars().chain(extras.chars()).collect();
        prop::collection::vec(prop::collection::vec((select(signs), 0..15usize), width), height)
    });
    (cells, select(rules.to_vec()), colors, select(vec!["slide", "down"]), 0..5).prop_map(
        |(cells, rule, colors, gravity, refill)| {
            let rows = |sign: &dyn Fn(char, usize) -> char| -> Vec<String> {
                cells.iter().map(|row| row.iter().map(|&(one, luck)| sign(one, luck)).collect()).collect()
            };
            let digit = |is_here: bool, luck: usize| if is_here { b"123"[luck % 3].into() } else { '.' };
            let layout = rows(&|sign, _| if "=~js".contains(sign) { '?' } else { sign });
            let mut specials = Vec::new();
            for (row, signs) in cells.iter().enumerate() {
                for (col, &(sign, luck)) in signs.iter().enumerate() {
                    let kind = ["row", "column", "diagonal", "antidiagonal", "bomb"][luck % 5];
                    if sign == 's' || sign == '~' && luck < 3 {
                        specials.push(json!({ "cell": [row, col], "kind": kind }));
                    }
                }
            }
            json!({
                "rule": rule, "colors": colors, "gravity": gravity, "specials": specials,
                "refill": refill > 0 && !layout.concat().contains('.'), "layout": layout,
                "crates": rows(&|sign, luck| digit(sign == '=', luck)),
                "ice": rows(&|sign, luck| digit(sign == '~', luck)),
                "jelly": rows(&|sign, luck| digit(sign == 'j' || luck > 12 && !"#_".contains(sign), luck)),
                "goals": [{ "kind": "score", "count": 200_000 }, { "kind": "collect", "color": "R", "count": 1 }],
            })
        },
    )
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub pieces: BTreeMap<Cell, (u32, PieceKind, Option<Color>)>,
    pub layers: BTreeMap<(Cell, u8), u8>,
    /// The holes and the walls.
    pub fixed: BTreeMap<Cell, char>,
    size: (u16, u16),
}

impl Picture {
    pub fn of(game: &LevelGame) -> Self {
        let signs = (0..).zip(game.rows()).flat_map(|(row, signs)| {
            (0..)
                .zip(signs.chars())
                .map(|(col, sign)| (Cell::new(row, col), sign))
                .collect::<Vec<_>>()
        });
        Self {
            pieces: game
                .pieces()
                .iter()
                .map(|one| (one.cell, (one.id, one.kind, one.color)))
                .collect(),
            layers: game
                .layers()
                .iter()
                .map(|one| ((one.cell, one.kind as u8), one.left))
                .collect(),
            fixed: signs.filter(|(_, sign)| "#_".contains(*sign)).collect(),
            size: (game.level().width(), game.level().height()),
        }
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size.0, self.size.1).unwrap();
        for (&cell, piece) in &self.pieces {
            board.set(cell, piece.2.map_or(Piece::Nuisance, Piece::Gem)).unwrap();
        }
        board
    }

    pub fn has(&self, cell: Cell, kind: LayerKind) -> bool {
        self.layers.contains_key(&(cell, kind as u8))
    }

    fn is_firm(&self, cell: Cell) -> bool {
        self.fixed.get(&cell) == Some(&'#')
            || self.has(cell, LayerKind::Ice)
            || self.has(cell, LayerKind::Crate)
    }

    fn put(&mut self, cell: Cell, piece: (u32, PieceKind, Option<Color>)) {
        assert!(!self.fixed.contains_key(&cell) && !self.is_firm(cell), "{cell} is blocked");
        assert_eq!(self.pieces.insert(cell, piece), None, "{cell} is taken");
    }

    pub fn travel(&mut self, travels: &[Travel]) {
        let lifted: Vec<_> =
            travels.iter().map(|one| self.pieces.remove(&one.from).unwrap()).collect();
        for (travel, piece) in travels.iter().zip(lifted) {
            assert!(piece.0 == travel.id && !self.is_firm(travel.from));
            self.put(travel.to, piece);
        }
    }

    /// All of a step that comes before anything falls. `ids` is every id so far.
    pub fn strike(&mut self, step: &LevelStep, ids: &mut BTreeSet<u32>) {
        for one in &step.converted {
            assert_eq!(
                self.pieces.insert(one.cell, (one.id, one.kind, one.color)).unwrap().0,
                one.id
            );
        }
        assert_eq!(step.taken.iter().map(|one| one.cell).collect::<Vec<_>>(), step.removed);
        for one in &step.taken {
            assert!(!self.is_firm(one.cell));
            assert_eq!(self.pieces.remove(&one.cell), Some((one.id, one.kind, one.color)));
        }
        for one in &step.peeled {
            assert_eq!(
                self.layers.insert((one.cell, one.kind as u8), one.left),
                Some(one.left + 1)
            );
        }
        self.layers.retain(|_, left| *left > 0);
        for one in &step.created {
            assert!(ids.insert(one.id) && step.removed.contains(&one.cell));
            self.put(one.cell, (one.id, one.kind, one.color));
        }
    }

    pub fn fall(&mut self, step: &LevelStep, ids: &mut BTreeSet<u32>) {
        step.falls.iter().for_each(|one| self.check_path(one.from, &one.via, one.to));
        self.travel(&step.falls);
        for one in &step.spawns {
            self.check_path(one.from, &one.via, one.to);
            assert!(ids.insert(one.id));
            self.put(one.to, (one.id, PieceKind::Gem, Some(one.color)));
        }
    }

    /// Each leg goes straight or aslant down, through nothing firm.
    fn check_path(&self, mut at: Cell, via: &[Cell], to: Cell) {
        for &corner in via.iter().chain([&to]) {
            let sideways = corner.col.cmp(&at.col) as i16;
            while at.row < corner.row {
                at = Cell::new(at.row + 1, at.col.wrapping_add_signed(sideways));
                assert!(!self.is_firm(at) && (sideways == 0 || !self.fixed.contains_key(&at)));
            }
            assert_eq!(at, corner);
        }
    }

    /// Gravity as it is defined, one cell at a time. Gives the id in each cell, with 0 for a new gem.
    pub fn settled(&self, slides: bool, refill: bool) -> BTreeMap<Cell, u32> {
        let mut ids: BTreeMap<Cell, u32> =
            self.pieces.iter().map(|(&cell, one)| (cell, one.0)).collect();
        let (width, height) = self.size;
        let above = |cell: Cell| (0..cell.row).rev().map(move |row| Cell::new(row, cell.col));
        loop {
            let cells =
                (0..height).rev().flat_map(|row| (0..width).map(move |col| Cell::new(row, col)));
            let is_open = |cell: &Cell| !self.fixed.contains_key(cell) && !self.is_firm(*cell);
            let empty: Vec<_> =
                cells.filter(|cell| is_open(cell) && !ids.contains_key(cell)).collect();
            let straight = empty.iter().find_map(|&to| {
                match above(to).find(|&cell| self.is_firm(cell) || ids.contains_key(&cell)) {
                    Some(from) if !self.is_firm(from) => Some((Some(from), to)),
                    roof => (refill && (roof.is_none() || !slides)).then_some((None, to)),
                }
            });
            let aslant = || {
                let mut sheltered =
                    empty.iter().filter(|&&to| slides && above(to).any(|at| self.is_firm(at)));
                sheltered.find_map(|&to| {
                    let donors =
                        [to.col.wrapping_sub(1), to.col + 1].map(|col| Cell::new(to.row - 1, col));
                    let from = donors
                        .into_iter()
                        .find(|&at| ids.contains_key(&at) && !self.is_firm(at))?;
                    Some((Some(from), to))
                })
            };
            let Some((from, to)) = straight.or_else(aslant) else { return ids };
            let id = from.map_or(0, |from| ids.remove(&from).unwrap());
            ids.insert(to, id);
        }
    }
}
