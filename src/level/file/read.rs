//! A level's design, from its JSON.

use super::super::chutes::Chutes;
use super::super::design::{Design, Palette, check_goals, place};
use super::super::kinds::KindId;
use super::super::{GoalKind, Level};
use super::routes::{self, Routes};
use super::{TEXTS, blocks, goals, layout};
use crate::error::excerpt;
use crate::notation::keyed::{Node, Object, unfenced};
use crate::notation::{Link, decoded};
use crate::rule::Shape;
use crate::{Cell, Color, Fault, Piece, Result, Rule};

const VERSION: u32 = 2;
const KEYS: [&str; 24] = [
    "$schema", "version", "name", "hint", "rule", "layout", "colors", "jelly", "ice", "crates",
    "specials", "kinds", "entries", "exits", "portals", "belts", "fuses", "sources", "moves",
    "goals", "stars", "bonus", "gravity", "refill",
];
const MAX_TEXT: usize = 200;

pub(in super::super) fn read(bytes: &[u8]) -> Result<Design> {
    let text = decoded(bytes)?;
    let text = unfenced(&text);
    let mut link = link_in(&text);
    let text = match link.take("level") {
        Some(name) if name.bytes().all(|sign| sign.is_ascii_alphanumeric()) => {
            return Err(Fault::CourseLink { name: excerpt(&name) }.at(""));
        }
        json => json.map_or(text, Into::into),
    };
    let file = Node::root(&text)?.versioned(VERSION, &KEYS)?;
    let design = design(&file, link.rule("rule")?)?;
    check_goals(&design)?;
    Ok(design)
}

fn design(file: &Object, linked_rule: Option<Rule>) -> Result<Design> {
    let refill = file.read("refill", Node::boolean)?.unwrap_or(true);
    let kinds = blocks::kinds(file)?;
    let (field, dealt) = layout::read(file, &kinds)?;
    let Routes { entries, exits, mut portals, belts } = routes::read(file, &field, &kinds)?;
    let sources = blocks::sources(file, &kinds, field.board.width(), refill)?;
    let aims = goals::goals(file, &field, &kinds)?;
    let stars = file.read("stars", goals::stars)?;
    let bonus = file.read("bonus", |node| node.whole(0, u32::MAX))?.unwrap_or(0);

    let starts_with_fuses = field.find(|content| content.fuse.is_some()).next().is_some();
    let is_gap = |cell: &Cell| field.is_empty(*cell) && dealt.binary_search(cell).is_err();
    let gap = field.board.cells().find(is_gap).filter(|_| refill);
    let newer_keys = [
        ("kinds", !kinds.blocks().is_empty()),
        ("entries", entries.is_some()),
        ("exits", !exits.is_empty()),
        ("portals", !portals.is_empty()),
        ("belts", !belts.is_empty()),
        ("fuses", starts_with_fuses),
        ("sources", !sources.is_empty()),
        ("goals", aims.iter().any(|aim| aim.goal.kind == GoalKind::Fired)),
        ("stars", stars.is_some()),
        ("bonus", bonus > 0),
    ];
    let newer = (newer_keys.iter().find(|key| key.1).map(|key| Fault::NeedsVersion2.at(key.0)))
        .or(gap.map(|cell| Fault::EmptyWithRefill.in_cell("layout", cell)));
    let version = match newer {
        Some(refusal) if file.get("version").and_then(Node::number) == Some(1.0) => {
            return Err(refusal);
        }
        newer => 1 + u32::from(newer.is_some()),
    };

    let chutes =
        Chutes::new(&field, entries.as_deref(), &portals, version == 1).map_err(|looped| {
            let number = portals.iter().position(|&portal| portal == looped).unwrap_or(0);
            Fault::ChuteLoop.in_cell(format!("portals[{number}]"), looped.from)
        })?;
    portals.sort_unstable_by_key(|portal| portal.from);
    let [schema, name, hint] = TEXTS.map(|key| file.read(key, text));
    Ok(Design {
        texts: [schema?, name?, hint?],
        rule: playable(linked_rule.or(file.read("rule", rule)?).unwrap_or(Rule::LINE))?,
        palette: file.read("colors", palette)?.unwrap_or(equal_weights(Color::first(5))),
        moves: file.read("moves", |node| node.whole(1, Level::MAX_MOVES))?,
        slides: file.read("gravity", slides)?.unwrap_or(true),
        spreading: kinds.spreading(),
        has_ice: field.layers_left(KindId::ICE) > 0,
        has_fuses: starts_with_fuses || sources.iter().any(|source| source.gives.fuse.is_some()),
        kinds,
        field,
        dealt,
        entries,
        exits,
        portals,
        belts,
        sources,
        aims,
        stars,
        bonus,
        refill,
        version,
        chutes,
    })
}

