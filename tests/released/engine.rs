//! Boards, rules, the swap game, the falling games and statistics.

use gemfall::{
    Batch, BitBoard, Board, Cascade, Cell, Color, Direction, Ending, Error, Estimate, Explanation,
    Fall, FallingGame, Falls, Format, Game, GameKind, Gem, Ghost, Group, GroupKind, Hint, Input,
    Landing, Note, Piece, Probe, ProbeResult, PuyoScore, Reading, Report, Resolved, Result, Rule,
    Spawn, Statistics, Step, Suggestion, Turn, resolve_many,
};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

traits! {
    [Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static] for
        Batch, BitBoard, Board, Cascade, Cell, Color, Direction, Ending, Error, Estimate,
        Explanation, Fall, FallingGame, Falls, Format, Game, GameKind, Gem, Ghost, Group, GroupKind,
        Hint, Input, Landing, Note, Piece, Probe, ProbeResult, PuyoScore, Reading, Report, Resolved,
        Rule, Spawn, Statistics, Step, Suggestion, Turn;
    [Copy + Eq + Hash] for
        BitBoard, Cell, Color, Direction, Fall, Format, GameKind, Input, Piece, Rule;
    [Copy + Eq] for Ending, Gem, GroupKind, Hint, Probe, ProbeResult, PuyoScore, Spawn;
    [Copy + PartialEq] for Estimate;
    [Eq + Hash] for Board;
    [Eq] for Cascade, Error, Explanation, Falls, Ghost, Group, Landing, Note, Reading, Resolved,
        Step, Suggestion, Turn;
    [PartialEq] for Report;
    [Ord] for Cell, Color;
    [Default] for
        Cascade, Cell, Ending, Estimate, Explanation, Falls, Ghost, Piece, Resolved, Step, Turn;
    [Display] for Board, Cell, Note, Rule;
    [FromStr<Err = Error>] for Board, Format, GameKind, Rule;
    [std::error::Error] for Error;
    [From<Color>] for Piece;
    [From<BitBoard>] for Board;
    [for<'a> TryFrom<&'a Board, Error = Error>] for BitBoard;
}

#[cfg(feature = "serde")]
traits! {
    [serde::Serialize] for
        Cascade, Cell, Color, Direction, Ending, Error, Estimate, Explanation, Fall, Falls, Format,
        GameKind, Gem, Ghost, Group, GroupKind, Hint, Input, Note, Probe, ProbeResult, PuyoScore,
        Report, Spawn, Step, Suggestion, Turn;
}

