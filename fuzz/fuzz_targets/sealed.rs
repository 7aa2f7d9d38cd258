/// `text` after each start, as it is and with the right check.
pub fn records(starts: &[&str], text: &str) -> Vec<String> {
    let both = |start| {
        let body = format!("{start}{text}");
        let hash = body
            .bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        [format!("{body}.{}", hash % 1_000_000), body]
    };
    starts.iter().flat_map(both).collect()
}