fn text(node: &Node) -> Result<String> {
    let fits = |text: &str| (text.chars().count() <= MAX_TEXT).then(|| text.to_owned());
    node.named("text of up to 200 characters", fits)
}

fn slides(node: &Node) -> Result<bool> {
    let known = |name: &str| ["down", "slide"].iter().position(|known| *known == name);
    Ok(node.named("\"slide\" or \"down\"", known)? == 1)
}

/// The pairs of the text, if it is one of the page's links.
fn link_in(text: &str) -> Link {
    let parts = text.trim().split_once('#').filter(|(before, _)| !before.contains('{'));
    parts.map_or_else(Link::default, |(_, pairs)| Link::read(pairs))
}

fn rule(node: &Node) -> Result<Rule> {
    node.named("a rule such as line, star, cross, both or cross:5", |name| name.parse().ok())
}

/// A match's special depends on the rule's size for its shape, so there must be only one.
pub(in super::super) fn playable(rule: Rule) -> Result<Rule> {
    let crosses = rule.patterns().filter(|pattern| pattern.shape == Shape::Cross).count();
    if rule.is_puyo() || rule.patterns().count() == 2 && crosses != 1 {
        return Err(Fault::UnplayableRule { rule: rule.to_string() }.at("rule"));
    }
    Ok(rule)
}

pub(super) fn color_named(name: &str) -> Option<Color> {
    Piece::from_letter(name.parse::<char>().ok()?.to_ascii_uppercase())?.color()
}

fn equal_weights(colors: &[Color]) -> Palette {
    Palette(Color::ALL.map(|color| Palette::ONE * u64::from(colors.contains(&color))))
}

fn palette(node: &Node) -> Result<Palette> {
    let weight = |node: &Node| {
        let number = node.number().filter(|&given| given == 0.0 || (1e-6..=1e6).contains(&given));
        let millionths = number.map(|weight| (weight * Palette::ONE as f64).round() as u64);
        millionths.ok_or_else(|| node.wrong("0, or a weight from 0.000001 to 1000000"))
    };
    let weights: Vec<(String, u64)> = match node.text() {
        Some(letters) => letters.chars().take(9).map(|sign| (sign.into(), Palette::ONE)).collect(),
        None if node.is_object() => {
            let entries = node.entries()?.into_iter();
            entries.map(|(name, node)| Ok((name, weight(&node)?))).collect::<Result<_>>()?
        }
        None => return Err(node.wrong("letters, or an object of weights")),
    };
    let mut given = [None; 8];
    for (name, weight) in weights {
        let stray = Fault::StraySign { text: excerpt(&name), known: "R G B Y P O C W" };
        let color = color_named(&name).ok_or_else(|| stray.at("colors"))?;
        if given[place(color)].replace(weight).is_some() {
            return Err(Fault::Repeated.at(format!("colors.{name}")));
        }
    }
    let palette = Palette(given.map(|weight| weight.unwrap_or(0)));
    if palette.0 == [0; 8] { Err(Fault::NoColors.at("colors")) } else { Ok(palette) }
}
