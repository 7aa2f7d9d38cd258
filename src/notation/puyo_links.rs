//! The links of the public Puyo simulators, read and written with no network.

use super::{Format, Note};
use crate::error::excerpt;
use crate::{Board, Error, Piece, Result};

const WIDTH: u16 = 6;
const VISIBLE: u16 = 12;
const CELLS: usize = 78;
/// The digits of puyop and ips, each worth two cells.
const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ[]";

const SITES: [(&str, Format); 7] = [
    ("puyop.com/", Format::Puyop),
    ("ishikawapuyo.net/", Format::Ips),
    ("ips.karou.jp/", Format::Ips),
    ("pndsng.com/", Format::Pndsng),
    ("puyonexus.com/", Format::Nexus),
    ("puyonexus.net/", Format::Nexus),
    ("inosendo.com/", Format::Inosendo),
];

/// A format's codes, each with our letter for it, and the special pieces that we know by name.
struct Alphabet {
    codes: &'static str,
    letters: &'static str,
    special: &'static [(char, &'static str)],
}

fn alphabet(format: Format) -> Alphabet {
    let (codes, letters, special): (_, _, &[_]) = match format {
        Format::Puyop => ("0123456", ".RGBYP@", &[]),
        Format::Ips => ("01234567", ".RGBYP@#", &[('8', "iron"), ('9', "hard")]),
        Format::Pndsng => ("abecdfg", ".RGBYP@", &[]),
        _ => {
            ("04756812", ".RGBYP@#", &[('3', "iron"), ('A', "hard"), ('B', "point"), ('C', "sun")])
        }
    };
    Alphabet { codes, letters, special }
}

/// The format, and what follows the host.
fn site(link: &str) -> Option<(Format, &str)> {
    SITES.iter().find_map(|&(host, format)| {
        let head = &link.as_bytes()[..link.len().min(256)];
        let at =
            head.windows(host.len()).position(|part| part.eq_ignore_ascii_case(host.as_bytes()))?;
        Some((format, &link[at + host.len()..]))
    })
}

pub(super) fn is_known(link: &str) -> bool {
    site(link).is_some()
}

/// A link's cells in its own codes, the last at the bottom right, and its field.
struct Field {
    codes: String,
    width: u16,
    visible: u16,
    hidden: u16,
}

impl Field {
    fn usual(codes: String) -> Self {
        Self { codes, width: WIDTH, visible: VISIBLE, hidden: 1 }
    }
}

/// `None` if the link is not a simulator's.
pub(super) fn read(link: &str, notes: &mut Vec<Note>) -> Result<Option<Board>> {
    let Some((format, path)) = site(link).filter(|_| !link.contains("board=")) else {
        return Ok(None);
    };
    let path = path.split('#').next().unwrap_or_default();
    let query = path.split_once('?').map(|parts| parts.1);
    let code = match format {
        Format::Puyop => path.strip_prefix("s/").and_then(|code| code.split(['?', '/']).next()),
        Format::Ips | Format::Pndsng => query.and_then(|query| query.split('&').next()),
        _ => query.filter(|query| query.starts_with('?') || query.contains("chain=")),
    };
    let code = code.ok_or_else(|| Error::LinkWithoutBoard { link: excerpt(link) })?;
    let field = match format {
        Format::Puyop | Format::Ips => {
            let (code, moves) = code.split_once('_').unwrap_or((code, ""));
            notes.extend(moves.contains(|sign| sign != '_').then_some(Note::MovesLeftOut));
            let long = code.strip_prefix('~').filter(|_| format == Format::Ips);
            Field::usual(long.map_or_else(|| unpack(code, format), |rows| Ok(pad_rows(rows)))?)
        }
        Format::Pndsng => Field::usual(expand_runs(code)?),
        _ => nexus_field(code)?,
    };
    fill(&field, format).map(Some)
}

fn bad_code(format: Format, code: char) -> Error {
    Error::BadLinkCode { format: format.name(), text: excerpt(&code.to_string()) }
}

fn fill(field: &Field, format: Format) -> Result<Board> {
    let mut board = Board::new(field.width, field.visible + field.hidden)?;
    board.set_visible_rows(field.visible)?;
    let cells = board.as_bytes().len();
    let padding = cells.checked_sub(field.codes.chars().count());
    let padding = padding.ok_or(Error::LinkLength { format: format.name(), cells })?;
    let Alphabet { codes, letters, special } = alphabet(format);
    for (cell, code) in board.cells().skip(padding).zip(field.codes.chars()) {
        let letter = codes.find(code).and_then(|at| letters[at..].chars().next());
        let Some(piece) = letter.and_then(Piece::from_letter) else {
            let named = special
                .iter()
                .find(|known| known.0 == code.to_ascii_uppercase())
                .map(|known| known.1);
            let unnamed =
                (format == Format::Puyop || format == Format::Pndsng).then_some("special");
            let refusal = |piece| Error::SpecialPiece { format: format.name(), piece, cell };
            return Err(named.or(unnamed).map_or_else(|| bad_code(format, code), refusal));
        };
        board.put(cell, piece);
    }
    Ok(board)
}

fn unpack(code: &str, format: Format) -> Result<String> {
    let mut codes = String::new();
    // One digit too many is enough to refuse it.
    for digit in code.chars().take(CELLS / 2 + 1) {
        let value = DIGITS.find(digit).ok_or_else(|| bad_code(format, digit))? as u8;
        codes.extend([value / 8, value % 8].map(|cell| char::from(b'0' + cell)));
    }
    Ok(codes)
}

