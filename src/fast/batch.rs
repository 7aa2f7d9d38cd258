//! Resolving many boards in one call.

use super::lanes::{CHUNK, Lanes, Stream};
use super::{BitBoard, Tuned};
use crate::board::SLACK;
use crate::{Board, Error, Piece, Result, Rule};
use fearless_simd::{Level, dispatch, prelude::*, u8x16};

/// What [`resolve_many`] gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Resolved {
    /// Each board's number of links.
    pub chains: Vec<u32>,
    /// The still boards, laid out as they were given.
    pub cells: Vec<u8>,
}

/// Resolves boards of one size that lie end to end in `cells`, [a byte a cell](Piece::to_byte), top row first.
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

pub(super) fn resolve_many_on(
    level: Level,
    cells: &[u8],
    width: u16,
    height: u16,
    rule: Rule,
) -> Result<Resolved> {
    let shape = Shape::new(cells.len(), width, height)?;
    let mut resolved = Resolved {
        chains: Vec::with_capacity(shape.count),
        cells: Vec::with_capacity(cells.len()),
    };
    shape.resolve(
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

/// Boards of one size, up to 16×16, packed a board to each SIMD lane. It is [`resolve_many`] taken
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
    chunks: Vec<Lanes>,
}

impl Batch {
    /// Packs boards that are laid out as for [`resolve_many`].
    pub fn new(cells: &[u8], width: u16, height: u16) -> Result<Self> {
        let shape = Shape::new(cells.len(), width, height)?;
        let blank = BitBoard::try_from(&Board::new(width, height)?)?;
        let mut boards = vec![blank; CHUNK];
        let chunks = (0..).step_by(CHUNK * shape.size).zip(cells.chunks(CHUNK * shape.size)).map(
            |(start, cells)| {
                let mut lanes = Lanes::default();
                let planes = check(Level::new(), cells, start)?;
                pack(
                    Level::new(),
                    &[cells, &[0; SLACK]].concat(),
                    planes,
                    &mut boards,
                    cells.len() / shape.size,
                    &mut lanes,
                );
                Ok(lanes)
            },
        );
        Ok(Self { blank, chunks: chunks.collect::<Result<_>>()? })
    }

    /// Resolves every board in place, and gives each one's number of links.
    pub fn resolve(&mut self, rule: Rule) -> Vec<u32> {
        let (mut spare, mut chains) = (Vec::new(), Vec::with_capacity(CHUNK * self.chunks.len()));
        for lanes in &mut self.chunks {
            resolve(Level::new(), lanes, self.blank, rule, &mut spare, &mut chains);
        }
        chains
    }

    /// The boards as they stand, in their first order.
    pub fn boards(&self) -> Vec<BitBoard> {
        let mut boards = vec![self.blank; self.chunks.iter().map(Lanes::count).sum()];
        self.chunks
            .iter()
            .zip(boards.chunks_mut(CHUNK))
            .for_each(|(lanes, boards)| lanes.drain(Level::new(), boards));
        boards
    }
}

fn pack(
    level: Level,
    bytes: &[u8],
    planes: usize,
    boards: &mut [BitBoard],
    count: usize,
    lanes: &mut Lanes,
) {
    BitBoard::pack_all(level, &mut boards[..count], bytes);
    lanes.fill(level, boards, count, planes);
}

fn resolve(
    level: Level,
    lanes: &mut Lanes,
    blank: BitBoard,
    rule: Rule,
    spare: &mut Vec<Stream>,
    chains: &mut Vec<u32>,
) {
    if let Some(tuned) = Tuned::of(rule, blank.visible_rows) {
        return lanes.resolve(level, tuned, spare, chains);
    }
    let (mut boards, count) = (vec![blank; CHUNK], lanes.count());
    lanes.drain(level, &mut boards);
    chains.extend(boards[..count].iter_mut().map(|board| board.resolve(rule)));
    lanes.fill(level, &boards, count, 4);
}

/// Fills a window with the caller's cells from an index on.
type Fetch<'a> = &'a dyn Fn(usize, &mut [u8]);
/// Takes the number of a window's first board, and its final cells and links.
type Deliver<'a> = &'a mut dyn FnMut(usize, &[u8], &[u32]);

/// How a run of cells divides into boards.
pub(crate) struct Shape {
    width: u16,
    height: u16,
    /// The cells of one board.
    pub size: usize,
    pub count: usize,
}

impl Shape {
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
        let most = if blank.is_some() { self.count.clamp(1, CHUNK) } else { 1 };
        let mut boards = blank.map_or(Vec::new(), |blank| vec![blank; most.next_multiple_of(8)]);
        let mut bytes = vec![0; most * self.size + SLACK];
        let (mut lanes, mut spare, mut chains) = (Lanes::default(), Vec::new(), Vec::new());

        for first in (0..self.count).step_by(most) {
            let count = most.min(self.count - first);
            let cells = &mut bytes[..count * self.size];
            fetch(first * self.size, cells);
            let planes = check(level, cells, first * self.size)?;
            chains.clear();
            if let Some(blank) = blank {
                pack(level, &bytes, planes, &mut boards, count, &mut lanes);
                resolve(level, &mut lanes, blank, rule, &mut spare, &mut chains);
                lanes.drain(level, &mut boards);
                BitBoard::unpack_all(level, &boards[..count], &mut bytes);
            } else {
                let mut board =
                    Board::from_parts(self.width, self.height, Board::USUAL_VISIBLE_ROWS, cells);
                chains.push(std::iter::from_fn(|| board.step(rule)).map(|step| step.chain).sum());
                cells.copy_from_slice(board.as_bytes());
            }
            deliver(first, &bytes[..count * self.size], &chains);
        }
        Ok(())
    }
}

/// How many planes these cells need, if they are all cells.
fn check(level: Level, cells: &[u8], offset: usize) -> Result<usize> {
    let last = Piece::Wall.to_byte();
    match dispatch!(level, simd => highest(simd, cells)) {
        ..8 => Ok(3),
        highest if highest <= last => Ok(4),
        _ => {
            let at = cells.iter().position(|&byte| byte > last).unwrap_or(0);
            Err(Error::BadByte { index: offset + at, byte: cells[at] })
        }
    }
}

#[inline(always)]
fn highest<S: Simd>(simd: S, bytes: &[u8]) -> u8 {
    let (chunks, rest) = bytes.as_chunks::<16>();
    let mut highest = u8x16::splat(simd, rest.iter().copied().max().unwrap_or(0));
    for &chunk in chunks {
        highest = highest.max(u8x16::simd_from(simd, chunk));
    }
    highest.reduce_max()
}
