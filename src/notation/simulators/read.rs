//! The board in a simulator's link.

use super::super::link::unescaped;
use super::super::mention::{Mention, without_board};
use super::super::source::{Source, first_sign, respelled, signs};
use super::site::{Alphabet, CELLS, DIGITS, Site, VISIBLE, WIDTH};
use crate::error::excerpt;
use crate::{Board, Cell, Error, Format, Note, Piece, Reading, Result, Rule};

/// More than any link has. It bounds the work on one that never ends.
const LONGEST_PATH: usize = 1 << 16;

/// Cells in a link's own codes, the last at the bottom right, each with the sign that wrote it.
type Codes<'a> = Vec<(char, &'a str)>;

struct Reader<'a> {
    site: Site,
    /// The link's path with its escapes undone.
    path: &'a Source<'a>,
    notes: Vec<Note>,
    /// The width, the visible rows and the hidden rows.
    size: [u16; 3],
    /// The text after the link's end.
    rest: &'a str,
}

/// Also gives how many bytes at the end of the link turned out to be no part of it.
pub(in super::super) fn read(
    source: &Source,
    site: Site,
    link: Mention,
) -> Result<(Reading, usize)> {
    let mut path = source.derived();
    let mut rest = link.path;
    while !rest.is_empty() && path.text.len() < LONGEST_PATH {
        let escape = rest.get(..3).filter(|sign| sign.starts_with('%') && unescaped(sign) != *sign);
        let sign = escape.unwrap_or(first_sign(rest));
        // Markdown escapes "_" and its like.
        path.push(&respelled(&unescaped(sign)).replace('\\', ""), sign);
        rest = &rest[sign.len()..];
    }
    path.push("", rest);

    let end = &path.text[path.text.len()..];
    let mut reader =
        Reader { site, path: &path, notes: Vec::new(), size: [WIDTH, VISIBLE, 1], rest: end };
    let codes = reader.codes()?.ok_or_else(|| without_board(link.link))?;
    let (board, hard) = reader.fill(&codes)?;
    let hard = (!hard.is_empty()).then_some((site.name(), hard));
    let unused = source.offset(link.path) + link.path.len() - path.written(reader.rest).0.len();
    let reading =
        Reading { notes: reader.notes, refill: Some(false), hard, ..Reading::bare(board) };
    Ok((Reading { rule: Some(Rule::PUYO), ..reading }, unused))
}

/// All of a query from the value of `key` on.
fn from_key<'a>(query: &'a str, key: &str) -> Option<&'a str> {
    let is_key = |&(at, _): &(usize, _)| at == 0 || query[..at].ends_with(['&', ';']);
    query.match_indices(key).find(is_key).map(|(at, _)| &query[at + key.len()..])
}

pub(crate) fn value<'a>(query: &'a str, key: &str) -> Option<&'a str> {
    from_key(query, key)?.split('&').next()
}

/// An older pon2 named its fields by a letter, and wrote its steps and goals in other ways.
pub(crate) fn check_pon2_version(query: &str) -> Result<()> {
    match value(query, "field=").map(str::as_bytes) {
        Some([b't' | b'w', b'-' | b'_', ..]) => Err(Error::OlderLink { format: "pon2" }),
        _ => Ok(()),
    }
}

/// All of a query from the code that stands in it with no key, past any tracking keys.
fn past_keys(mut query: &str) -> &str {
    while let Some((key, rest)) = query.split_once('=')
        && key.bytes().all(|sign| sign.is_ascii_alphabetic() || sign == b'_')
        && !rest.is_empty()
        && !rest.starts_with('&')
    {
        query = rest
            .split_once('&')
            .map_or(&rest[rest.len()..], |parts| parts.1.trim_start_matches("amp;"));
    }
    query
}

fn each(code: &str) -> Codes<'_> {
    code.chars().zip(signs(code)).collect()
}

impl<'a> Reader<'a> {
    fn bad_sign(&self, sign: &str) -> Error {
        let (line, column) = self.path.place(sign);
        Error::BadLinkSign { line, column, format: self.site.name(), text: excerpt(sign) }
    }

