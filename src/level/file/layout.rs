//! The keys that say what is in each cell: the layout, the layers and the specials.

use super::super::field::{Field, MAX_SIDE};
use super::super::{LayerKind, PieceKind};
use crate::error::excerpt;
use crate::notation::keyed::{Node, Object};
use crate::{Board, Cell, Fault, Piece, Result};

const SIDE: usize = MAX_SIDE as usize;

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
pub(super) fn read(file: &Object, refill: bool) -> Result<(Field, Vec<Cell>)> {
    let layout = Grid::read(file.need("layout")?, None)?;
    let mut field = pieces(&layout, refill)?;
    let sign = |field: &Field, cell| match field.sign(cell) {
        '.' => layout.at(cell),
        sign => sign,
    };
    let has_gem = |field: &Field, cell| sign(field, cell) == '?' || field.color(cell).is_some();

    // Crates first, as the others ask whether there is one.
    for kind in [LayerKind::Crate, LayerKind::Ice, LayerKind::Jelly] {
        let layer = kind.key();
        let Some(node) = file.get(layer) else { continue };
        let digits = Grid::read(node, Some(&field.board))?;
        for cell in field.board.cells().filter(|&cell| !matches!(digits.at(cell), '.' | '0')) {
            let refusal = || stray(digits.at(cell), "0 to 9 and .").in_cell(layer, cell);
            let count = digits.at(cell).to_digit(10).ok_or_else(refusal)?;
            let fits = match kind {
                LayerKind::Crate => layout.at(cell) == '?',
                LayerKind::Ice => has_gem(&field, cell),
                LayerKind::Jelly => field.is_floor(cell),
            };
            if !fits {
                let sign = sign(&field, cell);
                return Err(Fault::Misplaced { layer, sign }.in_cell(layer, cell));
            }
            field.slot_mut(cell).layers[kind as usize] = count as u8;
            if kind == LayerKind::Crate {
                field.board.put(cell, Piece::Wall);
            }
        }
    }

    for node in file.read("specials", |node| node.list(0, SIDE * SIDE))?.unwrap_or_default() {
        let (cell, kind) = special(&node)?;
        let fault = if !field.board.contains(cell) {
            Fault::OffLayout
        } else if !has_gem(&field, cell) {
            Fault::Misplaced { layer: "specials", sign: sign(&field, cell) }
        } else if std::mem::replace(&mut field.slot_mut(cell).kind, kind).is_special() {
            Fault::Repeated
        } else {
            continue;
        };
        return Err(fault.in_cell(node.key, cell));
    }
    let dealt = field.board.cells().filter(|&cell| sign(&field, cell) == '?').collect();
    Ok((field, dealt))
}

fn pieces(layout: &Grid, refill: bool) -> Result<Field> {
    let mut field = Field::new(Board::new(layout.0[0].len() as u16, layout.0.len() as u16)?);
    for cell in field.board.cells() {
        let sign = layout.at(cell);
        let (piece, kind) = match sign {
            '?' => continue,
            '.' if refill => return Err(Fault::EmptyWithRefill.in_cell("layout", cell)),
            '_' => (Some(Piece::Wall), PieceKind::Gem),
            '*' => (Some(Piece::Nuisance), PieceKind::Prism),
            '@' => (Some(Piece::Nuisance), PieceKind::Nuisance),
            _ => (Piece::from_letter(sign.to_ascii_uppercase()), PieceKind::Gem),
        };
        let refusal = || stray(sign, "? R G B Y P O C W * @ # _ .").in_cell("layout", cell);
        field.board.put(cell, piece.ok_or_else(refusal)?);
        let slot = field.slot_mut(cell);
        (slot.kind, slot.is_hole) = (kind, sign == '_');
    }
    Ok(field)
}

fn special(node: &Node) -> Result<(Cell, PieceKind)> {
    let special = node.object(&["cell", "kind"])?;
    let place = special.need("cell")?;
    let parts = place.list(2, 2).map_err(|_| place.wrong("[row, column]"))?;
    let [row, col] = [&parts[0], &parts[1]].map(|part| part.whole(0, u16::MAX.into()));
    let known = |name: &str| PieceKind::special_named(name).filter(|&at| at != PieceKind::Prism);
    let expected = "row, column, diagonal, antidiagonal or bomb (a prism is * in the layout)";
    Ok((Cell::new(row? as u16, col? as u16), special.need("kind")?.named(expected, known)?))
}
