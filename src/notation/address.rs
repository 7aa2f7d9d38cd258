//! Finding a link in a text, and reading our own.

use super::lines::{self, skip_around, visible_rows};
use super::source::Source;
use super::{Note, puyo_links};
use crate::error::excerpt;
use crate::{Board, Error, Result, Rule};

/// The board in the text's link and the rule that it implies, or `None` if the text is not about a link.
pub(super) fn read(
    source: &Source,
    rule: Option<Rule>,
    notes: &mut Vec<Note>,
) -> Result<Option<(Board, Option<Rule>)>> {
    let words =
        || source.text.split(|sign: char| sign.is_ascii_whitespace() || "<>\"'`".contains(sign));
    let mut links = words().filter(|word| word.len() > 6).filter_map(link_in);
    let Some(link) = links.next() else {
        let mut words = words().filter(|word| !word.is_empty());
        return match (words.next(), words.next()) {
            (Some(only), None) if only.contains("://") || only.starts_with("www.") => {
                Err(Error::LinkWithoutBoard { link: excerpt(only) })
            }
            _ => Ok(None),
        };
    };
    if let Some(second) = links.find(|other| *other != link) {
        return Err(source.second_board(second));
    }
    skip_around(source, link, notes)?;
    match puyo_links::read(&unescaped(link), notes)? {
        Some(board) => Ok(Some((board, Some(Rule::PUYO)))),
        None => own(link, rule, notes).map(Some),
    }
}

/// A known link, without the Markdown or the sentence that it stands in.
fn link_in(word: &str) -> Option<&str> {
    let is_ours = word.starts_with("board=")
        || word.contains("#board=")
        || word.contains("&board=")
        || word.contains(";board=");
    if !is_ours && !puyo_links::is_known(word) {
        return None;
    }
    let word = word.rsplit_once("](").map_or(word, |(_, target)| target);
    // A full stop can be a cell of ours or a row end of ips, so there it stays.
    let stop = if is_ours || word.contains('~') { ' ' } else { '.' };
    Some(word.trim_start_matches('(').trim_end_matches([')', ',', ';', '!', stop]))
}

fn own(link: &str, rule: Option<Rule>, notes: &mut Vec<Note>) -> Result<(Board, Option<Rule>)> {
    let pairs = if link.starts_with("board=") {
        link
    } else {
        link.split_once('#').map_or("", |parts| parts.1)
    };
    let value = |key: &str| {
        pairs
            .split('&')
            .rev()
            .find_map(|pair| pair.trim_start_matches("amp;").strip_prefix(key))
            .map(unescaped)
    };
    let text = value("board=").ok_or_else(|| Error::LinkWithoutBoard { link: excerpt(link) })?;
    let linked = value("rule=").map(|name| name.parse()).transpose()?;
    let mut board = lines::read(&Source::decode(text.as_bytes())?, linked.or(rule), notes)?;
    if let Some(rows) = value("visible=") {
        board.set_visible_rows(visible_rows(&rows)?)?;
    }
    Ok((board, linked))
}

/// Undoes `%XX`.
fn unescaped(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces.map(str::as_bytes) {
        let digit = |at: usize| char::from(*piece.get(at)?).to_digit(16);
        match digit(0).zip(digit(1)) {
            Some((high, low)) => bytes.extend([(high * 16 + low) as u8].iter().chain(&piece[2..])),
            None => bytes.extend(b"%".iter().chain(piece)),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