    /// The code that `text` begins with: letters, digits and `more`. It must end as a link can.
    fn code(&mut self, text: &'a str, more: &str) -> Result<&'a str> {
        let mut after = text
            .trim_start_matches(|sign: char| sign.is_ascii_alphanumeric() || more.contains(sign));
        let mut code = &text[..text.len() - after.len()];
        let goes_on = after.starts_with(['_', '?', '&', '#', '/', '=']);
        let is_stop = after.starts_with('.')
            && !after.trim_start_matches('.').starts_with(char::is_alphanumeric);
        if !goes_on
            && !is_stop
            && after.starts_with(|sign: char| sign.is_ascii() && !"()[]}|,;:!~".contains(sign))
        {
            return Err(self.bad_sign(first_sign(after)));
        }
        // A link that was shortened for display has lost cells.
        let last = &text[code.trim_end_matches('.').len()..];
        if !goes_on && last.starts_with("...") && self.site != Site::Pon2 {
            return Err(self.bad_sign(&last[..3]));
        }
        if !goes_on && code.ends_with('.') {
            // In pon2's links it is an empty cell, with which many a field ends.
            let kept = self.site == Site::Pon2;
            self.notes.push(Note::FullStop { kept });
            if !kept {
                code = &code[..code.len() - 1];
            }
        }
        if let Some((_, word)) =
            code.rsplit_once(['.', '-']).filter(|_| !goes_on && more.contains('-'))
            && !word.is_empty()
            && word.bytes().all(|sign| sign.is_ascii_alphabetic())
        {
            self.notes.push(Note::MoreDigits { text: excerpt(word) });
        }
        if let Some(moves) = after.strip_prefix('_').map(|moves| moves.trim_start_matches('_')) {
            self.notes
                .extend(moves.starts_with(char::is_alphanumeric).then_some(Note::MovesLeftOut));
        }
        if goes_on {
            after = &after[after.trim_end_matches([')', ',', ';', '!', '.']).len()..];
        }
        self.rest = after;
        Ok(code)
    }

    /// `None` if the link has no code at all.
    fn codes(&mut self) -> Result<Option<Codes<'a>>> {
        let path = &self.path.text[..];
        let query = path.split_once('?').map(|parts| parts.1);
        let text = match self.site {
            Site::Of(Format::Puyop) => path.strip_prefix("s/"),
            Site::Of(Format::Ips | Format::Pndsng) => query.map(past_keys),
            Site::Of(format) => query.map(|query| self.nexus(query, format)).transpose()?.flatten(),
            Site::Pon2 => return query.map_or(Ok(None), |query| self.pon2(query)),
        };
        let Some(text) = text else { return Ok(None) };
        let (mark, more) = match self.site {
            Site::Of(Format::Puyop) => (Some('='), ""),
            Site::Of(Format::Ips) if text.starts_with('~') => (Some('~'), "."),
            Site::Of(Format::Ips) => (None, ".-[]"),
            _ => (None, ""),
        };
        let long = mark.and_then(|mark| text.strip_prefix(mark));
        let code = self.code(long.unwrap_or(text), more)?;
        // Moves with nothing before them are played on an empty field.
        if code.is_empty() && !self.notes.contains(&Note::MovesLeftOut) {
            return Ok(None);
        }
        Ok(Some(match self.site {
            Site::Of(Format::Ips) if long.is_some() => pad_rows(code),
            Site::Of(Format::Puyop | Format::Ips) if long.is_none() => self.unpack(code),
            Site::Of(Format::Pndsng) => self.expand_runs(code)?,
            _ => each(code),
        }))
    }

