//! The board in a text that is about a link.

use super::lines::is_fence;
use super::link::unescaped;
use super::mention::{Mention, mentions, without_board};
use super::simulators::Site;
use super::skip::{MOST_SKIPPED, skip_around};
use super::source::Source;
use super::{Link, Note, Reading, json, simulators};
use crate::{Error, Result, Rule};

fn has_link(text: &str) -> bool {
    mentions(text, &[]).next().is_some()
}

/// The links that could be what a text is about. The label of a Markdown link is none.
fn links<'a>(text: &'a str, more_keys: &'a [&str]) -> impl Iterator<Item = Mention<'a>> {
    let is_metadata = has_link(text) && json::holds_rows(text, has_link);
    mentions(if is_metadata { "" } else { text }, more_keys).filter(
        move |Mention { link, .. }| {
            let after = &text[link.as_ptr().addr() - text.as_ptr().addr() + link.len()..];
            !after.starts_with("](")
        },
    )
}

/// Reads the `board` of one of our links.
pub(super) type Reader = fn(&str, Option<Rule>) -> Result<Reading>;

/// `None` if the text is not about a link. With no `nested` reader, only the simulators' links count.
pub(super) fn read(
    source: &Source,
    rule: Option<Rule>,
    nested: Option<Reader>,
) -> Result<Option<Reading>> {
    let mut links = links(&source.text, &[]).filter(|link| nested.is_some() || link.site.is_some());
    let Some(first) = links.next() else {
        let only = source.text.trim_ascii().trim_matches(['<', '>', '"', '\'', '`']);
        let is_address = only.contains("://") || only.starts_with("www.");
        let is_lone = is_address && !only.contains([' ', '\t', '\n', '{']);
        return if is_lone { Err(without_board(only)) } else { Ok(None) };
    };
    let read = |link: Mention| match (link.site, nested) {
        (Some(site), _) => simulators::read(source, site, link),
        (None, Some(nested)) => own(source, link, rule, nested).map(|reading| (reading, 0)),
        (None, None) => Err(without_board(link.link)),
    };
    let (mut reading, unused) = read(first)?;
    for (count, other) in links.enumerate() {
        let is_same = |(other, _): (Reading, _)| {
            (&other.board, other.rule, &other.hard) == (&reading.board, reading.rule, &reading.hard)
        };
        if count == MOST_SKIPPED || !read(other).is_ok_and(is_same) {
            return Err(source.second_board(other.link));
        }
    }
    let mut notes = Vec::new();
    skip_around(
        source,
        first.link.get(..first.link.len() - unused).unwrap_or(first.link),
        &mut notes,
    )?;
    reading.notes.splice(..0, notes);
    Ok(Some(reading))
}

/// The pairs of the text's link, if it is one of ours with a board, and a note if the next line may be more of it.
pub(crate) fn own_link(text: &str) -> Option<(Link, Option<Note>)> {
    let (pairs, source) = (own_pairs(text, &[])?, Source::new(text.chars()));
    let after = links(&source.text, &[])
        .next()
        .map_or("", |Mention { link, .. }| &source.text[source.offset(link) + link.len()..]);
    let next = after
        .trim_start_matches([',', ' '])
        .strip_prefix('\n')
        .and_then(|rest| rest.lines().next());
    // An email quotes each line with ">".
    let next = next.map(|line| line.trim_start_matches(['>', ' ']));
    let rest = next.filter(|line| line.split_ascii_whitespace().count() == 1 && !is_fence(line));
    Some((Link::read(&pairs), rest.map(|line| source.skipped(line))))
}

/// The pairs of the text's link, still escaped, if it is to any view of our page.
#[cfg(feature = "wasm")]
pub(crate) fn page_link(text: &str) -> Option<String> {
    const KEYS: [&str; 8] =
        ["seed=", "level=", "game=", "replay=", "puzzle=", "pairs=", "swaps=", "deal="];
    if text.len() > crate::Board::MAX_TEXT || super::json_values::is_whole(text) {
        return None;
    }
    // Pairs that stand alone need no `#`.
    let text = text.trim_ascii();
    let is_bare = !text.contains(['#', '?', ' ', '\n']);
    own_pairs(&format!("{}{text}", if is_bare { "#" } else { "" }), &KEYS)
}

