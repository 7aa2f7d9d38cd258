//! A level, as it is before any game of it.

use super::design::{self, Design};
use super::field::{self, Field};
use super::warning::{self, LevelWarning};
use super::{Kind, Portal, deal, file};
use crate::{Cell, Error, Result, Rule};
use std::sync::Arc;

/// A level's file, read and checked. Every seed of it can be played. Clones share one copy.
#[derive(Clone, Debug)]
pub struct Level {
    pub(super) design: Arc<Design>,
    /// The deal that proved the layout playable, for a seed whose own search finds none.
    pub(super) spare_deal: Arc<Field>,
}

impl Level {
    /// The most cells that a side can have.
    pub const MAX_SIDE: u16 = field::MAX_SIDE;

    pub(crate) const MAX_MOVES: u32 = 1_000_000;

    /// Reads a level's JSON, in UTF-8 or UTF-16, or a link that the page made of one.
    /// An [`Error::BadLevel`] names the key, and the cell if there is one.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self> {
        Self::of(file::read(text.as_ref())?)
    }

    fn of(design: Design) -> Result<Self> {
        Ok(Self { spare_deal: Arc::new(deal::first(&design)?), design: Arc::new(design) })
    }

    /// The level as one line of JSON. Files that mean the same, key for key, give the same line.
    pub fn to_json(&self) -> String {
        file::write(&self.design, true)
    }

    /// The same level under another rule.
    pub fn with_rule(&self, rule: Rule) -> Result<Self> {
        let design = Design { rule: file::playable(rule)?, ..Design::clone(&self.design) };
        design::check_goals(&design)?;
        Self::of(design)
    }

    /// The rule that it is played under.
    pub fn rule(&self) -> Rule {
        self.design.rule
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.design.field.board.width()
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.design.field.board.height()
    }

    /// The swaps allowed, if there is a limit.
    pub fn moves(&self) -> Option<u32> {
        self.design.moves
    }

    /// Its name, if the file gives one.
    pub fn name(&self) -> Option<&str> {
        self.design.texts[1].as_deref()
    }

    /// The file's words for the player, if it has any.
    pub fn hint(&self) -> Option<&str> {
        self.design.texts[2].as_deref()
    }

    /// Its kinds of block, in the order of their signs.
    pub fn kinds(&self) -> &[Kind] {
        self.design.kinds.blocks()
    }

    /// The kind of block that has this sign.
    pub fn kind(&self, sign: char) -> Option<&Kind> {
        self.design.kinds.signed(sign)
    }

    /// The cells at which new pieces come in, if the file lists them. Otherwise each chute starts at one.
    pub fn entries(&self) -> Option<&[Cell]> {
        self.design.entries.as_deref()
    }

    /// The cells by which blocks leave, in reading order.
    pub fn exits(&self) -> &[Cell] {
        &self.design.exits
    }

    /// Its portals, in the reading order of their `from`.
    pub fn portals(&self) -> &[Portal] {
        &self.design.portals
    }

    /// Its belts, each as its cells in the order in which pieces ride them.
    pub fn belts(&self) -> &[Vec<Cell>] {
        &self.design.belts
    }

    /// The scores for one, two and three stars, if the file gives them.
    pub fn stars(&self) -> Option<[u32; 3]> {
        self.design.stars
    }

    /// What is allowed, but probably not meant.
    pub fn warnings(&self) -> Vec<LevelWarning> {
        warning::all(&self.design)
    }
}

impl std::str::FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}
