//! A design as one line of JSON. Saves name their level by its hash, so no sign of it may change.

use super::super::design::{Design, Palette};
use super::super::goal::{Aim, Measure};
use super::super::kinds::{Kind, KindId};
use super::super::piece::{LAYERS, PieceKind};
use super::super::source::Source;
use super::TEXTS;
use crate::{Cell, Color, Piece};
use std::fmt::Display;

/// A JSON object, with its keys in the order given.
#[derive(Default)]
struct Object(Vec<String>);

impl Object {
    /// Leaves the key out if it has no value.
    fn maybe(mut self, key: &str, json: Option<impl Display>) -> Self {
        self.0.extend(json.map(|json| format!("\"{key}\":{json}")));
        self
    }

    fn with(self, key: &str, json: impl Display) -> Self {
        self.maybe(key, Some(json))
    }

    fn flag(self, key: &str, is_on: bool) -> Self {
        self.maybe(key, is_on.then_some(true))
    }

    /// Leaves an empty list out.
    fn list(self, key: &str, entries: impl Iterator<Item = String>) -> Self {
        self.maybe(key, Some(list(entries)).filter(|json| json != "[]"))
    }

    fn json(self) -> String {
        format!("{{{}}}", self.0.join(","))
    }
}

fn list(entries: impl Iterator<Item = String>) -> String {
    format!("[{}]", entries.collect::<Vec<_>>().join(","))
}

fn string(text: impl Display) -> String {
    serde_json::to_string(&text.to_string()).unwrap_or_default()
}

fn cell(Cell { row, col }: &Cell) -> String {
    format!("[{row},{col}]")
}

/// The texts change nothing in play, so the hash is of the line without them.
pub(in super::super) fn write(design: &Design, has_texts: bool) -> String {
    let Design { field, kinds, .. } = design;
    let rows = |sign: &dyn Fn(Cell) -> char| list(field.rows::<String, _>(sign).iter().map(string));
    let layout = rows(&|cell| match field.sign(kinds, cell) {
        '=' => '?',
        _ if design.dealt.binary_search(&cell).is_ok() => '?',
        sign => sign,
    });
    let text = |at: usize| design.texts[at].as_ref().filter(|_| has_texts).map(string);
    let mut file = Object::default()
        .maybe(TEXTS[0], text(0))
        .with("version", design.version)
        .maybe(TEXTS[1], text(1))
        .maybe(TEXTS[2], text(2))
        .with("rule", string(design.rule))
        .with("layout", layout)
        .with("colors", colors(&design.palette));
    for (_, key, kind) in LAYERS {
        let digit = |cell| b".123456789"[usize::from(field.slot(cell).left(kind))].into();
        file = file.maybe(key, (field.layers_left(kind) > 0).then(|| rows(&digit)));
    }
    let at = |place: Cell| Object::default().with("cell", cell(&place));
    let specials = field.find(|gem| gem.kind.is_special() && gem.kind.has_color());
    let specials = specials
        .map(|place| at(place).with("kind", string(field.content(place).kind.name())).json());
    let fuses = field.find(|gem| gem.fuse.is_some());
    let fuses = fuses.map(|place| at(place).maybe("moves", field.content(place).fuse).json());
    let blocks = (kinds.blocks().iter())
        .fold(Object::default(), |all, one| all.with(&one.sign.to_string(), kind(one)));
    let portals = (design.portals.iter()).map(|portal| {
        Object::default().with("from", cell(&portal.from)).with("to", cell(&portal.to)).json()
    });
    file.list("specials", specials)
        .maybe("kinds", (!blocks.0.is_empty()).then(|| blocks.json()))
        .maybe("entries", design.entries.as_ref().map(|cells| list(cells.iter().map(cell))))
        .list("exits", design.exits.iter().map(cell))
        .list("portals", portals)
        .list("belts", design.belts.iter().map(|belt| list(belt.iter().map(cell))))
        .list("fuses", fuses)
        .list("sources", design.sources.iter().map(source))
        .maybe("moves", design.moves)
        .list("goals", design.aims.iter().map(|aim| goal(design, aim)))
        .list("stars", design.stars.iter().flatten().map(u32::to_string))
        .maybe("bonus", Some(design.bonus).filter(|&bonus| bonus > 0))
        .maybe("gravity", (!design.slides).then_some("\"down\""))
        .maybe("refill", (!design.refill).then_some(false))
        .json()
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

fn kind(kind: &Kind) -> String {
    let causes = [("match", kind.hit_by_match), ("blast", kind.hit_by_blast)];
    let hit_by = list(causes.iter().filter(|cause| cause.1).map(|cause| string(cause.0)));
    Object::default()
        .with("name", string(&kind.name))
        .flag("falls", kind.falls)
        .flag("swaps", kind.swaps)
        .maybe("hitBy", (!kind.hit_by_match || !kind.hit_by_blast).then_some(hit_by))
        .maybe("layers", Some(kind.layers).filter(|&layers| layers > 1))
        .flag("stopsStripes", kind.stops_stripes)
        .flag("spreads", kind.spreads)
        .flag("exits", kind.exits)
        .maybe("score", Some(kind.score).filter(|&score| score > 0))
        .json()
}

fn source(&Source { gives, ref columns, every, most, total, .. }: &Source) -> String {
    let gem = if gives.kind == PieceKind::Gem { "fuse" } else { gives.kind.name() };
    Object::default()
        .with("gives", gives.stack.kind.block_sign().map_or_else(|| string(gem), string))
        .list("columns", columns.iter().flatten().map(u16::to_string))
        .maybe("every", Some(every).filter(|&every| every > 1))
        .maybe("most", most)
        .maybe("total", total)
        .maybe("moves", gives.fuse)
        .json()
}

fn goal(design: &Design, &Aim { goal, measure }: &Aim) -> String {
    let is_all = matches!(measure, Measure::Layers(_) | Measure::AllBlocks(_));
    Object::default()
        .with("kind", string(goal.kind.name()))
        .maybe("color", goal.color.map(letter).map(string))
        .maybe("name", goal.sign.map(|sign| string(&design.kinds[KindId::of_block(sign)].name)))
        .maybe("special", goal.special.map(|special| string(special.name())))
        .maybe("count", (!is_all).then_some(goal.count))
        .json()
}