fn own_pairs(text: &str, more_keys: &[&str]) -> Option<String> {
    let source = Source::new(text.chars());
    let first = |source: &Source| {
        links(&source.text, more_keys).next().map(|link| link.site.is_none().then(|| pairs(link)))
    };
    first(&source).or_else(|| first(&source.respelled())).flatten()
}

/// The simulator that the text's link is to, and the link's path with its escapes undone.
pub(crate) fn simulator_link(text: &str) -> Option<(Site, String)> {
    let source = Source::new(text.chars()).respelled();
    let link = links(&source.text, &[]).next()?;
    Some((link.site?, unescaped(link.path).replace('\\', "")))
}

fn pairs(Mention { path, .. }: Mention) -> String {
    // Some programs put their tracking keys at the very end, and Markdown may escape any sign.
    let tracked =
        path.rsplit_once('?').filter(|(pairs, keys)| keys.contains('=') && !pairs.contains("://"));
    tracked.map_or(path, |parts| parts.0).replace('\\', "")
}

fn own(source: &Source, link: Mention, rule: Option<Rule>, nested: Reader) -> Result<Reading> {
    let (mut keys, mut faults) = (Link::read(&pairs(link)), Vec::new());
    let text = keys.take("board").filter(|text| !text.is_empty());
    let text = text.ok_or_else(|| without_board(link.link))?;
    let setup = keys.setup(&mut faults);
    let read = |text: &str| nested(text, setup.rule.or(rule));
    let mut reading = read(&text).or_else(|error| {
        // A last "." that makes its row too long ends the sentence.
        let stopped = text.strip_suffix('.').filter(|_| link.path.ends_with('.'));
        let mut reading = stopped.and_then(|text| read(text).ok()).ok_or(error)?;
        reading.notes.push(Note::FullStop { kept: false });
        Ok(reading)
    })?;
    for fault in faults {
        // These decide what the board is. The others only say how to play it.
        let (Error::OutOfRange { argument: key @ ("seed" | "colors"), .. }
        | Error::WrongType { argument: key, .. }) = fault
        else {
            return Err(fault);
        };
        let pair = link.path.split('&').find(|pair| pair.contains(key));
        reading.notes.extend(pair.map(|pair| source.skipped(pair)));
    }
    if let Some(rows) = setup.visible {
        reading.board.set_visible_rows(rows)?;
    }
    let rule = setup.rule.or(reading.rule);
    let refill = setup.refill.or(rule.filter(|rule| rule.is_puyo()).map(|_| false));
    Ok(Reading { rule, refill, colors: setup.colors, seed: setup.seed, ..reading })
}

#[cfg(all(test, feature = "wasm"))]
mod tests {
    use super::page_link;

    #[test]
    fn a_link_to_any_view_is_found_in_its_markup() {
        for pairs in [
            "board=RB/G%23&rule=star",
            "rule=cross&seed=5",
            "level=%7B%22layout%22%3A1%7D&seed=2",
            "game=puyo",
            "replay=1.puyo.cross.4.7.G.x-_",
            "puzzle=daily",
            "pairs=RG,BB&goal=chain,2",
            "swaps=2&board=RB/GR",
            "lang=ja&deal=7",
        ] {
            for text in [
                "PAIRS",
                " #PAIRS\n",
                "Try https://example.org/gemfall.html?a=1#PAIRS, and say",
                "[this one](https://example.org/#PAIRS)",
                "see <file:///gemfall.html#PAIRS>",
                "(example.org/#PAIRS)",
                "[https://example.org/#PAIRS]",
                "看 https://example.org/#PAIRS。",
            ] {
                let text = text.replace("PAIRS", pairs);
                assert_eq!(page_link(&text).as_deref(), Some(pairs), "{text}");
            }
        }
    }

    #[test]
    fn other_text_is_no_link() {
        for text in [
            "",
            "Thanks",
            "RGB/GBR",
            "Level 1, seed=5\nRGB\nGBR",
            "seed=5\nRGB\nGBR",
            "https://www.puyop.com/s/pg0ra09i0",
            "https://example.org/watch?v=1&game=2",
            "https://example.org/#endgame=2",
            r#"{ "layout": ["???"], "from": "https://example.org/#level=3" }"#,
        ] {
            assert_eq!(page_link(text), None, "{text}");
        }
    }
}
