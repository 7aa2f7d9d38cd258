//! Lists as Python, NumPy and JavaScript print them, respelled as JSON.

use super::source::Source;
use crate::{Board, Error, Result};

/// More than the largest board has, with a comma and a call around each cell.
const MOST_TOKENS: usize = 5 * (Board::MAX_SIDE as usize).pow(2);

/// The rest of a line from the list or object that it begins, perhaps after `board =`.
pub(super) fn start_in(line: &str) -> Option<&str> {
    let is_name = |sign: char| sign.is_ascii_alphanumeric() || sign == '_' || sign == '.';
    let named = line.trim_start_matches(|sign| is_name(sign) || sign == ' ').strip_prefix('=');
    let value = named.unwrap_or(line).trim_ascii_start();
    let called = value.trim_start_matches(is_name).strip_prefix('(');
    let is_list = called.is_some_and(|inside| inside.starts_with(['[', '(']));
    (is_list || value.starts_with(['[', '{'])).then_some(value)
}

/// Brackets, commas, colons, quoted strings and bare words. A call's name keeps its "(".
pub(super) fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    let is_mark = |sign: char| "[]{}(),:".contains(sign);
    std::iter::from_fn(move || {
        let text = rest.trim_ascii_start();
        let length = match text.chars().next()? {
            quote @ ('"' | '\'') => {
                let mut escaped = false;
                let closes = |sign| {
                    let closes = !escaped && sign == quote;
                    escaped = !escaped && sign == '\\';
                    closes
                };
                text[1..].find(closes).map_or(text.len(), |end| end + 2)
            }
            sign if is_mark(sign) => 1,
            _ => match text.find(|sign: char| is_mark(sign) || sign.is_ascii_whitespace()) {
                Some(end) => end + usize::from(text[end..].starts_with('(')),
                None => text.len(),
            },
        };
        rest = &text[length..];
        Some(&text[..length])
    })
}

/// A word or a string as a JSON string.
fn string(token: &str) -> String {
    let literal = |text: &str| serde_json::to_string(text).unwrap_or_default();
    let inside = |quote| token.strip_prefix(quote)?.strip_suffix(quote);
    let Some(inside) = inside('"').or(inside('\'')) else {
        // NumPy prints 1.0 as "1.".
        let whole = token.strip_suffix('.').filter(|whole| whole.parse::<u8>().is_ok());
        return literal(whole.unwrap_or(token));
    };
    let quoted = format!("\"{inside}\"");
    let is_json = serde_json::from_str::<String>(&quoted).is_ok();
    if is_json { quoted } else { literal(inside) }
}

/// One JSON list of all the values in `text`.
pub(super) fn as_json<'a>(source: &'a Source, text: &str) -> Result<Source<'a>> {
    let mut json = source.derived();
    json.push("[", text);
    let text = text.trim_ascii_end().trim_end_matches(';');
    let end = &text[text.len()..];
    // For each open bracket, whether it is a call's, such as `array(`, which adds nothing.
    let mut open = Vec::new();
    // The depth of a call whose options, such as `dtype=int32`, are being passed over.
    let mut options = None;
    let (mut is_after_value, mut is_after_comma) = (false, true);
    for (count, token) in tokens(text).enumerate() {
        if count == MOST_TOKENS {
            return Err(source.too_large(token));
        }
        if open.last() == Some(&true) && !token.starts_with(['"', '\'']) && token.contains('=') {
            options = options.or(Some(open.len()));
        }
        let was_after_comma = std::mem::replace(&mut is_after_comma, token == "," || token == "[");
        let (written, begins_value, ends_value) = match token {
            "[" | "{" | "(" => {
                open.push(false);
                (token.replace('(', "["), true, false)
            }
            "]" | "}" | ")" => match open.pop().ok_or_else(|| source.stray(token))? {
                true => {
                    options = options.filter(|&depth| depth <= open.len());
                    continue;
                }
                false => (token.replace(')', "]"), false, true),
            },
            "," if was_after_comma => (string(""), true, true),
            "," => continue,
            ":" => (token.into(), false, false),
            call if call.ends_with('(') && !call.starts_with(['"', '\'']) => {
                open.push(true);
                continue;
            }
            _ => (string(token), true, true),
        };
        if options.is_none() {
            json.text.extend((begins_value && is_after_value).then_some(','));
            // A quote that was added takes no column.
            let added = usize::from(written.starts_with('"') && !token.starts_with(['"', '\'']));
            for piece in [&written[..added], &written[added..]] {
                json.push(piece, token);
            }
            is_after_value = ends_value;
        }
    }
    if !open.is_empty() {
        let (line, column) = source.place(end);
        return Err(Error::CutShort { line, column });
    }
    json.push("]", end);
    Ok(json)
}
