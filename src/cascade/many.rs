//! Resolving many boards in one call, from bytes to bytes.

use super::Chain;
use crate::board::SLACK;
use crate::fast::{Chunk, Scratch, planes_for};
use crate::{BitBoard, Board, Error, Result, Rule};
use fearless_simd::Level;

/// What [`resolve_many`] gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Resolved {
    /// Each board's number of links.
    pub chains: Vec<u32>,
    /// The still boards, laid out as they were given.
    pub cells: Vec<u8>,
}

/// Resolves boards of one size that lie end to end in `cells`, [a byte a cell](crate::Piece::to_byte), top row first.
///
/// ```
/// use gemfall::{Rule, resolve_many};
///
/// let two_boards = [1, 1, 1, 2,   1, 2, 1, 2];
/// let resolved = resolve_many(&two_boards, 4, 1, Rule::STAR)?;
/// assert_eq!(resolved.chains, [1, 0]);
/// assert_eq!(resolved.cells, [0, 0, 0, 2,   1, 2, 1, 2]);
/// # Ok::<(), gemfall::Error>(())
/// ```
pub fn resolve_many(cells: &[u8], width: u16, height: u16, rule: Rule) -> Result<Resolved> {
    resolve_many_on(Level::new(), cells, width, height, rule)
}

pub(crate) fn resolve_many_on(
    level: Level,
    cells: &[u8],
    width: u16,
    height: u16,
    rule: Rule,
) -> Result<Resolved> {
    let layout = Layout::new(cells.len(), width, height)?;
    let mut resolved = Resolved {
        chains: Vec::with_capacity(layout.count),
        cells: Vec::with_capacity(cells.len()),
    };
    layout.resolve(
        level,
        rule,
        &|start, window| window.copy_from_slice(&cells[start..][..window.len()]),
        &mut |_, cells, chains| {
            resolved.cells.extend_from_slice(cells);
            resolved.chains.extend_from_slice(chains);
        },
    )?;
    Ok(resolved)
}

/// Fills a window with the caller's cells from an index on.
type Fetch<'a> = &'a dyn Fn(usize, &mut [u8]);
/// Takes the number of a window's first board, and its final cells and links.
type Deliver<'a> = &'a mut dyn FnMut(usize, &[u8], &[u32]);

/// How a run of cells divides into boards.
pub(crate) struct Layout {
    width: u16,
    height: u16,
    /// The cells of one board.
    pub size: usize,
    pub count: usize,
}

impl Layout {
    pub fn new(length: usize, width: u16, height: u16) -> Result<Self> {
        let size = Board::checked_size(width, height)?;
        if !length.is_multiple_of(size) {
            return Err(Error::PartialBoard { length, width, height });
        }
        Ok(Self { width, height, size, count: length / size })
    }

    /// Works on a window of boards at a time, so that they stay in the cache and wasm memory stays small.
    pub fn resolve(&self, level: Level, rule: Rule, fetch: Fetch, deliver: Deliver) -> Result<()> {
        let blank = BitBoard::blank(self.width, self.height, Board::USUAL_VISIBLE_ROWS);
        let most = if blank.is_some() { self.count.clamp(1, Chunk::MOST) } else { 1 };
        let mut packed = blank.map(|blank| (Chunk::default(), Scratch::new(blank, most)));
        let (mut bytes, mut chains) = (vec![0; most * self.size + SLACK], Vec::new());

        for first in (0..self.count).step_by(most) {
            let count = most.min(self.count - first);
            let cells = &mut bytes[..count * self.size];
            fetch(first * self.size, cells);
            let planes = planes_for(level, cells, first * self.size)?;
            chains.clear();
            if let Some((chunk, scratch)) = &mut packed {
                chunk.pack(level, &bytes, count, planes, scratch);
                resolve_chunk(level, chunk, rule, scratch, &mut chains);
                BitBoard::unpack_all(level, scratch.take_boards(level, chunk), &mut bytes);
            } else {
                let mut board =
                    Board::from_parts(self.width, self.height, Board::USUAL_VISIBLE_ROWS, cells);
                let mut chain = Chain::default();
                board.run(rule, &mut chain, usize::MAX, &mut drop);
                chains.push(chain.links);
                cells.copy_from_slice(board.as_bytes());
            }
            deliver(first, &bytes[..count * self.size], &chains);
        }
        Ok(())
    }
}

/// In lanes if the rule is tuned, and else a board at a time.
pub(super) fn resolve_chunk(
    level: Level,
    chunk: &mut Chunk,
    rule: Rule,
    scratch: &mut Scratch,
    chains: &mut Vec<u32>,
) {
    if !chunk.resolve(level, rule, scratch, chains) {
        chains
            .extend(scratch.take_boards(level, chunk).iter_mut().map(|board| board.resolve(rule)));
        scratch.put_boards(level, chunk);
    }
}
