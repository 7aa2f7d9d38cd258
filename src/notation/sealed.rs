//! A record as `VERSION.….CHECK`, so that one that was cut or mistyped is refused and not played wrongly.

/// FNV-1a.
fn check(body: &str) -> String {
    let hash = body
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    (hash % 1_000_000).to_string()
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
