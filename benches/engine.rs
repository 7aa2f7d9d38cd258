//! The native engine against a scalar flood fill: `cargo xtask bench engine`.

#[path = "../tests/common/long_chain.rs"]
mod long_chain;

use gemfall::{Batch, BitBoard, Board, Piece, Rule, resolve_many};
use std::hint::black_box;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

const BOARDS: usize = 65_536;
const WIDTH: usize = 6;
const SIZE: usize = WIDTH * 12;
const ROUNDS: usize = 20;

fn random_cells(count: usize, colors: u32) -> Vec<u8> {
    let mut state = 1u32;
    let next = || {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        1 + ((state >> 8) % colors) as u8
    };
    std::iter::repeat_with(next).take(count).collect()
}

fn board_of(bytes: &[u8], width: usize) -> Board {
    let mut board = Board::new(width as u16, (bytes.len() / width) as u16).unwrap();
    board
        .cells()
        .zip(bytes)
        .for_each(|(cell, &byte)| board.set(cell, Piece::from_byte(byte).unwrap()).unwrap());
    board
}

/// A column to each 16 bytes, floor first, inside a border of empty cells: no edge needs a check.
type Padded = [u8; 128];

fn padded(bytes: &[u8]) -> Padded {
    let mut field = [0; 128];
    bytes
        .iter()
        .enumerate()
        .for_each(|(at, &byte)| field[16 * (1 + at % WIDTH) + 12 - at / WIDTH] = byte);
    field
}

/// The baseline: cross by flood fill, with no allocation and no bounds check.
fn flood_fill(field: &mut Padded) -> u32 {
    let mut list = [0u8; 128];
    for chains in 0.. {
        let (mut unseen, mut found) = (*field, false);
        for col in 1..=WIDTH {
            for start in 16 * col + 1..=16 * col + 12 {
                // Every group is met first at a gem that it goes on from, upward or rightward.
                let gem = unseen[start];
                if (gem == 0) | ((unseen[start + 1] != gem) & (unseen[start + 16] != gem)) {
                    continue;
                }
                unseen[start] = 0;
                list[0] = start as u8;
                let (mut taken, mut count) = (0, 1);
                while taken < count {
                    let at = usize::from(list[taken % 128]);
                    for next in [1, 127, 16, 112].map(|step| (at + step) % 128) {
                        if unseen[next] == gem {
                            unseen[next] = 0;
                            list[count % 128] = next as u8;
                            count += 1;
                        }
                    }
                    taken += 1;
                }
                if count >= 4 {
                    found = true;
                    list[..count].iter().for_each(|&cell| field[usize::from(cell) % 128] = 0);
                }
            }
        }
        if !found {
            return chains;
        }
        for column in &mut field.as_chunks_mut::<16>().0[1..=WIDTH] {
            let mut to = 1;
            for from in 1..=12 {
                let gem = std::mem::take(&mut column[from]);
                column[to % 16] = gem;
                to += usize::from(gem != 0);
            }
        }
    }
    unreachable!()
}

/// Nanoseconds a board on a fresh copy of `input`, and what the run gave. An untimed run goes first,
/// because the quickest take under 2 ms, in which page faults and cold caches would count.
fn time<T: Clone, R>(input: &[T], run: impl Fn(&mut [T]) -> R) -> (f64, Vec<T>, R) {
    let mut copy = input.to_vec();
    black_box(run(&mut copy));
    copy.clone_from_slice(input);
    let start = Instant::now();
    let result = run(black_box(&mut copy));
    (start.elapsed().as_secs_f64() * 1e9 / BOARDS as f64, copy, result)
}

/// Times another engine. The program reads the boards' bytes, and prints its nanoseconds a board and its total of links.
fn time_peer(program: &str, cells: &[u8], links: u32) -> f64 {
    let mut peer =
        Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    peer.stdin.take().unwrap().write_all(cells).unwrap();
    let printed = String::from_utf8(peer.wait_with_output().unwrap().stdout).unwrap();
    let (nanoseconds, total) = printed.trim().split_once(' ').unwrap();
    assert_eq!(total.parse(), Ok(links));
    nanoseconds.parse().unwrap()
}

