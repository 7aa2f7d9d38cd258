//! The keys that say how a level is won: `goals` and `stars`.

use super::super::field::Field;
use super::super::goal::{Aim, Goal, GoalKind, MAX_GOALS, Measure, Special};
use super::super::kinds::{KindId, Kinds};
use super::read::color_named;
use crate::Result;
use crate::notation::keyed::{Node, Object};

pub(super) fn goals(file: &Object, field: &Field, kinds: &Kinds) -> Result<Vec<Aim>> {
    file.list("goals", MAX_GOALS)?.iter().map(|node| goal(node, field, kinds)).collect()
}

fn goal(node: &Node, field: &Field, kinds: &Kinds) -> Result<Aim> {
    let any = node.object(&["kind", "color", "name", "special", "count"])?;
    let expected = "score, collect, jelly, ice, crates, blocks or fired";
    let kind = any.need("kind")?.named(expected, GoalKind::named)?;
    node.object(match kind {
        GoalKind::Score => &["kind", "count"],
        GoalKind::Collect => &["kind", "color", "count"],
        GoalKind::Blocks => &["kind", "name", "count"],
        GoalKind::Fired => &["kind", "special", "count"],
        _ => &["kind"],
    })?;
    let mut goal = Goal { kind, color: None, sign: None, special: None, count: 0, done: 0 };
    let measure = match kind {
        GoalKind::Score => Measure::Score,
        GoalKind::Jelly => Measure::Layers(KindId::JELLY),
        GoalKind::Ice => Measure::Layers(KindId::ICE),
        GoalKind::Crates => Measure::Layers(KindId::CRATE),
        GoalKind::Collect => {
            let color = any.need("color")?.named("one of R G B Y P O C W", color_named)?;
            Measure::Color(*goal.color.insert(color))
        }
        GoalKind::Blocks => {
            let known = |name: &str| kinds.named(name).map(|kind| kind.sign);
            let sign = any.need("name")?.named("the name of one of the kinds", known)?;
            let blocks = kinds.namesakes(*goal.sign.insert(sign));
            if any.get("count").is_some() {
                Measure::Blocks(blocks)
            } else {
                Measure::AllBlocks(blocks)
            }
        }
        GoalKind::Fired => {
            let expected = "stripe, bomb, prism or a combo's kind, such as stripeBomb";
            Measure::Fired(
                *goal.special.insert(any.need("special")?.named(expected, Special::named)?),
            )
        }
    };
    goal.count = match measure {
        Measure::Layers(kind) => field.layers_left(kind),
        Measure::AllBlocks(blocks) => field.blocks(blocks).count() as u64,
        _ => any.need("count")?.whole(1, u32::MAX)?.into(),
    };
    Ok(Aim { goal, measure })
}

pub(super) fn stars(node: &Node) -> Result<[u32; 3]> {
    let scores =
        node.list(0, 16)?.iter().map(|one| one.whole(0, u32::MAX)).collect::<Result<Vec<_>>>()?;
    let rising =
        scores.try_into().ok().filter(|[one, two, three]: &[u32; 3]| one < two && two < three);
    rising.ok_or_else(|| node.wrong("three scores, each higher than the last"))
}
