//! A design as one line of JSON. Saves name their level by its hash, so no sign of it may change.

use super::super::design::{Design, Palette};
use super::super::{Goal, LayerKind, PieceKind};
use super::read::VERSION;
use crate::{Cell, Color, Piece};

pub(in super::super) fn write(design: &Design) -> String {
    let Design { rule, field, dealt, palette, moves, goals, slides, refill } = design;
    let rows = |sign: &dyn Fn(Cell) -> char| format!("[\"{}\"]", field.rows(sign).join("\",\""));
    let layout = rows(&|cell| match field.sign(cell) {
        '=' => '?',
        _ if dealt.binary_search(&cell).is_ok() => '?',
        sign => sign,
    });
    let mut entries = vec![
        ("version", VERSION.to_string()),
        ("rule", format!("\"{rule}\"")),
        ("layout", layout),
        ("colors", colors(palette)),
    ];
    for kind in LayerKind::ALL.into_iter().filter(|&kind| field.layers_left(kind) > 0) {
        let digit =
            |cell| b".123456789"[usize::from(field.slot(cell).layers[kind as usize])].into();
        entries.push((kind.key(), rows(&digit)));
    }
    let specials = field.board.cells().filter_map(|cell| {
        let (kind, name) = PieceKind::SPECIALS[field.slot(cell).kind.special_number()?];
        let Cell { row, col } = cell;
        (kind != PieceKind::Prism).then(|| format!(r#"{{"cell":[{row},{col}],"kind":"{name}"}}"#))
    });
    entries.extend(list(specials.collect()).map(|list| ("specials", list)));
    entries.extend(moves.map(|moves| ("moves", moves.to_string())));
    entries.extend(list(goals.iter().map(goal).collect()).map(|list| ("goals", list)));
    entries.extend((!slides).then(|| ("gravity", "\"down\"".into())));
    entries.extend((!refill).then(|| ("refill", "false".into())));
    let entries: Vec<_> = entries.iter().map(|(key, value)| format!("\"{key}\":{value}")).collect();
    format!("{{{}}}", entries.join(","))
}

fn list(values: Vec<String>) -> Option<String> {
    (!values.is_empty()).then(|| format!("[{}]", values.join(",")))
}

fn letter(color: Color) -> char {
    Piece::Gem(color).letter()
}

fn colors(palette: &Palette) -> String {
    let used = Color::ALL.into_iter().filter(|&color| palette.weight(color) > 0);
    if used.clone().all(|color| palette.weight(color) == Palette::ONE) {
        return format!("\"{}\"", used.map(letter).collect::<String>());
    }
    let entry = |color| {
        let weight = palette.weight(color);
        let exact = format!("{}.{:06}", weight / Palette::ONE, weight % Palette::ONE);
        format!("\"{}\":{}", letter(color), exact.trim_end_matches('0').trim_end_matches('.'))
    };
    format!("{{{}}}", used.map(entry).collect::<Vec<_>>().join(","))
}

fn goal(&Goal { kind, color, count, .. }: &Goal) -> String {
    let color = color.map_or(String::new(), |color| format!(r#","color":"{}""#, letter(color)));
    let count = if kind.layer().is_none() { format!(r#","count":{count}"#) } else { String::new() };
    format!(r#"{{"kind":"{}"{color}{count}}}"#, kind.name())
}
