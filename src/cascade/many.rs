//! Resolving many boards in one call, from bytes to bytes.

use super::Chain;
use crate::fast::{Lanes, planes_for};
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
#[derive(Clone, Debug)]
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
        let is_small = self.width.max(self.height) <= BitBoard::MAX_SIDE;
        let most = if is_small { self.count.clamp(1, Lanes::MOST) } else { 1 };
        let mut bytes = vec![0; if is_small { Lanes::room(most, self.size) } else { self.size }];
        let (mut lanes, mut spare, mut chains) = (Lanes::default(), Lanes::default(), Vec::new());

        for first in (0..self.count).step_by(most) {
            let count = most.min(self.count - first);
            let length = count * self.size;
            fetch(first * self.size, &mut bytes[..length]);
            let planes = planes_for(level, &bytes[..length], first * self.size)?;
            chains.clear();
            if is_small {
                lanes.pack(level, &bytes, self.sides(), count, planes);
            }
            if is_small && lanes.resolve(level, rule, &mut spare, &mut chains) {
                lanes.unpack(level, &mut bytes);
            } else {
                self.resolve_each(rule, &mut bytes[..length], &mut chains);
            }
            deliver(first, &bytes[..length], &chains);
        }
        Ok(())
    }

    pub(super) fn sides(&self) -> (usize, usize) {
        (self.width.into(), self.height.into())
    }

    pub(super) fn board(&self, cells: &[u8]) -> Board {
        Board::from_parts(self.width, self.height, Board::USUAL_VISIBLE_ROWS, cells)
    }

    /// A board at a time, for a size or a rule that lanes cannot take.
    pub(super) fn resolve_each(&self, rule: Rule, cells: &mut [u8], chains: &mut Vec<u32>) {
        for cells in cells.chunks_mut(self.size) {
            let (mut board, mut chain) = (self.board(cells), Chain::default());
            board.run(rule, &mut chain, usize::MAX, &mut drop);
            chains.push(chain.links);
            cells.copy_from_slice(board.as_bytes());
        }
    }
}
