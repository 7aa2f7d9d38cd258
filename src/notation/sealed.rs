//! A record as `VERSION.….CHECK`, so that one that was cut or mistyped is refused and not played wrongly.

use crate::{Error, Result};

/// FNV-1a.
pub fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn check(body: &str) -> String {
    (hash(body) % 1_000_000).to_string()
}

pub fn seal(body: &str) -> String {
    format!("{body}.{}", check(body))
}

/// The body, if its check is right.
pub fn open(text: &str) -> Option<&str> {
    text.rsplit_once('.').filter(|(body, sum)| check(body) == *sum).map(|parts| parts.0)
}

/// The record's version, if it has one that is not `known`.
pub fn other_version(text: &str, known: &str) -> Option<String> {
    let version = text.split('.').next()?;
    (version != known && version.parse::<u8>().is_ok()).then(|| version.into())
}

/// The body of a saved game, as a file or a text box may hold it.
pub fn open_save<'a>(save: &'a str, known: &str) -> Result<&'a str> {
    let save = save.trim_matches(|sign: char| sign.is_ascii_whitespace() || sign == '\u{feff}');
    // A bare number is no save of any version.
    match other_version(save, known).filter(|_| save.contains('.')) {
        Some(version) => Err(Error::SaveVersion { version }),
        None => open(save).ok_or(Error::BrokenSave),
    }
}
