//! The settling phase: falling, coming in and sliding.
//!
//! ```text
//! R # B      . # B      R has slid into the cell that the wall shelters,
//! G . Y  →   G R Y      and a new gem will take its place.
//! ```

use super::design::Design;
use super::field::Field;
use super::paths::Paths;
use super::source::Refill;
use super::turn::{LevelSpawn, Travel};
use crate::{Cell, Piece};

/// Brings the field to rest. With no `refill`, nothing comes in.
pub(super) fn settle(
    field: &mut Field,
    design: &Design,
    refill: Option<Refill>,
    has_tracks: bool,
) -> (Vec<Travel>, Vec<LevelSpawn>) {
    let columns = columns_with_gaps(field);
    let paths = Paths::new(field, has_tracks);
    let mut settling =
        Settling { field, design, refill, paths, entered: Vec::new(), lowest_change: 0 };
    let (mut is_sheltered, mut waiting) = (false, Vec::new());
    for (number, chute) in design.chutes.all.iter().enumerate() {
        if chute.columns & columns != 0 {
            // Version 1 serves a column's openings from the bottom up, and later versions all in reading order.
            let waiting = (design.version > 1).then_some(&mut waiting);
            is_sheltered |= settling.drop_chute(number, chute.cells.len(), waiting);
        }
    }
    waiting.sort_unstable_by_key(|gap| design.chutes.all[gap.chute].cells[gap.top]);
    waiting.into_iter().for_each(|gap| settling.fill(gap));
    if is_sheltered {
        settling.slide();
    }
    if !design.portals.is_empty() {
        settling.paths.trim();
    }
    (settling.paths.falls, settling.paths.spawns)
}

/// A bit for each. It looks at eight cells at a time, since few are empty.
fn columns_with_gaps(field: &Field) -> u32 {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let (bytes, width) = (field.board.as_bytes(), u32::from(field.board.width()));
    let (words, rest) = bytes.as_chunks::<8>();
    let mut last = [Piece::Wall.to_byte(); 8];
    last[..rest.len()].copy_from_slice(rest);
    let mut columns = 0;
    for (start, word) in (0..).step_by(8).zip(words.iter().chain([&last])) {
        // An empty cell's byte is 0, and adding 127 to any other sets its top bit.
        let mut gaps = !(u64::from_le_bytes(*word) + 127 * EACH) & (128 * EACH);
        while gaps != 0 {
            columns |= 1 << ((start + gaps.trailing_zeros() / 8) % width);
            gaps &= gaps - 1;
        }
    }
    columns
}

struct Settling<'a, 'b> {
    field: &'a mut Field,
    design: &'a Design,
    refill: Option<Refill<'b>>,
    paths: Paths,
    /// Once sliding has begun: for each chute, how many pieces have come in.
    entered: Vec<u16>,
    /// The lowest row that has changed since the last slide.
    lowest_change: u16,
}

/// Empty places of a chute that new pieces can reach.
#[derive(Clone, Copy)]
struct Gap {
    chute: usize,
    top: usize,
    bottom: usize,
}

impl Settling<'_, '_> {
    /// Whether what is in the cell holds up what is above it. An empty cell does not.
    #[inline(always)]
    fn is_firm(&self, cell: Cell) -> bool {
        let slot = self.field.slot(cell);
        slot.over.left > 0 || !self.design.kinds.falling.has(slot.content.stack.kind)
    }

