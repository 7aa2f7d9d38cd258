//! The keys that describe blocks, and where new ones come from: `kinds` and `sources`.

use super::super::field::{Content, MAX_SIDE};
use super::super::kinds::{Kind, Kinds};
use super::super::source::Source;
use super::super::{Level, PieceKind};
use super::layout::fuse;
use crate::error::excerpt;
use crate::notation::keyed::{Node, Object};
use crate::{Fault, Result};

/// The small letters that are no colour's.
const SIGNS: &str = "a d e f h i j k l m n q s t u v x z";
const MAX_KINDS: usize = 16;
const MAX_SOURCES: usize = 16;
const MAX_NAME: usize = 40;

pub(super) fn kinds(file: &Object) -> Result<Kinds> {
    let entries = file.read("kinds", Node::entries)?.unwrap_or_default();
    if entries.len() > MAX_KINDS {
        return Err(Fault::WrongLength { min: 0, max: MAX_KINDS, found: entries.len() }.at("kinds"));
    }
    let mut kinds: Vec<Kind> = Vec::new();
    for (key, node) in entries.iter().filter(|(_, node)| node.json() != "null") {
        let sign = key.parse().ok().filter(|&sign| sign != ' ' && SIGNS.contains(sign));
        let stray = || Fault::StraySign { text: excerpt(key), known: SIGNS }.at(&node.key);
        let sign = sign.ok_or_else(stray)?;
        if kinds.iter().any(|kind| kind.sign == sign) {
            return Err(Fault::Repeated.at(&node.key));
        }
        kinds.push(kind(sign, node)?);
    }
    Ok(Kinds::new(kinds))
}

fn kind(sign: char, node: &Node) -> Result<Kind> {
    let traits = node.object(&[
        "name",
        "falls",
        "swaps",
        "hitBy",
        "layers",
        "stopsStripes",
        "spreads",
        "exits",
        "score",
    ])?;
    let fits = |name: &str| (1..=MAX_NAME).contains(&name.chars().count()).then(|| name.to_owned());
    let mut kind =
        Kind::block(sign, traits.need("name")?.named("text of 1 to 40 characters", fits)?);
    for (key, flag) in [
        ("falls", &mut kind.falls),
        ("swaps", &mut kind.swaps),
        ("stopsStripes", &mut kind.stops_stripes),
        ("spreads", &mut kind.spreads),
        ("exits", &mut kind.exits),
    ] {
        *flag = traits.read(key, Node::boolean)?.unwrap_or(*flag);
    }
    if let Some(list) = traits.get("hitBy") {
        let mut causes = [false; 2];
        for node in list.list(0, 2)? {
            let known = |name: &str| ["match", "blast"].iter().position(|cause| *cause == name);
            if std::mem::replace(&mut causes[node.named("\"match\" or \"blast\"", known)?], true) {
                return Err(Fault::Repeated.at(node.key));
            }
        }
        [kind.hit_by_match, kind.hit_by_blast] = causes;
    }
    kind.layers = traits.read("layers", |node| node.whole(1, u8::MAX.into()))?.unwrap_or(1) as u8;
    kind.score = traits.read("score", |node| node.whole(0, u32::MAX))?.unwrap_or(0);
    Ok(kind)
}

pub(super) fn sources(
    file: &Object,
    kinds: &Kinds,
    width: u16,
    refill: bool,
) -> Result<Vec<Source>> {
    let read = |node: &Node| match refill {
        true => source(node, kinds, width),
        false => Err(Fault::SourceWithoutRefill.at(&node.key)),
    };
    file.list("sources", MAX_SOURCES)?.iter().map(read).collect()
}

fn source(node: &Node, kinds: &Kinds, width: u16) -> Result<Source> {
    const KEYS: [&str; 6] = ["gives", "columns", "every", "most", "total", "moves"];
    let known = |name: &str| match name.parse().ok().and_then(|sign| kinds.signed(sign)) {
        Some(kind) => kind.falls.then(|| Content::block(kind)),
        None if name == "fuse" => Some(Content::default()),
        None => PieceKind::special_named(name).map(Content::gem),
    };
    let expected = "the sign of a kind that falls, a special's kind, or fuse";
    let mut gives = node.object(&KEYS)?.need("gives")?.named(expected, known)?;
    let is_fuse = gives.kind == PieceKind::Gem;
    let source = node.object(&KEYS[..KEYS.len() - usize::from(!is_fuse)])?;
    gives.fuse = is_fuse.then(|| fuse(source.need("moves")?)).transpose()?;
    let count = |key| source.read(key, |node| node.whole(1, Level::MAX_MOVES));
    Ok(Source {
        gives,
        namesakes: gives
            .stack
            .kind
            .block_sign()
            .map(|sign| kinds.namesakes(sign))
            .unwrap_or_default(),
        columns: source.read("columns", |node| columns(node, width))?,
        every: count("every")?.unwrap_or(1),
        most: count("most")?,
        total: count("total")?,
    })
}

fn columns(list: &Node, width: u16) -> Result<Vec<u16>> {
    let mut columns = Vec::new();
    for node in list.list(1, MAX_SIDE.into())? {
        let col = node.whole(0, u32::from(width) - 1)? as u16;
        let place =
            columns.binary_search(&col).err().ok_or_else(|| Fault::Repeated.at(node.key))?;
        columns.insert(place, col);
    }
    Ok(columns)
}
