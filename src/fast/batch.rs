//! Resolving many boards in one call.

use super::resolve::{self, CHUNK};
use super::{BitBoard, Tuned};
use crate::{Board, Error, Piece, Result, Rule};
use fearless_simd::{Level, Simd, dispatch, u16x16};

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
    let batch = Batch::new(cells.len(), width, height, rule)?;
    let mut resolved =
        Resolved { chains: vec![0; cells.len() / batch.size], cells: cells.to_vec() };
    batch.resolve(Level::new(), &mut resolved.cells, &mut resolved.chains, 0)?;
    Ok(resolved)
}

/// The checked shape of a call to [`resolve_many`].
pub(crate) struct Batch {
    width: u16,
    height: u16,
    rule: Rule,
    /// The cells of one board.
    pub size: usize,
}

impl Batch {
    pub fn new(length: usize, width: u16, height: u16, rule: Rule) -> Result<Self> {
        let size = Board::checked_size(width, height)?;
        if !length.is_multiple_of(size) {
            return Err(Error::PartialBoard { length, width, height });
        }
        Ok(Self { width, height, rule, size })
    }

    /// Resolves whole boards in place. `offset` is where they began in the caller's cells.
    pub fn resolve(
        &self,
        level: Level,
        cells: &mut [u8],
        chains: &mut [u32],
        offset: usize,
    ) -> Result<()> {
        let last = Piece::Wall.to_byte();
        // The first pass has no early exit, so it is vectorised.
        if cells.iter().fold(0, |highest, &byte| highest.max(byte)) > last
            && let Some(at) = cells.iter().position(|&byte| byte > last)
        {
            return Err(Error::BadByte { index: offset + at, byte: cells[at] });
        }
        let Some(blank) = BitBoard::blank(self.width, self.height, Board::USUAL_VISIBLE_ROWS)
        else {
            for (bytes, chains) in cells.chunks_mut(self.size).zip(chains) {
                let mut board = Board::from_parts(
                    self.width,
                    self.height,
                    Board::USUAL_VISIBLE_ROWS,
                    bytes.to_vec(),
                );
                *chains = std::iter::from_fn(|| board.step(self.rule)).map(|step| step.chain).sum();
                bytes.copy_from_slice(board.as_bytes());
            }
            return Ok(());
        };
        let mut boards = vec![blank; CHUNK.min(chains.len())];
        for (bytes, chains) in cells.chunks_mut(CHUNK * self.size).zip(chains.chunks_mut(CHUNK)) {
            let boards = &mut boards[..chains.len()];
            BitBoard::pack_all(level, boards, bytes);
            resolve_chunk(level, boards, chains, self.rule);
            BitBoard::unpack_all(level, boards, bytes);
        }
        Ok(())
    }
}

impl BitBoard {
    /// [`resolve`](Self::resolve) for each board, two or three times as fast. The boards may differ in size.
    pub fn resolve_all(boards: &mut [Self], rule: Rule) -> Vec<u32> {
        let mut chains = vec![0; boards.len()];
        for (boards, chains) in boards.chunks_mut(CHUNK).zip(chains.chunks_mut(CHUNK)) {
            resolve_chunk(Level::new(), boards, chains, rule);
        }
        chains
    }
}

pub(super) fn resolve_chunk(level: Level, boards: &mut [BitBoard], chains: &mut [u32], rule: Rule) {
    let visible_rows = boards.first().map_or(1, |board| board.visible_rows);
    let alike = rule != Rule::PUYO || boards.iter().all(|board| board.visible_rows == visible_rows);
    match Tuned::of(rule, visible_rows).filter(|_| alike) {
        Some(tuned) => dispatch!(level, simd => together(simd, boards, chains, tuned)),
        None => boards
            .iter_mut()
            .zip(chains)
            .for_each(|(board, chains)| *chains = board.resolve_on(level, rule)),
    }
}

#[inline(always)]
fn together<S: Simd>(simd: S, boards: &mut [BitBoard], chains: &mut [u32], rule: Tuned) {
    let (wide, plain) = boards.iter().fold((false, true), |(wide, plain), board| {
        (wide | board.is_wide(), plain & board.is_plain())
    });
    let mut found = [0; CHUNK];
    if plain {
        resolve::many::<S, S::u16s, 3, false>(simd, boards, &mut found, rule);
    } else if wide {
        resolve::many::<S, u16x16<S>, 4, true>(simd, boards, &mut found, rule);
    } else {
        resolve::many::<S, S::u16s, 4, false>(simd, boards, &mut found, rule);
    }
    chains.copy_from_slice(&found[..chains.len()]);
}
