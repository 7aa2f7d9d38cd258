//! The phase that follows a swap's steps: belts move, blocks spread and fuses burn.

use super::field::Content;
use super::kinds::KindSet;
use super::play::Play;
use super::step::Trigger;
use super::turn::{LevelEnding, LevelStep, Travel};
use crate::Cell;
use crate::board::SIDES;

impl Play<'_> {
    /// `last_old_id` is that of the newest piece before the swap.
    pub fn end_turn(&mut self, last_old_id: u32) {
        if !self.design.belts.is_empty() && !self.now.meets_goals(self.design) {
            self.move_belts();
            self.settle_alone();
            self.cascade(Trigger::Board(None));
        }
        let has_more = self.design.has_fuses || !self.design.spreading.is_empty();
        if !has_more || self.now.meets_goals(self.design) {
            return;
        }
        for &kinds in &self.design.spreading {
            if !kinds.overlaps(self.damaged) {
                self.spread(kinds);
            }
        }
        if self.design.has_fuses {
            self.burn_fuses(last_old_id);
        }
    }

    fn move_belts(&mut self) {
        let (field, mut falls) = (&mut self.now.field, Vec::new());
        for belt in &self.design.belts {
            for (&from, &to) in belt.iter().zip(belt.iter().cycle().skip(1)) {
                if !field.is_empty(from) {
                    let track = Vec::from_iter(self.has_tracks.then_some((to.row, to.col, 1)));
                    falls.push(Travel {
                        track,
                        ..Travel::straight(field.content(from).id, from, to)
                    });
                }
            }
            belt[1..].iter().for_each(|&cell| field.exchange(belt[0], cell));
        }
        if !falls.is_empty() {
            self.record(LevelStep { falls, ..LevelStep::default() });
        }
    }

    /// A step that is no link, if anything falls or comes in.
    pub fn settle_alone(&mut self) {
        let mut step = LevelStep::default();
        self.settle(&mut step);
        if !step.falls.is_empty() || !step.spawns.is_empty() {
            self.record(step);
        }
    }

    fn spread(&mut self, kinds: KindSet) {
        let (field, random) = (&mut self.now.field, &mut self.now.random);
        let beside = |cell: Cell| {
            SIDES
                .into_iter()
                .map(move |side| cell.moved(side))
                .filter(|&at| field.board.contains(at))
        };
        let mut gems: Vec<_> =
            field.blocks(kinds).flat_map(beside).filter(|&at| field.is_plain_gem(at)).collect();
        gems.sort_unstable();
        gems.dedup();
        if gems.is_empty() {
            return;
        }
        let cell = random.pick(&gems);
        let neighbours = beside(cell).map(|at| field.kind_id(at)).filter(|&id| kinds.has(id));
        let block =
            Content::block(&self.design.kinds[random.pick(&neighbours.collect::<Vec<_>>())]);
        let (taken, created) = (vec![field.piece_in(cell)], vec![field.add(cell, block, None)]);
        self.record(LevelStep { taken, created, ..LevelStep::default() });
    }

    fn burn_fuses(&mut self, last_old_id: u32) {
        let field = &mut self.now.field;
        let old = field.find(|content| content.fuse.is_some() && content.id <= last_old_id);
        for cell in old.collect::<Vec<_>>() {
            let fuse = &mut field.slot_mut(cell).content.fuse;
            *fuse = fuse.map(|left| left.saturating_sub(1));
            if *fuse == Some(0) {
                self.now.ending = Some(LevelEnding::Fuse);
            }
            self.turn.fuses.push(field.piece_in(cell));
        }
    }
}
