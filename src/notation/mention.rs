//! Finding the links in a text, and where each ends.

use super::signs::Sign;
use super::simulators::{SITES, Site};
use crate::Error;
use crate::error::excerpt;

/// A link, as slices of the text.
#[derive(Clone, Copy)]
pub(super) struct Mention<'a> {
    /// The simulator, or `None` for a link of ours.
    pub site: Option<Site>,
    /// From its start to the last sign that could be part of it.
    pub link: &'a str,
    /// The end of that: a simulator's path after its host, or our own pairs.
    pub path: &'a str,
}

fn is_in_address(sign: char) -> bool {
    sign.is_ascii_graphic() && !"<>\"'`".contains(sign)
}

/// `link` up to the markup that closes around it. `before` is all the text before it.
fn unwrapped<'a>(link: &'a str, before: &str) -> &'a str {
    let mut link = link.split("[/").next().unwrap_or(link);
    let tag =
        before.as_bytes().last_chunk::<5>().is_some_and(|tag| tag.eq_ignore_ascii_case(b"[url="));
    if let Some(first) = link.find(']').filter(|_| tag || before.ends_with('[')) {
        // Only the end of a run closes: we once wrote "]" as a digit.
        let closing = link.len() - link[first..].trim_start_matches(']').len();
        link = &link[..first.max(closing.saturating_sub(1 + usize::from(before.ends_with("[["))))];
    }
    for mark in ["*", "~~", "|"].into_iter().filter(|mark| before.ends_with(mark)) {
        link = link.split(mark).next().unwrap_or(link);
    }
    link
}

fn own_end(pairs: &str) -> &str {
    let is_cell =
        |sign: char| Sign::of(sign.encode_utf8(&mut [0; 4])).is_some() || "…色".contains(sign);
    pairs.split(|sign| !is_in_address(sign) && !is_cell(sign)).next().unwrap_or(pairs)
}

/// Whether a key can begin after `before`, in pairs that follow a `#`.
fn is_in_fragment(before: &[u8]) -> bool {
    // Other sites have these keys too, in their queries. The limit keeps a long text's scan linear.
    const MAX_BYTES_BEFORE_KEY: usize = 256;
    let mut backward = before.iter().rev().take(MAX_BYTES_BEFORE_KEY);
    before.last().is_some_and(|sign| b"#&;".contains(sign))
        && backward.find(|&&sign| b"#?".contains(&sign) || !is_in_address(sign.into()))
            == Some(&b'#')
}

/// Each link in order. One inside another, as in `#board=LINK`, is part of that other.
/// A link of ours is known by its `board`, or by one of `more_keys` after a `#`.
pub(super) fn mentions<'a>(
    text: &'a str,
    more_keys: &'a [&str],
) -> impl Iterator<Item = Mention<'a>> {
    let marker_at = move |at: usize| {
        let (before, rest) = text.as_bytes().split_at(at);
        let begins = |host: &str| {
            rest.get(..host.len()).is_some_and(|part| part.eq_ignore_ascii_case(host.as_bytes()))
        };
        let is_board = rest.starts_with(b"board=")
            && before
                .last()
                .is_none_or(|&sign| b"#&;".contains(&sign) || !is_in_address(sign.into()));
        let is_key = is_board
            || more_keys.iter().any(|key| rest.starts_with(key.as_bytes()))
                && is_in_fragment(before);
        let site = SITES
            .iter()
            .find(|site| begins(site.0))
            .map(|&(host, site)| (at + host.len(), Some(site)));
        site.or(is_key.then_some((at, None))).map(|(after, site)| (at, after, site))
    };
    let next_marker = move |from: usize| (from..text.len()).find_map(marker_at);
    let mut done = 0;
    std::iter::from_fn(move || {
        let (at, mut after, site) = next_marker(done)?;
        let mut before = &text[done..at];
        if site.is_none() {
            let is_in_pairs = |sign| is_in_address(sign) && !"#([".contains(sign);
            before = before.trim_end_matches(is_in_pairs);
            after = done + before.len();
            before = before.strip_suffix('#').unwrap_or(before);
        }
        let is_in_path = |sign: char| sign.is_ascii_alphanumeric() || ".:/-%?".contains(sign);
        let start = done + before.trim_end_matches(is_in_path).len();
        let path = match site {
            None => own_end(&text[after..]),
            Some(_) => {
                let path = &text[after..next_marker(after).map_or(text.len(), |next| next.0)];
                path.split(|sign| !is_in_address(sign) && !"‾～…".contains(sign))
                    .next()
                    .unwrap_or(path)
            }
        };
        let mut path = unwrapped(path, &text[..start]);
        if site.is_none() {
            path = path
                .split([')', '|'])
                .next()
                .unwrap_or(path)
                .trim_end_matches([',', ';', ':', '!', '?']);
        }
        let end = after + path.len();
        done = end.max(at + 1);
        Some(Mention { site, link: &text[start..end], path })
    })
}

pub(super) fn without_board(link: &str) -> Error {
    Error::LinkWithoutBoard { link: excerpt(link) }
}
