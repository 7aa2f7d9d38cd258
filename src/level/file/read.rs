//! A level's design, from its JSON.

use super::super::design::{Design, Palette, check_goals, place};
use super::super::field::Field;
use super::super::goal::{Goal, GoalKind};
use super::layout;
use crate::error::excerpt;
use crate::notation::keyed::{Node, unfenced};
use crate::notation::{Link, decoded};
use crate::rule::Shape;
use crate::{Color, Fault, Piece, Result, Rule};

pub(super) const VERSION: u32 = 1;
const KEYS: [&str; 12] = [
    "version", "rule", "layout", "colors", "jelly", "ice", "crates", "specials", "moves", "goals",
    "gravity", "refill",
];
const MOST_MOVES: u32 = 1_000_000;
const MOST_GOALS: usize = 16;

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
    let refill = file.read("refill", Node::boolean)?.unwrap_or(true);
    let (field, dealt) = layout::read(&file, refill)?;
    let gravity = |node: &Node| {
        let slides = |name: &str| ["down", "slide"].iter().position(|known| *known == name);
        Ok(node.named("\"slide\" or \"down\"", slides)? == 1)
    };
    let goals = |node: &Node| node.list(0, MOST_GOALS)?.iter().map(|at| goal(at, &field)).collect();
    let design = Design {
        rule: playable(link.rule("rule")?.or(file.read("rule", rule)?).unwrap_or(Rule::LINE))?,
        palette: file.read("colors", palette)?.unwrap_or(equal_weights(Color::first(5))),
        moves: file.read("moves", |node| node.whole(1, MOST_MOVES))?,
        goals: file.read("goals", goals)?.unwrap_or_default(),
        slides: file.read("gravity", gravity)?.unwrap_or(true),
        refill,
        field,
        dealt,
    };
    check_goals(&design)?;
    Ok(design)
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

fn color_named(name: &str) -> Option<Color> {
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

fn goal(node: &Node, field: &Field) -> Result<Goal> {
    let known = |name: &str| GoalKind::ALL.into_iter().find(|kind| kind.name() == name);
    let any = node.object(&["kind", "color", "count"])?;
    let kind = any.need("kind")?.named("score, collect, jelly, ice or crates", known)?;
    let goal = node.object(match kind {
        GoalKind::Score => &["kind", "count"],
        GoalKind::Collect => &["kind", "color", "count"],
        _ => &["kind"],
    })?;
    let color = || goal.need("color")?.named("one of R G B Y P O C W", color_named);
    let count = match kind.layer() {
        Some(layer) => field.layers_left(layer),
        None => goal.need("count")?.whole(1, u32::MAX)?.into(),
    };
    Ok(Goal { kind, color: (kind == GoalKind::Collect).then(color).transpose()?, count, done: 0 })
}
