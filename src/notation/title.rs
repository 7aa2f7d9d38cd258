//! Telling words about a board from a row of it. Any letter can be a gem, so this leans toward
//! "row": a title taken for a row is an error that names it, but a row taken for a title is lost.

use super::grid::unquoted;
use super::signs::{COLOR_SUFFIX, Sign};
use super::skip::row_is_doubtful;
use super::source::signs;
use crate::Piece;

/// More of a line than this is not needed to judge it.
const MOST_WORDS: usize = 2048;
const MOST_BYTES: usize = 16 * MOST_WORDS;
/// Nor more of the rows below it.
pub(super) const MOST_ROWS: usize = 16;

/// Colours that we do not have. A row of them is an error, where other words would be a title.
const OTHER_COLORS: &str = "pink black brown gray grey magenta teal lime gold silver navy indigo \
    maroon olive aqua turquoise beige 粉 粉紅 粉红 黑 黒 灰 棕 褐 茶 桃 金 銀 银 ピンク \
    レッド グリーン ブルー イエロー パープル オレンジ";

fn is_cell_or_color(word: &str) -> bool {
    let name = word.strip_suffix(COLOR_SUFFIX).unwrap_or(word);
    Sign::of(word).is_some() || OTHER_COLORS.split(' ').any(|own| own.eq_ignore_ascii_case(name))
}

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

/// Whether there are words, and no sign in them that a board has. One that could not be decoded may be a cell.
fn has_no_cell(words: &[&str]) -> bool {
    let is_cell = |sign: &str| Sign::of(sign).is_some() || ["\0", "\u{fffd}"].contains(&sign);
    !words.is_empty() && !words.iter().any(|word| is_cell(word) || signs(word).any(is_cell))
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
    let line = clipped(line);
    let sample = rest.iter().take(MOST_ROWS).chain(rest.last()).map(|row| clipped(row));
    let rest = &sample.collect::<Vec<_>>();
    let last = rest
        .last()
        .map_or("", |line| line.rsplit('/').find(|row| !row.trim_ascii().is_empty()).unwrap_or(""));
    let [all, below] = [line, last].map(words);
    let has_prose = all.iter().any(|word| is_prose(word));
    let label = line.trim_end_matches([',', ';', '"', ' ', '\t']).strip_suffix(':');
    if label.is_some_and(|label| has_prose || row_is_doubtful(label).is_none()) {
        return true;
    }
    if all.len() > 1 && all.len() == below.len() && all.iter().all(|word| is_cell_or_color(word)) {
        return false;
    }
    if !has_prose {
        return has_no_cell(&all) && !has_no_cell(&below);
    }
    if let [word] = all[..] {
        let width = if let [packed] = below[..] { packed.chars().count() } else { below.len() };
        return is_lone_title(word, width, rest);
    }
    // Numbers, as in "Level 1/2", look like cells only above numbers that are parted alike.
    let is_number = |word: &&str| matches!(Sign::of(word), Some(Sign::Number(_)));
    let numbered = below.iter().any(is_number) && (last.contains('|') || !line.contains('|'));
    let cells = all
        .iter()
        .filter(|word| Sign::of(word).is_some() && (numbered || !is_number(word)))
        .count();
    let has_name = all.iter().any(|word| matches!(Sign::of(word), Some(Sign::Name(_))));
    // Rows parted by "/" have no spaces in them.
    let is_rows = line.contains('/') && !line.trim_ascii().replace(" / ", "/").contains(' ');
    !is_rows && 2 * cells <= all.len() && !(has_name && all.len() == below.len())
}

/// A single word could be a row of other letters. It is a title only if it is written unlike the rows.
fn is_lone_title(word: &str, width: usize, rest: &[&str]) -> bool {
    let fits = word.chars().take(MOST_WORDS).count() == width;
    if signs(word).any(|sign| sign.starts_with(is_letter) && Sign::of(sign).is_none()) {
        return !(fits && (signs(word).any(is_name) || signs(word).all(is_cell_or_color)));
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
    // "RRxB" is a row with one more colour, and "MyMap" a word.
    let ours = word.chars().filter(|&sign| Piece::from_letter(sign).is_some()).count();
    let is_row = fits && 2 * ours >= width && word.chars().skip(1).any(char::is_uppercase);
    let is_word = word.contains(is_lower) && !is_row;
    !rest.is_empty() && (!packed || is_word && unlike && !shares_letters)
}