/// Work that is timed once, with a figure to hold against another build's.
fn once<R: std::fmt::Debug>(name: &str, run: impl FnOnce() -> R) {
    let start = Instant::now();
    let result = run();
    println!("  {name:<42}{:>9.3} s   {result:?}", start.elapsed().as_secs_f64());
}

fn large_boards() {
    for side in [316, 1024] {
        let mut board: Board = long_chain::long_chain(side).parse().unwrap();
        once(&format!("A long chain, {side}×{side}: links, score"), || {
            let cascade = board.resolve(Rule::STAR);
            (cascade.chains, cascade.score)
        });
    }
    let board = board_of(&random_cells(64 * 64, 6), 64);
    once("Hints, unsettled 64×64, both: swaps, gems", || {
        let hints = board.hints(Rule::BOTH).unwrap();
        (hints.len(), hints.iter().map(|hint| hint.gems).sum::<usize>())
    });
}

fn main() {
    let cells = random_cells(BOARDS * SIZE, 4);
    let fields: Vec<_> = cells.chunks(SIZE).map(padded).collect();
    let boards: Vec<_> = cells.chunks(SIZE).map(|bytes| board_of(bytes, WIDTH)).collect();
    let packed: Vec<_> = boards.iter().map(|board| BitBoard::try_from(board).unwrap()).collect();
    let lanes = [Batch::new(&cells, WIDTH as u16, 12).unwrap()];
    let peer = std::env::var("GEMFALL_PEER").ok();

    // The rounds interleave, so that a drift in the machine's speed falls on all alike.
    let mut best = [f64::INFINITY; 6];
    for _ in 0..ROUNDS {
        let scalar = time(&fields, |all| all.iter_mut().map(flood_fill).collect::<Vec<_>>());
        let single = time(&packed, |all| {
            all.iter_mut().map(|one| one.resolve(black_box(Rule::CROSS))).collect::<Vec<_>>()
        });
        let batch = time(&lanes, |all| all[0].resolve(black_box(Rule::CROSS)));
        let bytes = time(&cells, |all| {
            resolve_many(all, WIDTH as u16, 12, black_box(Rule::CROSS)).unwrap()
        });
        let steps = time(&boards, |all| {
            all.iter_mut().map(|one| one.resolve(Rule::CROSS).chains).collect::<Vec<_>>()
        });

        assert!(
            [&single.2, &batch.2, &bytes.2.chains, &steps.2]
                .iter()
                .all(|chains| **chains == scalar.2)
        );
        assert!(batch.1[0].boards() == single.1);
        for (at, end) in bytes.2.cells.chunks(SIZE).enumerate() {
            assert!(padded(end) == scalar.1[at] && steps.1[at].as_bytes() == end);
            assert!(Board::from(single.1[at]) == steps.1[at]);
        }
        let other = peer
            .as_ref()
            .map_or(f64::INFINITY, |program| time_peer(program, &cells, scalar.2.iter().sum()));
        for (best, time) in
            best.iter_mut().zip([scalar.0, single.0, batch.0, bytes.0, steps.0, other])
        {
            *best = best.min(time);
        }
    }

    println!(
        "Native, {BOARDS} boards of 6×12 in 4 colours, cross, {:?}",
        fearless_simd::Level::new()
    );
    let names = [
        "scalar flood fill",
        "BitBoard::resolve",
        "Batch::resolve",
        "resolve_many",
        "Board::resolve, with steps",
        "GEMFALL_PEER",
    ];
    for (name, time) in names.iter().zip(best).filter(|row| row.1.is_finite()) {
        println!("  {name:<28}{time:>9.1} ns {:>7.1}×", best[0] / time);
    }
    large_boards();
}
