//! Many boards, packed once to be resolved later.

use super::many::Layout;
use crate::fast::{Lanes, planes_for};
use crate::{BitBoard, Board, Result, Rule};
use fearless_simd::Level;

/// Boards of one size, up to 16×16, packed a board to each SIMD lane. It is [`resolve_many`](crate::resolve_many) taken
/// apart, for when the packing can be done beforehand, or the final boards are not wanted.
///
/// ```
/// use gemfall::{Batch, Rule};
///
/// let batch = Batch::new(&[1, 1, 1, 2,   1, 2, 1, 2], 4, 1)?;
/// assert_eq!(batch.clone().resolve(Rule::STAR), [1, 0]);
/// assert_eq!(batch.clone().resolve(Rule::CROSS), [0, 0]);
/// # Ok::<(), gemfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    layout: Layout,
    chunks: Vec<Lanes>,
}

impl Batch {
    /// Packs boards that are laid out as for [`resolve_many`](crate::resolve_many).
    pub fn new(cells: &[u8], width: u16, height: u16) -> Result<Self> {
        let layout = Layout::new(cells.len(), width, height)?;
        BitBoard::try_from(&Board::new(width, height)?)?;
        let step = Lanes::MOST * layout.size;
        let pack =
            |(start, cells)| Ok(packed(&layout, cells, planes_for(Level::new(), cells, start)?));
        let chunks =
            (0..).step_by(step).zip(cells.chunks(step)).map(pack).collect::<Result<_>>()?;
        Ok(Self { layout, chunks })
    }

    /// Resolves every board in place, and gives each one's number of links.
    pub fn resolve(&mut self, rule: Rule) -> Vec<u32> {
        let (mut spare, mut chains) = (Lanes::default(), Vec::with_capacity(self.layout.count));
        for lanes in &mut self.chunks {
            if !lanes.resolve(Level::new(), rule, &mut spare, &mut chains) {
                let mut cells = unpacked(&self.layout, lanes);
                self.layout.resolve_each(rule, &mut cells, &mut chains);
                *lanes = packed(&self.layout, &cells, 4);
            }
        }
        chains
    }

    /// The boards as they stand, in their first order.
    pub fn boards(&self) -> Vec<BitBoard> {
        let (mut boards, mut board) =
            (Vec::with_capacity(self.layout.count), self.layout.board(&[]));
        for lanes in &self.chunks {
            for cells in unpacked(&self.layout, lanes).chunks(self.layout.size) {
                board.with_slack_mut()[..cells.len()].copy_from_slice(cells);
                boards.extend(BitBoard::of(&board));
            }
        }
        boards
    }
}

fn packed(layout: &Layout, cells: &[u8], planes: usize) -> Lanes {
    let (mut lanes, mut bytes, count) =
        (Lanes::default(), cells.to_vec(), cells.len() / layout.size);
    bytes.resize(Lanes::room(count, layout.size), 0);
    lanes.pack(Level::new(), &bytes, layout.sides(), count, planes);
    lanes
}

fn unpacked(layout: &Layout, lanes: &Lanes) -> Vec<u8> {
    let mut cells = vec![0; lanes.count() * layout.size];
    lanes.unpack(Level::new(), &mut cells);
    cells
}
