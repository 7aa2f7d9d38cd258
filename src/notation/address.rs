//! Finding a link in a text, and reading our own.

use super::lines::{self, skip_around};
use super::link::unescaped;
use super::source::Source;
use super::{Link, Note, puyo_links};
use crate::error::excerpt;
use crate::{Board, Error, Result, Rule};

/// The board in the text's link and the rule that it implies, or `None` if the text is not about a link.
pub(super) fn read(
    source: &Source,
    rule: Option<Rule>,
    notes: &mut Vec<Note>,
) -> Result<Option<(Board, Option<Rule>)>> {
    let mut links = links(&source.text);
    let Some(link) = links.next() else {
        let mut words = words(&source.text).filter(|word| !word.is_empty());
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

/// The pairs of the text's link, if it is one of ours.
#[cfg(feature = "wasm")]
pub(crate) fn own_link(text: &str) -> Option<Link> {
    links(text).next().filter(|link| !puyo_links::is_known(link)).map(pairs)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| sign.is_ascii_whitespace() || "<>\"'`".contains(sign))
}

fn links(text: &str) -> impl Iterator<Item = &str> {
    words(text).filter(|word| word.len() > 6).filter_map(link_in)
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

fn pairs(link: &str) -> Link {
    let after_address = || link.split_once('#').map_or("", |parts| parts.1);
    Link::read(if link.starts_with("board=") { link } else { after_address() })
}

fn own(link: &str, rule: Option<Rule>, notes: &mut Vec<Note>) -> Result<(Board, Option<Rule>)> {
    let mut keys = pairs(link);
    let text = keys.take("board").ok_or_else(|| Error::LinkWithoutBoard { link: excerpt(link) })?;
    let linked = keys.rule("rule")?;
    let mut board = lines::read(&Source::decode(text.as_bytes())?, linked.or(rule), notes)?;
    if let Some(rows) = keys.number("visible", 1, Board::MAX_SIDE.into())? {
        board.set_visible_rows(rows as u16)?;
    }
    Ok((board, linked))
}