/// The long form of ips: "." ends a row early, and nothing between two is an empty row.
fn pad_rows(rows: &str) -> String {
    let mut codes = String::new();
    for piece in rows.split('.').take(CELLS) {
        let length = piece.chars().count();
        codes.extend(
            piece
                .chars()
                .chain(std::iter::repeat('0'))
                .take(length.max(1).next_multiple_of(WIDTH.into())),
        );
    }
    codes
}

fn expand_runs(mut code: &str) -> Result<String> {
    let wrong_total = Error::LinkLength { format: Format::Pndsng.name(), cells: CELLS };
    let mut codes = String::new();
    while let Some(letter) = code.chars().next() {
        if !letter.is_ascii_lowercase() {
            return Err(bad_code(Format::Pndsng, letter));
        }
        let rest = code[1..].trim_start_matches(|sign: char| sign.is_ascii_digit());
        let digits = &code[1..code.len() - rest.len()];
        let count = if digits.is_empty() { Some(1) } else { digits.parse().ok() };
        let count = count
            .filter(|&count| count <= CELLS - codes.len())
            .ok_or_else(|| wrong_total.clone())?;
        codes.extend(std::iter::repeat_n(letter, count));
        code = rest;
    }
    if codes.len() == CELLS { Ok(codes) } else { Err(wrong_total) }
}

/// `w=6&h=12&hr=1&chain=CODE`, or the older `?CODE` and `?(w,h,hr)CODE`.
fn nexus_field(query: &str) -> Result<Field> {
    let value = |key: &str| {
        query.split('&').find_map(|pair| pair.trim_start_matches("amp;").strip_prefix(key))
    };
    let (sizes, codes) = match query.strip_prefix('?') {
        Some(old) => match old.strip_prefix('(').and_then(|sized| sized.split_once(')')) {
            Some((sizes, codes)) => {
                let mut sizes = sizes.splitn(3, ',');
                ([sizes.next(), sizes.next(), sizes.next()], codes)
            }
            None => ([None; 3], old),
        },
        None => (["w=", "h=", "hr="].map(value), value("chain=").unwrap_or_default()),
    };
    let size = |at: usize, argument, usual, min: u16, max: u16| {
        let Some(text) = sizes[at] else { return Ok(usual) };
        let refusal =
            || Error::OutOfRange { argument, min: min.into(), max: max.into(), got: excerpt(text) };
        text.parse().ok().filter(|size| (min..=max).contains(size)).ok_or_else(refusal)
    };
    let (width, visible, hidden) =
        (size(0, "w", WIDTH, 3, 16)?, size(1, "h", VISIBLE, 6, 26)?, size(2, "hr", 1, 1, 2)?);
    Ok(Field { codes: codes.into(), width, visible, hidden })
}

pub(super) fn write(board: &Board, format: Format) -> Result<String> {
    let (width, height, visible) = (board.width(), board.height(), board.visible_rows());
    let hidden = height.saturating_sub(visible).max(1);
    let fits = match format {
        Format::Nexus => (3..=16).contains(&width) && (6..=26).contains(&visible) && hidden <= 2,
        _ => (width, visible, hidden) == (WIDTH, VISIBLE, 1),
    };
    if !fits {
        return Err(Error::FormatLacksSize { format: format.name(), width, height, visible });
    }
    let Alphabet { codes, letters, .. } = alphabet(format);
    let field = board.resized(width, visible + hidden)?;
    let code_of = |cell| {
        let piece = field.at(cell).letter();
        let at =
            letters.find(piece).ok_or(Error::FormatLacksPiece { format: format.name(), piece })?;
        Ok(codes.as_bytes()[at])
    };
    let codes = field.cells().map(code_of).collect::<Result<Vec<u8>>>()?;
    let text = |codes: &[u8]| codes.iter().copied().map(char::from).collect::<String>();
    // Leading empty cells are dropped, but an empty board keeps one so that the link has a code.
    let short = |codes: &[u8]| {
        text(&codes[codes.iter().position(|&code| code != b'0').unwrap_or(codes.len() - 1)..])
    };
    let packed = || {
        let digit =
            |pair: &[u8]| DIGITS.as_bytes()[usize::from((pair[0] - b'0') * 8 + pair[1] - b'0')];
        short(&codes.chunks(2).map(digit).collect::<Vec<_>>())
    };
    Ok(match format {
        Format::Puyop => format!("https://www.puyop.com/s/{}", packed()),
        // Only the long form leaves pieces floating.
        Format::Ips if field.has_floating() => {
            format!("https://ishikawapuyo.net/simu/pe.html?~{}", text(&codes))
        }
        Format::Ips => format!("https://ishikawapuyo.net/simu/pe.html?{}", packed()),
        Format::Pndsng => {
            let run = |run: &[u8]| {
                text(&run[..1]) + &if run.len() > 1 { run.len().to_string() } else { String::new() }
            };
            format!(
                "https://www.pndsng.com/puyo/index.html?{}",
                codes.chunk_by(u8::eq).map(run).collect::<String>()
            )
        }
        Format::Inosendo => format!("http://www.inosendo.com/puyo/rensim/??{}", short(&codes)),
        _ => format!(
            "https://puyonexus.com/chainsim/?w={width}&h={visible}&hr={hidden}&chain={}",
            short(&codes)
        ),
    })
}
