//! The text around a board: what may be skipped, and what looks too much like rows.

use super::Note;
use super::signs::Sign;
use super::source::{Source, signs};
use crate::Result;

/// The most lines of other text that may stand before a board, or after its fence.
pub(super) const MOST_SKIPPED: usize = 64;

/// Whether a line is all cells and punctuation; and if so, whether it could well be a number or a name.
pub(super) fn row_is_doubtful(line: &str) -> Option<bool> {
    let words = line.split(|sign| " \t,;/|[]\"'".contains(sign)).filter(|word| !word.is_empty());
    let (mut cells, mut digits, mut gems) = (0, 0, 0);
    for word in words {
        let whole = Sign::of(word).map(|_| word);
        for cell in whole.into_iter().chain(signs(if whole.is_some() { "" } else { word })) {
            let sign = Sign::of(cell).filter(|sign| !matches!(sign, Sign::Other(_)))?;
            cells += 1;
            digits += usize::from(matches!(sign, Sign::Number(_)));
            gems += usize::from(sign.is_spelled_gem());
        }
    }
    let is_name =
        line.trim_matches([' ', '@', '#']).bytes().skip(1).all(|sign| sign.is_ascii_lowercase());
    (cells > 1 && digits + gems > 0).then_some(gems == 0 || is_name)
}

/// Notes each line before and after `kept`, and gives `kept` back. Rows among them are refused.
pub(super) fn skip_around<'a>(
    source: &'a Source,
    kept: &'a str,
    notes: &mut Vec<Note>,
) -> Result<&'a str> {
    let (before, after) =
        (&source.text[..source.offset(kept)], &source.text[source.offset(kept) + kept.len()..]);
    let lines =
        before.split('\n').chain(after.split('\n')).filter(|line| !line.trim_ascii().is_empty());
    let mut was_row = false;
    for (count, line) in lines.enumerate() {
        // One doubtful line is a date, or a name such as "bob"; and "[b]" is BBCode.
        let doubtful =
            row_is_doubtful(line).filter(|_| !line.contains("[/") && !line.contains("[b]"));
        let is_row = doubtful.is_some_and(|doubtful| !doubtful || was_row || line.contains("[["));
        if is_row || count == 2 * MOST_SKIPPED {
            return Err(source.second_board(line));
        }
        was_row = doubtful.is_some();
        notes.push(source.skipped(line));
    }
    Ok(kept)
}
