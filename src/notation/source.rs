//! A text in one spelling, whatever saved or typed it, and the places in it.

use super::Note;
use crate::error::excerpt;
use crate::{Board, Error, Result};
use std::ops::Range;

pub(super) struct Source<'a> {
    /// Line ends are `\n`, and signs that take no column are gone.
    pub text: String,
    /// The text that this one was made from, in which its places are told.
    origin: Option<&'a Source<'a>>,
    /// Where each piece begins, here and in the origin.
    pieces: Vec<(u32, u32)>,
}

impl<'a> Source<'a> {
    #[cfg(not(small))]
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > Board::MAX_TEXT {
            return Err(Error::TextTooLong { mebibytes: Board::MAX_TEXT >> 20 });
        }
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let (pairs, odd) = bytes.as_chunks();
            let signs = char::decode_utf16(pairs.iter().map(|&pair| unit(pair)));
            let signs = signs.map(|sign| sign.unwrap_or(char::REPLACEMENT_CHARACTER));
            Self::new(signs.chain(odd.iter().map(|_| char::REPLACEMENT_CHARACTER)))
        };
        // With no byte-order mark, UTF-16 shows itself by the zero half of an ASCII sign or a line end.
        let zeros = |first: usize| {
            bytes.iter().take(4096).skip(first).step_by(2).filter(|&&byte| byte == 0).count()
        };
        let (even, odd) = (zeros(0), zeros(1));
        let has_stray_zero =
            even + odd < bytes.len().min(4096) / 4 && str::from_utf8(bytes).is_ok();
        let is_utf16 = bytes.len().is_multiple_of(2) && even != odd && !has_stray_zero;
        Ok(match bytes {
            [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
            _ if is_utf16 => {
                utf16(if odd > even { u16::from_le_bytes } else { u16::from_be_bytes })
            }
            _ => Self::new(String::from_utf8_lossy(bytes).chars()),
        })
    }

    pub fn new(signs: impl Iterator<Item = char>) -> Self {
        let mut text = String::new();
        let mut after_return = false;
        for sign in signs {
            if !(std::mem::replace(&mut after_return, sign == '\r') && sign == '\n') {
                text.extend(plain(sign));
            }
        }
        // MS-DOS ends a file with Ctrl+Z.
        text.truncate(text.trim_end_matches('\x1a').len());
        Self { text, origin: None, pieces: Vec::new() }
    }

    /// The same text, with look-alikes of ASCII as ASCII.
    pub fn respelled(&self) -> Self {
        Self { text: respelled(&self.text), origin: None, pieces: Vec::new() }
    }

    /// An empty text, to be made of pieces of this one.
    pub fn derived(&'a self) -> Self {
        Self { text: String::new(), origin: Some(self), pieces: Vec::new() }
    }

    /// Adds `text`, which stands for the slice `from` of the origin, and says where it went.
    pub fn push(&mut self, text: &str, from: &str) -> Range<usize> {
        let start = self.text.len();
        self.pieces
            .push((start as u32, self.origin.map_or(0, |origin| origin.offset(from)) as u32));
        self.text += text;
        start..self.text.len()
    }

    /// How far into the text `part`, a slice of it, begins.
    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The text as it was written, split where `part`, a slice of this one, begins.
    pub fn written(&self, part: &str) -> (&[u8], &[u8]) {
        let (mut source, mut offset) = (self, self.offset(part));
        while let Some(origin) = source.origin {
            let begun = source.pieces.partition_point(|piece| piece.0 as usize <= offset);
            let (start, from) = source.pieces[..begun].last().copied().unwrap_or_default();
            (source, offset) = (origin, from as usize + offset - start as usize);
        }
        source.text.as_bytes().split_at(offset.min(source.text.len()))
    }

    fn line(&self, part: &str) -> usize {
        self.written(part).0.iter().filter(|&&byte| byte == b'\n').count() + 1
    }

    /// The line and column at which `part`, a slice of the text, begins.
    pub fn place(&self, part: &str) -> (usize, usize) {
        let before = self.written(part).0.iter().rev().take_while(|&&byte| byte != b'\n');
        let begins_a_sign = |byte: &&u8| !(0x80..0xc0).contains(*byte);
        (self.line(part), before.filter(begins_a_sign).count() + 1)
    }

    pub fn skipped(&self, part: &str) -> Note {
        Note::Skipped { line: self.line(part), text: excerpt(part.trim_ascii()) }
    }

    pub fn stray(&self, part: &str) -> Error {
        let (line, column) = self.place(part);
        if part.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            return Error::BadEncoding { line, column };
        }
        Error::StraySign { line, column, text: excerpt(part) }
    }

    pub fn too_large(&self, part: &str) -> Error {
        let (line, column) = self.place(part);
        Error::BoardTooLarge { line, column, max: Board::MAX_SIDE }
    }

    #[cfg(not(small))]
    pub fn second_board(&self, part: &str) -> Error {
        let (line, column) = self.place(part);
        Error::SecondBoard { line, column }
    }
}

fn plain(sign: char) -> Option<char> {
    match sign {
        '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        // Byte-order marks, zero-width signs and emoji selectors take no column on screen.
        '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => {
            None
        }
        _ => Some(sign),
    }
}

pub(super) fn respelled(written: &str) -> String {
    let mut text = String::new();
    for sign in written.chars().filter_map(plain) {
        let last = match sign {
            '！'..='～' => char::from((u32::from(sign) - 0xfee0) as u8),
            '“' | '”' | '„' => '"',
            '‘' | '’' => '\'',
            '、' => ',',
            '。' | '·' | '・' | '‧' => '.',
            '‾' => '~',
            // Autocorrect makes this of three empty cells.
            '…' => {
                text += "..";
                '.'
            }
            other => other,
        };
        text.push(last);
    }
    text
}

/// The first sign of `text`, as a slice.
pub(super) fn first_sign(text: &str) -> &str {
    &text[..text.chars().next().map_or(0, char::len_utf8)]
}

/// Each sign of `text`, as a slice.
pub(super) fn signs(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// `text` from byte `at` on. Indexing would bring the words of its panic, with their Unicode tables, into the small engine.
pub(super) fn rest_from(text: &str, at: usize) -> &str {
    text.get(at..).unwrap_or(text)
}
