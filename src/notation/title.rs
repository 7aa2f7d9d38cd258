//! Telling words about a board from a row of it. Any letter can be a gem, so this leans toward
//! "row": a title taken for a row is an error that names it, but a row taken for a title is lost.

use super::grid::unquoted;
use super::signs::{COLOR_SUFFIX, Sign};
use super::source::signs;

/// More of a line than this is not needed to judge it.
const MOST_WORDS: usize = 2048;

fn words(line: &str) -> Vec<&str> {
    let parts = line.split([' ', '\t', ',', ';', '/']).map(unquoted);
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
pub(super) fn is_title(line: &str, rest: &[&str]) -> bool {
    let line = line.trim_ascii();
    let all = words(line);
    if !all.iter().any(|word| is_prose(word)) {
        return false;
    }
    if line.trim_end_matches([',', ';', '"']).ends_with(':') {
        return true;
    }
    let last = rest
        .last()
        .map_or("", |line| line.rsplit('/').find(|row| !row.trim_ascii().is_empty()).unwrap_or(""));
    let below = words(last);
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
    let is_rows = line.contains('/') && !line.replace(" / ", "/").contains(' ');
    !is_rows && 2 * cells <= all.len() && !(has_name && all.len() == below.len())
}

/// A single word could be a row of other letters. It is a title only if it is written unlike the rows.
fn is_lone_title(word: &str, width: usize, rest: &[&str]) -> bool {
    let fits = word.chars().take(MOST_WORDS).count() == width;
    if signs(word).any(|sign| sign.starts_with(is_letter) && Sign::of(sign).is_none()) {
        return !(fits && signs(word).any(|sign| matches!(Sign::of(sign), Some(Sign::Name(_)))));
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
    !rest.is_empty() && (!packed || word.contains(is_lower) && unlike && !shares_letters)
}
