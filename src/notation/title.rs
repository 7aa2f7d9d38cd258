//! Telling words about a board from a row of it. Any letter can be a gem, so this leans toward
//! "row": a title taken for a row is an error that names it, but a row taken for a title is lost.

use super::fields::{fields, separator};
use super::grid::unquoted;
use super::labels::count_from;
use super::signs::{COLOR_SUFFIX, Sign};
use super::source::signs;

/// More of a line than this is not needed to judge it.
const MOST_WORDS: usize = 2048;
const MOST_BYTES: usize = 16 * MOST_WORDS;
/// Nor more of the rows below it.
const MOST_ROWS: usize = 16;

fn clipped(line: &str) -> &str {
    (MOST_BYTES..MOST_BYTES + 4).find_map(|end| line.get(..end)).unwrap_or(line)
}

fn is_name(word: &str) -> bool {
    word.starts_with(is_letter) && matches!(Sign::of(word), Some(Sign::Name(_)))
}

fn words(line: &str) -> Vec<&str> {
    let parts = line.split([' ', '\t', ',', ';', '/', '|']).map(unquoted);
    parts.filter(|word| !word.is_empty()).take(MOST_WORDS).collect()
}

/// Whether a word is language: three letters that are not all ours, or two signs of another script.
fn is_prose(word: &str) -> bool {
    let letters = || signs(word).take(MOST_WORDS).filter(|sign| sign.starts_with(is_letter));
    let unknown = letters().filter(|sign| Sign::of(sign).is_none()).count();
    let foreign = letters().any(|sign| matches!(Sign::of(sign), None | Some(Sign::Other(_))));
    Sign::of(word).is_none() && (unknown >= 2 || foreign && letters().count() >= 3)
}

fn is_letter(sign: char) -> bool {
    sign != COLOR_SUFFIX
        && matches!(sign, 'A'..='Z' | 'a'..='z' | 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}

/// Whether `line` is a title for the board whose rows are `rest`.
pub(super) fn is_title(line: &str, rest: &[&str], tabbed: bool) -> bool {
    let line = clipped(line);
    let sample = rest.iter().take(MOST_ROWS).chain(rest.last()).map(|row| clipped(row));
    let rest = &sample.collect::<Vec<_>>();
    let all = words(line);
    if !all.iter().any(|word| is_prose(word)) {
        return false;
    }
    if line.trim_end_matches([',', ';', '"', ' ', '\t']).ends_with(':') {
        return true;
    }
    let last = rest
        .last()
        .map_or("", |line| line.rsplit('/').find(|row| !row.trim_ascii().is_empty()).unwrap_or(""));
    let below = words(last);
    if !last.starts_with('[') && is_shaped_like(line, last, tabbed) {
        return false;
    }
    if let [word] = all[..] {
        let width = if let [packed] = below[..] { packed.chars().count() } else { below.len() };
        return is_lone_title(word, width, rest);
    }
    // Numbers, as in "Level 1/2", look like cells only above a board of numbers.
    let is_number = |word: &&str| matches!(Sign::of(word), Some(Sign::Number(_)));
    let numbered = below.iter().any(is_number);
    let cells = all
        .iter()
        .filter(|word| Sign::of(word).is_some() && (numbered || !is_number(word)))
        .count();
    let has_name = all.iter().any(|word| matches!(Sign::of(word), Some(Sign::Name(_))));
    // Rows parted by "/" have no spaces in them.
    let is_rows = line.contains('/') && !line.trim_ascii().replace(" / ", "/").contains(' ');
    !is_rows && 2 * cells <= all.len() && !(has_name && all.len() == below.len())
}

/// Whether a line has a label or a name for each cell of `row`.
fn is_shaped_like(line: &str, row: &str, tabbed: bool) -> bool {
    let separator = separator(row, tabbed);
    let [own, below]: [Vec<_>; 2] = [line, row].map(|text| match separator {
        Some(separator) => fields(text, separator).collect(),
        None => text.split_ascii_whitespace().map(unquoted).collect(),
    });
    let counts = |labels: &[&str]| labels.len() > 1 && count_from(labels.iter().copied()).is_some();
    if own.len() < 2 || own.len() != below.len() {
        return own.len() + 1 == below.len() && counts(&own);
    }
    let style = |word: &str| (word.is_ascii(), word.starts_with(char::is_uppercase));
    let name = below.iter().find(|word| is_name(word));
    let filled = || own.iter().filter(|field| !field.is_empty());
    let is_like_names = name.is_some_and(|name| filled().all(|word| style(word) == style(name)));
    // A spreadsheet pads a title with blank fields, but a top row may have empty cells too.
    let is_padded = filled().count() == 1 && !own[0].is_empty();
    let is_word_each = own.iter().all(|field| !field.is_empty() && !field.contains(' '));
    counts(&own)
        || counts(&own[1..])
        || is_like_names && (!is_padded || style(own[0]) == (true, false))
        || own[1..].contains(&own[0]) && is_word_each
        || separator.is_some() && (is_word_each || name.is_some() && !is_padded)
}

/// A single word could be a row of other letters. It is a title only if it is written unlike the rows.
fn is_lone_title(word: &str, width: usize, rest: &[&str]) -> bool {
    let fits = word.chars().take(MOST_WORDS).count() == width;
    if signs(word).any(|sign| sign.starts_with(is_letter) && Sign::of(sign).is_none()) {
        let has_name = |line: &str| signs(line).any(is_name);
        return !(fits
            && (has_name(word) || rest.iter().any(|row| words(row).len() == 1 && has_name(row))));
    }
    let is_lower = |sign: char| sign.is_ascii_lowercase();
    let sample = || rest.iter().flat_map(|line| line.chars()).take(MOST_WORDS);
    let packed = rest.iter().all(|line| words(line).len() <= 1 || line.contains('/'));
    let used = |sign: &str| {
        sample().any(|below| sign.starts_with(|own: char| own.eq_ignore_ascii_case(&below)))
    };
    let shares_letters = signs(word)
        .take(MOST_WORDS)
        .any(|sign| matches!(Sign::of(sign), Some(Sign::Other(_))) && used(sign));
    let capitalised = !word.starts_with(is_lower);
    let unlike = if sample().any(is_lower) { capitalised && !fits } else { capitalised || !fits };
    let is_word =
        word.contains(is_lower) && !(fits && word.chars().skip(1).any(char::is_uppercase));
    !rest.is_empty() && (!packed || is_word && unlike && !shares_letters)
}