    /// Lets a chute's places before `end` fall. Its gaps are filled, or go to `waiting`. Says whether a sheltered cell is empty.
    fn drop_chute(
        &mut self,
        number: usize,
        end: usize,
        mut waiting: Option<&mut Vec<Gap>>,
    ) -> bool {
        let chute = &self.design.chutes.all[number];
        let mut is_sheltered = false;
        let mut end = end;
        while let Some(mut bottom) =
            chute.cells[..end].iter().rposition(|&at| self.field.is_empty(at))
        {
            let mut top = bottom;
            while top > 0 && !self.is_firm(chute.cells[top - 1]) {
                top -= 1;
                if !self.field.is_empty(chute.cells[top]) {
                    self.fall(number, top, bottom);
                    bottom -= 1;
                }
            }
            let gap = Gap { chute: number, top, bottom };
            match &mut waiting {
                _ if self.design.slides && (top > 0 || !chute.has_entry) => is_sheltered = true,
                Some(waiting) => waiting.push(gap),
                None => self.fill(gap),
            }
            end = top;
        }
        is_sheltered
    }

    #[inline(always)]
    fn fall(&mut self, number: usize, from: usize, to: usize) {
        let chute = &self.design.chutes.all[number];
        let id = self.field.shift(chute.cells[from], chute.cells[to]);
        self.paths.fall(id, chute, from, to);
        self.lowest_change = self.lowest_change.max(chute.cells[to].row);
    }

    fn fill(&mut self, Gap { chute: number, top, bottom }: Gap) {
        let chute = &self.design.chutes.all[number];
        let Some(refill) = &mut self.refill else { return };
        let (from, mut queued) = (chute.cells[top], self.entered.get(number).copied().unwrap_or(0));
        for place in (top..bottom + 1).rev() {
            let Some((content, color)) = refill.next(self.design, self.field, from.col) else {
                return;
            };
            let piece = self.field.add(chute.cells[place], content, Some(color));
            queued += 1;
            self.paths.spawn(LevelSpawn::of(piece, color, from, queued), chute, top, place);
            self.lowest_change = self.lowest_change.max(piece.cell.row);
        }
        if let Some(entered) = self.entered.get_mut(number) {
            *entered = queued;
        }
    }

    /// Fills the sheltered cells from up-left or up-right, the lowest and then the leftmost first.
    fn slide(&mut self) {
        let chutes = &self.design.chutes;
        self.paths.begin_sliding(self.field);
        self.entered = vec![0; chutes.all.len()];
        for spawn in &self.paths.spawns {
            self.entered[chutes.place(spawn.from).0] = spawn.queued;
        }
        let first_sheltered: Vec<usize> = (chutes.all.iter())
            .map(|chute| match chute.has_entry {
                true => chute.cells.iter().position(|&at| self.is_firm(at)).unwrap_or(usize::MAX),
                false => 0,
            })
            .collect();
        let is_sheltered = |cell| {
            let (chute, place) = chutes.place(cell);
            place >= first_sheltered[chute]
        };

        let (width, last_row) = (self.field.board.width(), self.field.board.height() - 1);
        let mut row = last_row;
        while row > 0 {
            let mut gaps = (0..width)
                .map(|col| Cell::new(row, col))
                .filter(|&cell| self.field.is_empty(cell) && is_sheltered(cell));
            let Some((from, to)) = gaps.find_map(|to| Some((self.donor(to)?, to))) else {
                row -= 1;
                continue;
            };
            self.paths.slide(self.field.shift(from, to), from, to);
            self.lowest_change = row;
            let (number, place) = chutes.place(to);
            let after = chutes.all[number].cells[place + 1..].iter();
            let drop = after.take_while(|&&cell| self.field.is_empty(cell)).count();
            if drop > 0 {
                self.fall(number, place, place + drop);
            }
            let (number, place) = chutes.place(from);
            self.drop_chute(number, place + 1, None);
            // What has come to rest may feed the row below it. A portal can empty a cell in any row.
            let has_portals = !chutes.all[number].portals.is_empty();
            row = if has_portals { last_row } else { (self.lowest_change + 1).min(last_row) };
        }
    }

    fn donor(&self, to: Cell) -> Option<Cell> {
        [to.moved((-1, -1)), to.moved((-1, 1))].into_iter().find(|&from| {
            self.field.board.contains(from)
                && !self.field.is_empty(from)
                && !self.is_firm(from)
                && self.paths.can_slide(from)
        })
    }
}
