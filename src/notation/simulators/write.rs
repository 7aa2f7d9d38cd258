//! A board as a simulator's link.

use super::site::{Alphabet, DIGITS, Site, VISIBLE, WIDTH};
use crate::{Board, Error, Format, Result};

pub(in super::super) fn write(board: &Board, format: Format) -> Result<String> {
    let (width, height, visible) = (board.width(), board.height(), board.visible_rows());
    let hidden = height.saturating_sub(visible).max(1);
    let fits = match format {
        Format::Nexus => (3..=16).contains(&width) && (6..=26).contains(&visible) && hidden <= 2,
        _ => (width, visible, hidden) == (WIDTH, VISIBLE, 1),
    };
    if !fits {
        return Err(Error::FormatLacksSize { format: format.name(), width, height, visible });
    }
    let Alphabet { codes, letters, .. } = Site::Of(format).alphabet();
    let field = board.resized(width, visible + hidden)?;
    let code_of = |cell| {
        let piece = field.at(cell).letter();
        let at =
            letters.find(piece).ok_or(Error::FormatLacksPiece { format: format.name(), piece })?;
        Ok(codes.as_bytes()[at])
    };
    let codes = field.cells().map(code_of).collect::<Result<Vec<u8>>>()?;
    let text = |codes: &[u8]| codes.iter().copied().map(char::from).collect::<String>();
    // Leading empty cells are dropped, but an empty board keeps one so that the link has a code.
    let short = |codes: &[u8]| {
        text(&codes[codes.iter().position(|&code| code != b'0').unwrap_or(codes.len() - 1)..])
    };
    let packed = || {
        let digit =
            |pair: &[u8]| DIGITS.as_bytes()[usize::from((pair[0] - b'0') * 8 + pair[1] - b'0')];
        short(&codes.chunks(2).map(digit).collect::<Vec<_>>())
    };
    Ok(match format {
        Format::Puyop => format!("https://www.puyop.com/s/{}", packed()),
        // Only the long form leaves pieces floating, and chat programs drop a last "." or "-".
        Format::Ips if field.has_floating() || packed().ends_with(['.', '-']) => {
            format!("https://ishikawapuyo.net/simu/pe.html?~{}", text(&codes))
        }
        Format::Ips => format!("https://ishikawapuyo.net/simu/pe.html?{}", packed()),
        Format::Pndsng => {
            let run = |run: &[u8]| {
                text(&run[..1]) + &if run.len() > 1 { run.len().to_string() } else { String::new() }
            };
            format!(
                "https://www.pndsng.com/puyo/index.html?{}",
                codes.chunk_by(u8::eq).map(run).collect::<String>()
            )
        }
        Format::Inosendo => format!("http://www.inosendo.com/puyo/rensim/??{}", short(&codes)),
        _ => format!(
            "https://puyonexus.com/chainsim/?w={width}&h={visible}&hr={hidden}&chain={}",
            short(&codes)
        ),
    })
}