    fn unpack(&mut self, code: &'a str) -> Codes<'a> {
        // Older links of ours have these for the last two digits.
        let old = [("[", '.'), ("]", '-')];
        let pairs: Vec<_> = old
            .iter()
            .filter(|old| code.contains(old.0))
            .map(|old| (old.0.into(), old.1))
            .collect();
        self.notes.extend((!pairs.is_empty()).then_some(Note::Relabelled { pairs }));
        let cells = |(digit, sign)| {
            let digit = old.iter().find(|old| old.0 == sign).map_or(digit, |old| old.1);
            let value = DIGITS.find(digit).unwrap_or_default() as u8;
            [value / 8, value % 8].map(|cell| (char::from(b'0' + cell), sign))
        };
        each(code).into_iter().flat_map(cells).collect()
    }

    fn expand_runs(&self, mut code: &'a str) -> Result<Codes<'a>> {
        let wrong_total = || Error::LinkLength { format: self.site.name(), cells: CELLS };
        let mut codes = Vec::new();
        while let Some(letter) = code.chars().next() {
            if !letter.is_ascii_lowercase() {
                return Err(self.bad_sign(&code[..1]));
            }
            let rest = code[1..].trim_start_matches(|sign: char| sign.is_ascii_digit());
            let digits = &code[1..code.len() - rest.len()];
            let count = if digits.is_empty() { Some(1) } else { digits.parse().ok() };
            let count =
                count.filter(|&count| count <= CELLS - codes.len()).ok_or_else(wrong_total)?;
            codes.extend(std::iter::repeat_n((letter, &code[..1]), count));
            code = rest;
        }
        if codes.len() == CELLS { Ok(codes) } else { Err(wrong_total()) }
    }

    /// Takes the size from `w=6&h=12&hr=1&chain=CODE`, or the older `?CODE` and `?(w,h,hr)CODE`, and gives the rest.
    fn nexus(&mut self, query: &'a str, format: Format) -> Result<Option<&'a str>> {
        let (sizes, code) = match (query.strip_prefix('?'), from_key(query, "chain=")) {
            (Some(old), _) => match old.strip_prefix('(').and_then(|sized| sized.split_once(')')) {
                Some((sizes, code)) => {
                    let mut sizes = sizes.splitn(3, ',');
                    ([sizes.next(), sizes.next(), sizes.next()], code)
                }
                None => ([None; 3], old),
            },
            (None, Some(code)) => (["w=", "h=", "hr="].map(|key| value(query, key)), code),
            (None, None) if format == Format::Inosendo => ([None; 3], past_keys(query)),
            (None, None) => return Ok(None),
        };
        let limits = [("w", 3, 16), ("h", 6, 26), ("hr", 1, 2)];
        for ((size, text), (argument, min, max)) in self.size.iter_mut().zip(sizes).zip(limits) {
            let Some(text) = text.map(|text| text.trim_end_matches([')', ',', '.'])) else {
                continue;
            };
            let number = text.parse().ok().filter(|number| (min..=max).contains(number));
            *size = number.ok_or_else(|| Error::OutOfRange {
                argument,
                min,
                max,
                got: excerpt(text),
            })? as u16;
        }
        Ok(Some(code))
    }

    /// `field=0_CELLS`, where 0 is the usual game.
    fn pon2(&mut self, query: &'a str) -> Result<Option<Codes<'a>>> {
        check_pon2_version(query)?;
        if ["field=", "steps=", "goal="].iter().all(|key| from_key(query, key).is_none()) {
            return Ok(None);
        }
        let field = from_key(query, "field=").unwrap_or(&query[query.len()..]);
        let (kind, rest) = field.split_at(field.find(['_', '&', '#']).unwrap_or(field.len()));
        // An empty field may have lost its "_" to Markdown, or be left out altogether.
        let text = match (kind.trim_end_matches([')', ',', ';', '!', '.']), rest.strip_prefix('_'))
        {
            ("0", Some(cells)) => cells,
            ("0" | "", None) => rest,
            _ => {
                let argument = "The kind of a pon2 field";
                return Err(Error::OutOfRange { argument, min: 0, max: 0, got: excerpt(kind) });
            }
        };
        let has = |key| value(query, key).is_some_and(|text| text.contains(char::is_alphanumeric));
        self.notes.extend((has("steps=") || has("goal=")).then_some(Note::MovesLeftOut));
        Ok(Some(each(self.code(text, ".")?)))
    }

    /// Also gives the cells that are hard nuisance.
    fn fill(&self, cells: &Codes) -> Result<(Board, Vec<Cell>)> {
        let ([width, visible, hidden], format) = (self.size, self.site.name());
        let mut board = Board::new(width, visible + hidden)?;
        board.set_visible_rows(visible)?;
        let (room, mut hard) = (board.as_bytes().len(), Vec::new());
        let padding =
            room.checked_sub(cells.len()).ok_or(Error::LinkLength { format, cells: room })?;
        let Alphabet { codes, letters, special } = self.site.alphabet();
        for (cell, &(code, sign)) in board.cells().skip(padding).zip(cells) {
            let letter = codes.find(code).and_then(|at| letters[at..].chars().next());
            let Some(piece) = letter.and_then(Piece::from_letter) else {
                let named = special.iter().find(|known| known.0 == code.to_ascii_uppercase());
                let is_piece = match self.site {
                    Site::Of(Format::Puyop) => code.is_ascii_digit(),
                    site => site == Site::Of(Format::Pndsng),
                };
                let piece = named.map(|known| known.1).or(is_piece.then_some("special"));
                if piece == Some("hard") {
                    board.put(cell, Piece::Nuisance);
                    hard.push(cell);
                    continue;
                }
                let refusal = |piece| Error::SpecialPiece { format, piece, cell };
                return Err(piece.map_or_else(|| self.bad_sign(sign), refusal));
            };
            board.put(cell, piece);
        }
        Ok((board, hard))
    }
}

/// The long form of ips: "." ends a row early, and nothing between two is an empty row.
fn pad_rows(rows: &str) -> Codes<'_> {
    let padded = |piece| {
        let length = str::len(piece).max(1).next_multiple_of(WIDTH.into());
        each(piece).into_iter().chain(std::iter::repeat(('0', piece))).take(length)
    };
    rows.split('.').take(CELLS).flat_map(padded).collect()
}
