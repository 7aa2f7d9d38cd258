//! Boards on a terminal. Marks are brackets, so they read without colour.

use anstyle::{Ansi256Color, AnsiColor, Style};
use gemfall::{Board, Cell, Piece, Rule};
use std::io::{self, Write};

/// Wider or taller than this, a board is summed up and not drawn.
const READABLE_SIDE: u16 = 40;

pub type Mark = [char; 2];
pub const PLAIN: Mark = [' ', ' '];
pub const MATCH: Mark = ['[', ']'];

pub fn is_readable(board: &Board) -> bool {
    board.width().max(board.height()) <= READABLE_SIDE
}

fn style(letter: char) -> Style {
    match letter {
        'R' => AnsiColor::Red.on_default(),
        'G' => AnsiColor::Green.on_default(),
        'B' => AnsiColor::BrightBlue.on_default(),
        'Y' => AnsiColor::Yellow.on_default(),
        'P' => AnsiColor::Magenta.on_default(),
        'O' => Ansi256Color(208).on_default(),
        'C' => AnsiColor::Cyan.on_default(),
        '.' | '@' | '#' => Style::new().dimmed(),
        _ => Style::new(),
    }
}

/// Board text with nothing added but colour.
pub fn letters(out: &mut impl Write, text: &str) -> io::Result<()> {
    text.chars().try_for_each(|letter| write!(out, "{0}{letter}{0:#}", style(letter)))?;
    writeln!(out)
}

/// The lines of a board under its column numbers, all `width(board)` wide.
pub fn lines(board: &Board, rule: Rule, mark: impl Fn(Cell) -> Mark) -> Vec<String> {
    lines_with_hard(board, &[], rule, mark)
}

pub fn lines_with_hard(
    board: &Board,
    hard: &[Cell],
    rule: Rule,
    mark: impl Fn(Cell) -> Mark,
) -> Vec<String> {
    let hidden =
        if rule == Rule::PUYO { board.height().saturating_sub(board.visible_rows()) } else { 0 };
    let dim = Style::new().dimmed();
    let numbers: String = (0..board.width()).map(|col| format!("{col:>2} ")).collect();
    let mut lines = vec![format!("   {dim}{numbers}{dim:#}")];
    for row in 0..board.height() {
        if row > 0 && row == hidden {
            lines.push(format!("   {dim}{}{dim:#}", "-".repeat(width(board) - 3)));
        }
        let cells = (0..board.width()).map(|col| Cell::new(row, col)).map(|cell| {
            let (piece, [open, close]) = (board.get(cell).unwrap_or_default(), mark(cell));
            let letter = if hard.contains(&cell) { '%' } else { piece.letter() };
            let style =
                if [open, close] == MATCH { style(letter).bold().invert() } else { style(letter) };
            format!("{style}{open}{letter}{close}{style:#}")
        });
        lines.push(format!("{dim}{row:>2}{dim:#} {}", cells.collect::<String>()));
    }
    lines
}

pub fn width(board: &Board) -> usize {
    3 + 3 * usize::from(board.width())
}

/// Marks the cells of a list that is in reading order.
pub fn among(cells: &[Cell]) -> impl Fn(Cell) -> Mark {
    |cell| if cells.binary_search(&cell).is_ok() { MATCH } else { PLAIN }
}

/// The board, or a summary if it is too large to read.
pub fn board(
    out: &mut impl Write,
    board: &Board,
    rule: Rule,
    mark: impl Fn(Cell) -> Mark,
) -> io::Result<()> {
    if is_readable(board) {
        return writeln!(out, "{}", lines(board, rule, mark).join("\n"));
    }
    let census = (0..).map_while(Piece::from_byte).filter_map(|piece| {
        let count = board.as_bytes().iter().filter(|&&byte| byte == piece.to_byte()).count();
        (count > 0).then(|| format!("{count} {}", piece.letter()))
    });
    let census = census.collect::<Vec<_>>().join(", ");
    writeln!(out, "A {}×{} board, too large to draw: {census}", board.width(), board.height())
}
