//! The keys that say where pieces go: `entries`, `exits`, `portals` and `belts`.

use super::super::cell_set::CellSet;
use super::super::chutes::Portal;
use super::super::field::Field;
use super::super::kinds::{KindId, Kinds};
use super::layout::{MAX_CELLS, cell};
use crate::notation::keyed::{Node, Object};
use crate::{Cell, Fault, Result};

pub(super) struct Routes {
    pub entries: Option<Vec<Cell>>,
    pub exits: Vec<Cell>,
    /// In the file's order.
    pub portals: Vec<Portal>,
    pub belts: Vec<Vec<Cell>>,
}

/// Reads cells of one sort, of which no two may be the same.
struct Cells<'a> {
    field: &'a Field,
    kinds: &'a Kinds,
    key: &'static str,
    seen: CellSet,
}

impl Cells<'_> {
    fn one(&mut self, node: &Node) -> Result<Cell> {
        let (field, cell) = (self.field, cell(node)?);
        let is_held = || field.is_iced(cell) || field.kind_id(cell) == KindId::CRATE;
        let fault = if !field.board.contains(cell) {
            Fault::OffLayout
        } else if !field.is_floor(cell) || self.key == "belts" && is_held() {
            let sign = Some(field.sign(self.kinds, cell)).filter(|&sign| sign != '.');
            Fault::Misplaced { layer: self.key, sign: sign.unwrap_or('?') }
        } else if !self.seen.insert(cell) {
            Fault::Repeated
        } else {
            return Ok(cell);
        };
        Err(fault.in_cell(&node.key, cell))
    }

    fn list(&mut self, node: &Node, least: usize) -> Result<Vec<Cell>> {
        node.list(least, MAX_CELLS)?.iter().map(|node| self.one(node)).collect()
    }
}

pub(super) fn read(file: &Object, field: &Field, kinds: &Kinds) -> Result<Routes> {
    let cells = |key| Cells { field, kinds, key, seen: CellSet::default() };
    let (mut starts, mut ends, mut portals) = (cells("portals"), cells("portals"), Vec::new());
    for node in file.list("portals", MAX_CELLS)? {
        let portal = node.object(&["from", "to"])?;
        portals.push(Portal {
            from: starts.one(portal.need("from")?)?,
            to: ends.one(portal.need("to")?)?,
        });
    }
    let mut entries = file.read("entries", |node| cells("entries").list(node, 0))?;
    for (number, &entry) in entries.iter().flatten().enumerate() {
        if !ends.seen.insert(entry) {
            return Err(Fault::EntryOnPortal.in_cell(format!("entries[{number}]"), entry));
        }
    }
    let mut exits = file.read("exits", |node| cells("exits").list(node, 0))?.unwrap_or_default();
    entries.iter_mut().chain([&mut exits]).for_each(|cells| cells.sort_unstable());
    let (mut riders, belts) = (cells("belts"), file.list("belts", MAX_CELLS)?);
    let belts = belts.iter().map(|belt| riders.list(belt, 2)).collect::<Result<_>>()?;
    Ok(Routes { entries, exits, portals, belts })
}
