//! The table of kinds: all that can be in a cell, described by traits. A turn asks the table, and never for a kind by name.

use super::piece::LayerKind;
use std::ops::Index;

/// One of a level's [kinds of block](super::Level::kinds).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kind {
    /// What stands for it in a layout.
    pub sign: char,
    /// Kinds that share a name count as one for goals, sources and spreading.
    pub name: String,
    /// Whether it falls and slides. Otherwise it holds up what is above it.
    pub falls: bool,
    /// Whether it may swap with a gem that is then matched.
    pub swaps: bool,
    /// Whether a match beside it hits it.
    pub hit_by_match: bool,
    /// Whether a special, a combo or a booster that reaches it hits it.
    pub hit_by_blast: bool,
    /// The hits that remove it.
    pub layers: u8,
    /// Whether a stripe ends on it.
    pub stops_stripes: bool,
    /// Whether it takes over a gem in each turn in which none of its name is hit.
    pub spreads: bool,
    /// Whether it leaves by an exit.
    pub exits: bool,
    /// Points for removing it.
    pub score: u32,
    /// What it is listed as, if it is a layer and so no piece.
    pub(super) layer: Option<LayerKind>,
}

impl Kind {
    /// With every trait as it is when a file leaves it out.
    pub(super) fn block(sign: char, name: String) -> Self {
        Self {
            sign,
            name,
            falls: false,
            swaps: false,
            hit_by_match: true,
            hit_by_blast: true,
            layers: 1,
            stops_stripes: false,
            spreads: false,
            exits: false,
            score: 0,
            layer: None,
        }
    }

    pub(super) fn can_be_hit(&self) -> bool {
        self.hit_by_match || self.hit_by_blast
    }
}

/// A row of the table. Those of blocks follow the built-in ones, by their sign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct KindId(u8);

impl KindId {
    /// Also a prism, and an empty cell.
    pub const GEM: Self = Self(0);
    pub const HOLE: Self = Self(1);
    pub const WALL: Self = Self(2);
    pub const NUISANCE: Self = Self(3);
    pub const JELLY: Self = Self(4);
    pub const ICE: Self = Self(5);
    pub const CRATE: Self = Self(6);
    const FIRST_BLOCK: u8 = 7;
    const COUNT: usize = Self::FIRST_BLOCK as usize + 26;

    /// `sign` must be a small letter.
    pub fn of_block(sign: char) -> Self {
        Self(Self::FIRST_BLOCK + (sign as u8 - b'a'))
    }

    pub fn block_sign(self) -> Option<char> {
        self.0.checked_sub(Self::FIRST_BLOCK).map(|letter| (b'a' + letter).into())
    }
}

/// Some rows of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct KindSet(u64);

impl KindSet {
    #[inline(always)]
    pub fn has(self, id: KindId) -> bool {
        self.0 >> id.0 & 1 == 1
    }

    pub fn add(&mut self, id: KindId) {
        self.0 |= 1 << id.0;
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Clone, Debug)]
pub(super) struct Kinds {
    /// The built-in rows, and then the blocks in the order of their signs.
    rows: Vec<Kind>,
    /// For each id, its place in `rows`.
    places: [u8; KindId::COUNT],
    /// Three columns of the table, which are asked of most cells in each step.
    pub falling: KindSet,
    pub hit_by_match: KindSet,
    pub hit_by_blast: KindSet,
}

impl Kinds {
    pub fn new(mut blocks: Vec<Kind>) -> Self {
        let block = |sign| Kind::block(sign, String::new());
        let blasted = |sign| Kind { hit_by_match: false, ..block(sign) };
        let fixed = |sign| Kind { hit_by_blast: false, ..blasted(sign) };
        // In the order of their ids.
        let mut rows = vec![
            Kind { falls: true, swaps: true, ..blasted('?') },
            fixed('_'),
            fixed('#'),
            Kind { falls: true, ..block('@') },
            Kind { layer: Some(LayerKind::Jelly), ..blasted('.') },
            Kind { layer: Some(LayerKind::Ice), ..blasted('.') },
            Kind { layer: Some(LayerKind::Crate), ..block('=') },
        ];
        let mut places: [u8; KindId::COUNT] =
            std::array::from_fn(|id| id as u8 * u8::from(id < rows.len()));
        blocks.sort_by_key(|kind| kind.sign);
        for kind in blocks {
            places[usize::from(KindId::of_block(kind.sign).0)] = rows.len() as u8;
            rows.push(kind);
        }
        let column = |has: fn(&Kind) -> bool| {
            KindSet(
                places
                    .iter()
                    .rev()
                    .fold(0, |bits, &at| bits << 1 | u64::from(has(&rows[usize::from(at)]))),
            )
        };
        Self {
            falling: column(|kind| kind.falls),
            hit_by_match: column(|kind| kind.hit_by_match),
            hit_by_blast: column(|kind| kind.hit_by_blast),
            rows,
            places,
        }
    }

    pub fn blocks(&self) -> &[Kind] {
        &self.rows[KindId::FIRST_BLOCK.into()..]
    }

    pub fn signed(&self, sign: char) -> Option<&Kind> {
        self.blocks().iter().find(|kind| kind.sign == sign)
    }

    /// The first kind of that name.
    pub fn named(&self, name: &str) -> Option<&Kind> {
        self.blocks().iter().find(|kind| kind.name == name)
    }

    pub fn blocks_that(&self, is_wanted: impl Fn(&Kind) -> bool) -> KindSet {
        let mut set = KindSet::default();
        for kind in self.blocks().iter().filter(|kind| is_wanted(kind)) {
            set.add(KindId::of_block(kind.sign));
        }
        set
    }

    /// The blocks that share a name with the one of this sign.
    pub fn namesakes(&self, sign: char) -> KindSet {
        self.blocks_that(|kind| kind.name == self[KindId::of_block(sign)].name)
    }

    /// Each name that spreads, in the order of its first sign.
    pub fn spreading(&self) -> Vec<KindSet> {
        let spreads = self.blocks_that(|kind| kind.spreads);
        let firsts = self.blocks().iter().filter(|&kind| self.named(&kind.name) == Some(kind));
        firsts.map(|kind| self.namesakes(kind.sign)).filter(|set| set.overlaps(spreads)).collect()
    }
}

impl Index<KindId> for Kinds {
    type Output = Kind;

    #[inline(always)]
    fn index(&self, id: KindId) -> &Kind {
        &self.rows[usize::from(self.places[usize::from(id.0)])]
    }
}