items! {
    Cell::new: fn(u16, u16) -> Cell;
    Cell::is_beside: fn(Cell, Cell) -> bool;
    Color::ALL: [Color; 8];
    Piece::to_byte: fn(Piece) -> u8;
    Piece::from_byte: fn(u8) -> Option<Piece>;
    Piece::letter: fn(Piece) -> char;
    Piece::color: fn(Piece) -> Option<Color>;
    Falls::len: fn(&Falls) -> usize;
    Falls::is_empty: fn(&Falls) -> bool;
    Format::ALL: &[Format];
    Format::name: fn(Format) -> &'static str;

    Board::MAX_SIDE: u16;
    Board::MAX_TEXT: usize;
    Board::new: fn(u16, u16) -> Result<Board>;
    Board::random: fn(u16, u16, u8, Rule, u32) -> Result<Board>;
    Board::read: fn(&'static str, Option<Rule>) -> Result<Reading>;
    Board::read: fn(Vec<u8>, Option<Rule>) -> Result<Reading>;
    Board::write: fn(&Board, Format, Option<Rule>) -> Result<String>;
    Board::rows: fn(&Board) -> Vec<String>;
    Board::width: fn(&Board) -> u16;
    Board::height: fn(&Board) -> u16;
    Board::visible_rows: fn(&Board) -> u16;
    Board::set_visible_rows: fn(&mut Board, u16) -> Result<()>;
    Board::as_bytes: fn(&Board) -> &[u8];
    Board::get: fn(&Board, Cell) -> Option<Piece>;
    Board::set: fn(&mut Board, Cell, Piece) -> Result<()>;
    Board::set: fn(&mut Board, Cell, Color) -> Result<()>;
    Board::resized: fn(&Board, u16, u16) -> Result<Board>;
    Board::is_removable: fn(&Board, Rule, Cell) -> Result<bool>;
    Board::explain: fn(&Board, Rule, Cell) -> Result<Explanation>;
    Board::matches: fn(&Board, Rule) -> Vec<Cell>;
    Board::groups: fn(&Board, Rule) -> Vec<Group>;
    Board::moves: fn(&Board, Rule) -> Vec<(Cell, Cell)>;
    Board::hints: fn(&Board, Rule) -> Result<Vec<Hint>>;
    Board::step: fn(&mut Board, Rule) -> Option<Step>;
    Board::resolve: fn(&mut Board, Rule) -> Cascade;

    BitBoard::MAX_SIDE: u16;
    BitBoard::gems: fn(&BitBoard) -> usize;
    BitBoard::resolve: fn(&mut BitBoard, Rule) -> u32;
    Batch::new: fn(&[u8], u16, u16) -> Result<Batch>;
    Batch::resolve: fn(&mut Batch, Rule) -> Vec<u32>;
    Batch::boards: fn(&Batch) -> Vec<BitBoard>;
    resolve_many: fn(&[u8], u16, u16, Rule) -> Result<Resolved>;

    Game::MAX_STEPS: usize;
    Game::MAX_UNDO: usize;
    Game::new: fn(Board, u8, Rule, u32) -> Result<Game>;
    Game::random: fn(u16, u16, u8, Rule, u32) -> Result<Game>;
    Game::board: fn(&Game) -> &Board;
    Game::rule: fn(&Game) -> Rule;
    Game::set_rule: fn(&mut Game, Rule);
    Game::refill: fn(&Game) -> bool;
    Game::set_refill: fn(&mut Game, bool);
    Game::colors: fn(&Game) -> u8;
    Game::seed: fn(&Game) -> u32;
    Game::score: fn(&Game) -> u64;
    Game::chain: fn(&Game) -> u32;
    Game::is_still: fn(&Game) -> bool;
    Game::swap: fn(&mut Game, Cell, Cell) -> Result<Turn>;
    Game::swap_freely: fn(&mut Game, Cell, Cell) -> Result<Turn>;
    Game::step: fn(&mut Game) -> Option<Turn>;
    Game::resolve: fn(&mut Game) -> Option<Turn>;
    Game::shuffle: fn(&mut Game) -> Result<Turn>;
    Game::load: fn(&mut Game, Board, u8, u32) -> Result<()>;
    Game::set: fn(&mut Game, Cell, Piece, bool) -> Result<()>;
    Game::set: fn(&mut Game, Cell, Color, bool) -> Result<()>;
    Game::undo: fn(&mut Game) -> bool;
    Game::redo: fn(&mut Game) -> bool;
    Game::clear_history: fn(&mut Game);
    Game::hints: fn(&Game) -> Result<Vec<Hint>>;
    Game::can_undo: fn(&Game) -> bool;
    Game::can_redo: fn(&Game) -> bool;

    FallingGame::TICKS_A_SECOND: u32;
    FallingGame::new: fn(GameKind, u8, Rule, u32) -> Result<FallingGame>;
    FallingGame::replay: fn(&str) -> Result<FallingGame>;
    FallingGame::record: fn(&FallingGame) -> String;
    FallingGame::is_replaying: fn(&FallingGame) -> bool;
    FallingGame::finish_replay: fn(&mut FallingGame);
    FallingGame::kind: fn(&FallingGame) -> GameKind;
    FallingGame::rule: fn(&FallingGame) -> Rule;
    FallingGame::colors: fn(&FallingGame) -> u8;
    FallingGame::seed: fn(&FallingGame) -> u32;
    FallingGame::board: fn(&FallingGame) -> &Board;
    FallingGame::piece: fn(&FallingGame) -> Vec<Gem>;
    FallingGame::next: fn(&FallingGame) -> [&[Color]; 2];
    FallingGame::ghost: fn(&FallingGame) -> Ghost;
    FallingGame::landing: fn(&FallingGame) -> Option<&Landing>;
    FallingGame::pause: fn(&FallingGame) -> u32;
    FallingGame::pieces: fn(&FallingGame) -> u32;
    FallingGame::level: fn(&FallingGame) -> u32;
    FallingGame::score: fn(&FallingGame) -> u64;
    FallingGame::best_chain: fn(&FallingGame) -> u32;
    FallingGame::is_over: fn(&FallingGame) -> bool;
    FallingGame::input: fn(&mut FallingGame, Input) -> bool;
    FallingGame::tick: fn(&mut FallingGame);
    FallingGame::suggest: fn(&FallingGame) -> Option<Suggestion>;

    Statistics::new: fn(u16, u16, u8, Rule, u32) -> Result<Statistics>;
    Statistics::run: fn(&mut Statistics, Range<u32>);
    Statistics::merge: fn(&mut Statistics, &Statistics);
    Statistics::report: fn(&Statistics) -> Report;
}

fields! {
    Cell { row: u16, col: u16 }
    Fall { from: Cell, to: Cell }
    Group { kind: GroupKind, color: Color, cells: Vec<Cell> }
    Probe { cell: Cell, result: ProbeResult, from: Cell, direction: Option<Direction>, count: u8 }
    Explanation { removable: bool, probes: Vec<Probe>, spared: Vec<Cell> }
    Spawn { cell: Cell, color: Color, distance: u16 }
    PuyoScore { chain_power: u32, color_bonus: u32, group_bonus: u32, multiplier: u32, nuisance: u64 }
    Step {
        chain: u32, removed: Vec<Cell>, groups: Vec<Group>, gems: usize, falls: Falls,
        spawns: Vec<Spawn>, score: u64, puyo: Option<PuyoScore>, all_clear: bool
    }
    Cascade { chains: u32, gems: usize, score: u64, nuisance: u64, all_clear: bool, steps: Vec<Step> }
    Turn { swap: Option<(Cell, Cell)>, cascade: Cascade, shuffle: Vec<Fall>, ending: Ending }
    Hint { swap: (Cell, Cell), gems: usize, chains: u32 }
    Reading { board: Board, rule: Option<Rule>, notes: Vec<Note> }
    Resolved { chains: Vec<u32>, cells: Vec<u8> }
    Gem { row: i16, col: i16, color: Color }
    Ghost { gems: Vec<Gem>, clears: Vec<Cell> }
    Landing { board: Board, cascade: Cascade, pause: u32 }
    Suggestion { inputs: Vec<Input>, gems: Vec<Gem> }
    Estimate { value: f64, low: f64, high: f64 }
    Report {
        trials: u64, removable: Estimate, swaps: Estimate, dead: Estimate, mean_chain: Estimate,
        stopped: Estimate, chains: Vec<Estimate>
    }
}

closed! {
    Cell { row: u16, col: u16 }
    Fall { from: Cell, to: Cell }

    Note::Skipped { line: usize, text: String }
    Note::Relabelled { pairs: Vec<(String, char)> }
    Note::BlankRows { rows: usize, kept: bool }
    Note::BlankColumns { columns: usize, kept: bool }

    Error::OutOfRange { argument: &'static str, min: u32, max: u32, got: String }
    Error::WrongType { argument: &'static str, expected: &'static str, got: String }
    Error::UnknownOption { option: String, known: String }
    Error::OffBoard { cell: Cell, width: u16, height: u16 }
    Error::UnknownRule { rule: String }
    Error::PartialBoard { length: usize, width: u16, height: u16 }
    Error::BadByte { index: usize, byte: u8 }
    Error::IllegalSwap { a: Cell, b: Cell }
    Error::TooFewColors { colors: u8 }
    Error::TooSmall { width: u16, height: u16, rule: String }
    Error::ReplayTooLong { max: usize }
    Error::ReplayVersion { version: String }
    Error::StraySign { line: usize, column: usize, text: String }
    Error::RaggedRow { line: usize, column: usize, row: usize, found: usize, expected: usize }
    Error::NinthColor { line: usize, column: usize, text: String }
    Error::BoardTooLarge { line: usize, column: usize, max: u16 }
    Error::TextTooLong { mebibytes: usize }
    Error::BadEncoding { line: usize, column: usize }
    Error::CutShort { line: usize, column: usize }
    Error::SecondBoard { line: usize, column: usize }
    Error::AmbiguousDigits { line: usize, column: usize }
    Error::LinkWithoutBoard { link: String }
    Error::BadLinkCode { format: &'static str, text: String }
    Error::LinkLength { format: &'static str, cells: usize }
    Error::SpecialPiece { format: &'static str, piece: &'static str, cell: Cell }
    Error::FormatLacksSize { format: &'static str, width: u16, height: u16, visible: u16 }
    Error::FormatLacksPiece { format: &'static str, piece: char }
}

items! {
    Note::MovesLeftOut: Note;
    Error::NoShuffle: Error;
    Error::BrokenReplay: Error;
    Error::NoBoard: Error;
}

const _: fn(Result<u8>) -> std::result::Result<u8, Error> = |result| result;
const _: fn(Result<u8, ()>) -> std::result::Result<u8, ()> = |result| result;

#[test]
fn enums_keep_their_variants() {
    variants!(closed Color from 1: Red, Green, Blue, Yellow, Purple, Orange, Cyan, White);
    variants!(closed Direction from 0: Vertical, Horizontal, Diagonal, Antidiagonal);
    variants!(closed ProbeResult from 0: Same, Different, Seen);
    variants!(Ending from 0: Ready, Unsettled, Shuffled, Dead, Runaway);
    variants!(Format from 0: Text, Link, Puyop, Ips, Pndsng, Nexus, Inosendo);
    variants!(GameKind from 0: Columns, Puyo);
    variants!(GroupKind from 0: Line, Cluster);
    variants!(Input from 0: Left, Right, Down, Drop, Turn, TurnBack);
}

#[test]
fn pieces_keep_their_bytes_and_letters() {
    for (byte, letter) in (0..).zip(".RGBYPOCW@#".chars()) {
        let piece = Piece::from_byte(byte).unwrap();
        let matched = match piece {
            Piece::Empty => 0,
            Piece::Gem(color) => color as u8,
            Piece::Nuisance => 9,
            Piece::Wall => 10,
        };
        assert_eq!((matched, piece.to_byte(), piece.letter()), (byte, byte, letter));
    }
    assert_eq!(Color::ALL.map(|color| color as u8), [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!((Piece::from_byte(11), size_of::<Color>()), (None, 1));
}

#[test]
fn constants_and_defaults_keep_their_values() {
    assert_eq!(const { Cell::new(1, 2) }, Cell { row: 1, col: 2 });
    assert_eq!(const { (Piece::Wall.to_byte(), Piece::Wall.letter()) }, (10, '#'));
    assert_eq!(const { Piece::from_byte(3).unwrap().color() }, Some(Color::Blue));
    assert_eq!(const { Format::Nexus.name() }, "nexus");
    assert_eq!((Board::MAX_SIDE, Board::MAX_TEXT, BitBoard::MAX_SIDE), (1024, 16 << 20, 16));
    assert_eq!((Game::MAX_STEPS, Game::MAX_UNDO, FallingGame::TICKS_A_SECOND), (50, 1000, 60));
    assert_eq!(<(Cell, Piece, Ending)>::default(), (Cell::new(0, 0), Piece::Empty, Ending::Ready));
    assert!(Cell::new(0, 9) < Cell::new(1, 0) && Color::Red < Color::White);
}

#[test]
fn names_parse_and_print() -> Result<()> {
    let rules = const { [Rule::STAR, Rule::CROSS, Rule::LINE, Rule::BOTH, Rule::PUYO] };
    for (rule, name) in rules.into_iter().zip(["star", "cross", "line", "star+cross", "puyo"]) {
        assert_eq!((name.parse()?, rule.to_string().as_str()), (rule, name));
    }
    assert_eq!("both".parse(), Ok(Rule::BOTH));
    assert_eq!("line:4+cross:3".parse::<Rule>()?.to_string(), "line:4+cross:3");
    for name in ["text", "link", "puyop", "ips", "pndsng", "nexus", "inosendo"] {
        let format: Format = name.parse()?;
        assert!(format.name() == name && Format::ALL.contains(&format), "{name}");
    }
    assert_eq!(["columns", "puyo"].map(str::parse), [GameKind::Columns, GameKind::Puyo].map(Ok));
    assert_eq!(Cell::new(1, 2).to_string(), "[1, 2]");
    assert_eq!("r,g/b,#".parse::<Board>()?.to_string(), "RG\nB#");
    Ok(())
}

#[test]
fn iterators_and_callbacks_keep_their_bounds() -> Result<()> {
    fn shareable<T: Send + Sync>(value: T) -> T {
        value
    }
    let mut board: Board = "B../RRR".parse()?;
    // `cells` does not borrow the board, which changes while it is held.
    let cells = shareable(board.cells());
    let step = board.step(Rule::STAR).unwrap();
    assert_eq!((cells.clone().count(), cells.last()), (6, Some(Cell::new(1, 2))));
    let falls: Vec<Fall> = shareable(step.falls.iter()).collect();
    assert_eq!(falls, [Fall { from: Cell::new(0, 0), to: Cell::new(1, 0) }]);

    let mut moves = Vec::new();
    "RB/GR/RB".parse::<Board>()?.for_each_move(Rule::STAR, |a: Cell, b: Cell| moves.push((a, b)));
    assert_eq!(moves, [(Cell::new(1, 0), Cell::new(1, 1))]);
    Ok(())
}

// The JavaScript tests hold the values of all that the bindings reach. These have the rest.

#[test]
fn packed_boards_resolve() -> Result<()> {
    let board: Board = "B../RRR".parse()?;
    let mut packed = BitBoard::try_from(&board)?;
    assert_eq!((packed.gems(), packed.resolve(Rule::STAR), packed.gems()), (4, 1, 1));
    assert_eq!(Board::from(packed).rows(), ["...", "B.."]);

    let mut batch = Batch::new(board.as_bytes(), 3, 2)?;
    assert_eq!((batch.resolve(Rule::STAR), batch.boards()), (vec![1], vec![packed]));
    let Resolved { chains, cells, .. } = resolve_many(board.as_bytes(), 3, 2, Rule::STAR)?;
    assert_eq!((chains, cells), (vec![1], vec![0, 0, 0, 3, 0, 0]));
    Ok(())
}

#[test]
fn statistics_merge() -> Result<()> {
    let mut whole = Statistics::new(6, 6, 5, Rule::CROSS, 1)?;
    let mut half = whole.clone();
    whole.run(0..10);
    half.run(10..20);
    whole.merge(&half);
    assert_eq!((whole.report().trials, whole.report().swaps.value), (20, 6.95));
    Ok(())
}

#[test]
fn refusals_keep_their_variants() -> Result<()> {
    let mut game = Game::new("RB/GR/RB".parse()?, 3, Rule::STAR, 7)?;
    let (a, b, cell) = (Cell::new(0, 0), Cell::new(0, 1), Cell::new(3, 0));
    assert!(a.is_beside(b) && !a.is_beside(cell));
    assert_eq!(game.swap(a, b), Err(Error::IllegalSwap { a, b }));
    assert_eq!(game.board().get(cell), None);
    let off_board = Error::OffBoard { cell, width: 2, height: 3 };
    assert_eq!(game.set(cell, Color::Red, false), Err(off_board));
    Ok(())
}
