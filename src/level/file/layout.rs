//! The keys that say what is in each cell: the layout, the layers, the specials and the fuses.

use super::super::field::{Content, Field, MAX_SIDE, Stack};
use super::super::kinds::{KindId, Kinds};
use super::super::piece::{LAYERS, LayerKind, PieceKind};
use crate::error::excerpt;
use crate::notation::keyed::{Node, Object};
use crate::{Board, Cell, Fault, Piece, Result};

const SIDE: usize = MAX_SIDE as usize;
pub(super) const MAX_CELLS: usize = SIDE * SIDE;

/// A sign for each cell.
struct Grid(Vec<Vec<char>>);

impl Grid {
    /// It must have the size of `layout`, or with none be a rectangle.
    fn read(node: &Node, layout: Option<&Board>) -> Result<Self> {
        let rows = node.list(1, SIDE)?;
        let expected = layout.map_or(rows.len(), |board| board.height().into());
        if rows.len() != expected {
            return Err(Fault::WrongHeight { found: rows.len(), expected }.at(&node.key));
        }
        let signs = |row: &Node| row.named("a string", |text| Some(text.chars().collect()));
        let grid: Vec<Vec<char>> = rows.iter().map(signs).collect::<Result<_>>()?;
        let expected = layout.map_or(grid[0].len(), |board| board.width().into());
        if !(1..=SIDE).contains(&expected) {
            let fault = Fault::WrongLength { min: 1, max: SIDE, found: expected };
            return Err(fault.at(&rows[0].key));
        }
        match grid.iter().position(|row| row.len() != expected) {
            None => Ok(Self(grid)),
            Some(row) => Err(Fault::Ragged { row, found: grid[row].len(), expected }.at(&node.key)),
        }
    }

    fn at(&self, cell: Cell) -> char {
        self.0[usize::from(cell.row)][usize::from(cell.col)]
    }
}

fn stray(sign: char, known: &'static str) -> Fault {
    Fault::StraySign { text: excerpt(&sign.to_string()), known }
}

/// The field, and the cells that get a dealt gem.
pub(super) fn read(file: &Object, kinds: &Kinds) -> Result<(Field, Vec<Cell>)> {
    let layout = Grid::read(file.need("layout")?, None)?;
    let mut field = pieces(&layout, kinds)?;
    let sign = |field: &Field, cell| match field.sign(kinds, cell) {
        '.' => layout.at(cell),
        sign => sign,
    };
    let has_gem = |field: &Field, cell| sign(field, cell) == '?' || field.color(cell).is_some();

    // Crates first, as the others ask whether there is one.
    for (made_of, layer, kind) in LAYERS.into_iter().rev() {
        let Some(node) = file.get(layer) else { continue };
        let digits = Grid::read(node, Some(&field.board))?;
        for cell in field.board.cells().filter(|&cell| !matches!(digits.at(cell), '.' | '0')) {
            let refusal = || stray(digits.at(cell), "0 to 9 and .").in_cell(layer, cell);
            let stack =
                Stack { kind, left: digits.at(cell).to_digit(10).ok_or_else(refusal)? as u8 };
            match made_of {
                LayerKind::Jelly if field.is_floor(cell) => field.slot_mut(cell).under = stack,
                LayerKind::Ice if has_gem(&field, cell) => field.slot_mut(cell).over = stack,
                LayerKind::Crate if layout.at(cell) == '?' => {
                    field.slot_mut(cell).content.stack = stack;
                    field.board.put(cell, Piece::Wall);
                }
                _ => {
                    return Err(
                        Fault::Misplaced { layer, sign: sign(&field, cell) }.in_cell(layer, cell)
                    );
                }
            }
        }
    }

    for (layer, detail) in [("specials", "kind"), ("fuses", "moves")] {
        for node in file.list(layer, MAX_CELLS)? {
            let entry = node.object(&["cell", detail])?;
            let (cell, detail) = (cell(entry.need("cell")?)?, entry.need(detail)?);
            let refusal = |fault: Fault| Err(fault.in_cell(&node.key, cell));
            if !field.board.contains(cell) {
                return refusal(Fault::OffLayout);
            }
            if !has_gem(&field, cell) {
                return refusal(Fault::Misplaced { layer, sign: sign(&field, cell) });
            }
            let gem = &mut field.slot_mut(cell).content;
            let is_repeated = match layer {
                "specials" => std::mem::replace(&mut gem.kind, special(detail)?).is_special(),
                _ => gem.fuse.replace(fuse(detail)?).is_some(),
            };
            if is_repeated {
                return refusal(Fault::Repeated);
            }
        }
    }
    let dealt = field.board.cells().filter(|&cell| sign(&field, cell) == '?').collect();
    Ok((field, dealt))
}

fn pieces(layout: &Grid, kinds: &Kinds) -> Result<Field> {
    let mut field = Field::new(Board::new(layout.0[0].len() as u16, layout.0.len() as u16)?);
    let of = |kind, id| Content { stack: Stack { kind: id, left: 0 }, ..Content::gem(kind) };
    for cell in field.board.cells() {
        let sign = layout.at(cell);
        let (piece, content) = match (sign, kinds.signed(sign)) {
            ('?', _) => continue,
            ('_', _) => (Some(Piece::Wall), of(PieceKind::Gem, KindId::HOLE)),
            ('#', _) => (Some(Piece::Wall), of(PieceKind::Gem, KindId::WALL)),
            ('@', _) => (Some(Piece::Nuisance), of(PieceKind::Nuisance, KindId::NUISANCE)),
            ('*', _) => (Some(Piece::Nuisance), Content::gem(PieceKind::Prism)),
            (_, Some(kind)) => (Some(Piece::Nuisance), Content::block(kind)),
            _ => (Piece::from_letter(sign.to_ascii_uppercase()), Content::default()),
        };
        let known = "? R G B Y P O C W * @ # _ . and the signs in kinds.";
        field.board.put(cell, piece.ok_or_else(|| stray(sign, known).in_cell("layout", cell))?);
        field.slot_mut(cell).content = content;
    }
    Ok(field)
}

pub(super) fn cell(node: &Node) -> Result<Cell> {
    let parts = node.list(2, 2).map_err(|_| node.wrong("[row, column]"))?;
    let [row, col] = [&parts[0], &parts[1]].map(|part| part.whole(0, u16::MAX.into()));
    Ok(Cell::new(row? as u16, col? as u16))
}

fn special(node: &Node) -> Result<PieceKind> {
    let expected = "row, column, diagonal, antidiagonal or bomb (a prism is * in the layout)";
    node.named(expected, |name| PieceKind::special_named(name).filter(|kind| kind.has_color()))
}

pub(super) fn fuse(node: &Node) -> Result<u16> {
    Ok(node.whole(1, u16::MAX.into())? as u16)
}
