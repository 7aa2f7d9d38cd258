//! Many boards, packed once to be resolved later.

use super::many::{Layout, resolve_chunk};
use crate::board::SLACK;
use crate::fast::{Chunk, Scratch, planes_for};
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
    blank: BitBoard,
    chunks: Vec<Chunk>,
}

impl Batch {
    /// Packs boards that are laid out as for [`resolve_many`](crate::resolve_many).
    pub fn new(cells: &[u8], width: u16, height: u16) -> Result<Self> {
        let (size, level) = (Layout::new(cells.len(), width, height)?.size, Level::new());
        let blank = BitBoard::try_from(&Board::new(width, height)?)?;
        let mut scratch = Scratch::new(blank, Chunk::MOST);
        let pack = |(start, cells): (usize, &[u8])| {
            let (mut chunk, planes) = (Chunk::default(), planes_for(level, cells, start)?);
            chunk.pack(
                level,
                &[cells, &[0; SLACK]].concat(),
                cells.len() / size,
                planes,
                &mut scratch,
            );
            Ok(chunk)
        };
        let chunks = (0..).step_by(Chunk::MOST * size).zip(cells.chunks(Chunk::MOST * size));
        Ok(Self { blank, chunks: chunks.map(pack).collect::<Result<_>>()? })
    }

    /// Resolves every board in place, and gives each one's number of links.
    pub fn resolve(&mut self, rule: Rule) -> Vec<u32> {
        let mut scratch = Scratch::new(self.blank, 0);
        let mut chains = Vec::with_capacity(Chunk::MOST * self.chunks.len());
        for chunk in &mut self.chunks {
            resolve_chunk(Level::new(), chunk, rule, &mut scratch, &mut chains);
        }
        chains
    }

    /// The boards as they stand, in their first order.
    pub fn boards(&self) -> Vec<BitBoard> {
        let (mut scratch, mut boards) = (Scratch::new(self.blank, 0), Vec::new());
        for chunk in &self.chunks {
            boards.extend_from_slice(scratch.take_boards(Level::new(), chunk));
        }
        boards
    }
}
