//! A board as JSON: a list of rows, each a string or a list of cells, alone or in an object.
//!
//! Not a JSON library, because boards also arrive as Python, NumPy and JavaScript print them, and
//! because each cell must keep its place in the text for errors.

use super::Note;
use super::grid::{Grid, unquoted};
use super::lines::{MOST_SKIPPED, split};
use super::source::first_sign;
use crate::{Error, Result};

const BOARD_KEYS: [&str; 3] = ["rows", "board", "grid"];

pub(super) fn starts(line: &str) -> bool {
    line.trim_ascii_start().starts_with(['[', '{'])
}

/// Brackets, commas, colons, quoted strings and bare words.
struct Tokens<'a>(&'a str);

impl<'a> Tokens<'a> {
    /// The next token: empty at the end.
    fn next(&mut self) -> &'a str {
        let text = self.0.trim_ascii_start();
        let is_mark = |sign: char| "[]{},:".contains(sign);
        let length = match text.chars().next() {
            Some(quote @ ('"' | '\'')) => {
                let mut escaped = false;
                let closes = |sign| {
                    let closes = !escaped && sign == quote;
                    escaped = !escaped && sign == '\\';
                    closes
                };
                text[1..].find(closes).map_or(1, |end| end + 2)
            }
            Some(sign) if is_mark(sign) => 1,
            _ => text
                .find(|sign: char| is_mark(sign) || sign.is_ascii_whitespace())
                .unwrap_or(text.len()),
        };
        self.0 = &text[length..];
        &text[..length]
    }

    fn peek(&self) -> &'a str {
        Self(self.0).next()
    }

    fn skip(&mut self, token: &str) -> bool {
        self.peek() == token && self.next() == token
    }
}

pub(super) fn read<'a>(text: &'a str, grid: &mut Grid<'a>, notes: &mut Vec<Note>) -> Result<()> {
    let tokens = &mut Tokens(text);
    if tokens.skip("{") {
        object(tokens, grid, notes)?;
    } else if is_list_of_rows(text) {
        rows(tokens, grid)?;
    } else {
        // One list of cells to a line, with no brackets around them all.
        while tokens.peek() == "[" {
            cells(tokens, grid)?;
            tokens.skip(",");
        }
    }
    tokens.skip(";");
    match tokens.next() {
        "" => Ok(()),
        extra @ ("[" | "{") => Err(grid.source.second_board(extra)),
        extra => Err(grid.source.stray(extra)),
    }
}

fn is_list_of_rows(text: &str) -> bool {
    let mut tokens = Tokens(text);
    tokens.next();
    let first = tokens.next();
    while !["]", ""].contains(&tokens.next()) {}
    tokens.skip(",");
    first == "[" || first.starts_with(['"', '\'']) && tokens.peek() != "["
}

fn object<'a>(tokens: &mut Tokens<'a>, grid: &mut Grid<'a>, notes: &mut Vec<Note>) -> Result<()> {
    let mut found = false;
    while !tokens.skip("}") {
        let key = tokens.next();
        if !tokens.skip(":") {
            return Err(unexpected(tokens.next(), grid));
        }
        if BOARD_KEYS.iter().any(|known| known.eq_ignore_ascii_case(unquoted(key))) {
            if std::mem::replace(&mut found, true) {
                return Err(grid.source.second_board(key));
            }
            if tokens.peek() == "[" { rows(tokens, grid)? } else { string(tokens.next(), grid)? }
        } else {
            if notes.len() < MOST_SKIPPED {
                notes.push(grid.source.skipped(unquoted(key)));
            }
            skip_value(tokens, grid)?;
        }
        tokens.skip(",");
    }
    Ok(())
}

fn skip_value(tokens: &mut Tokens, grid: &Grid) -> Result<()> {
    let mut depth = 0usize;
    loop {
        match tokens.next() {
            "[" | "{" => depth += 1,
            "]" | "}" if depth > 0 => depth -= 1,
            token @ ("]" | "}" | "") => return Err(unexpected(token, grid)),
            _ => {}
        }
        if depth == 0 {
            return Ok(());
        }
    }
}

fn rows<'a>(tokens: &mut Tokens<'a>, grid: &mut Grid<'a>) -> Result<()> {
    tokens.next();
    while !tokens.skip("]") {
        if tokens.peek() == "[" {
            cells(tokens, grid)?
        } else {
            string(tokens.next(), grid)?
        }
        tokens.skip(",");
    }
    Ok(())
}

fn string<'a>(token: &'a str, grid: &mut Grid<'a>) -> Result<()> {
    if unquoted(token).len() == token.len() {
        return Err(unexpected(token, grid));
    }
    let mut lines = unquoted(token).split("\\n").flat_map(|line| line.split("\\/"));
    lines.try_for_each(|line| split(line, false, grid))
}

fn cells<'a>(tokens: &mut Tokens<'a>, grid: &mut Grid<'a>) -> Result<()> {
    grid.start_row(tokens.next())?;
    while !tokens.skip("]") {
        match tokens.next() {
            end @ "" => return Err(unexpected(end, grid)),
            comma @ "," => grid.cell(&comma[..0])?,
            word => {
                grid.cell(unquoted(word))?;
                tokens.skip(",");
            }
        }
    }
    Ok(())
}

fn unexpected(token: &str, grid: &Grid) -> Error {
    let (line, column) = grid.source.place(token);
    if token.is_empty() {
        Error::CutShort { line, column }
    } else {
        grid.source.stray(first_sign(token))
    }
}
