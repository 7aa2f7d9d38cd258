//! What a level's file says.

use super::chutes::{Chutes, Portal};
use super::field::Field;
use super::goal::{Aim, Measure};
use super::kinds::{KindId, KindSet, Kinds};
use super::source::Source;
use crate::random::Random;
use crate::{Cell, Color, Fault, Result, Rule};

#[derive(Clone, Debug)]
pub(super) struct Design {
    /// `$schema`, `name` and `hint`, which change nothing in play.
    pub texts: [Option<String>; 3],
    pub rule: Rule,
    pub kinds: Kinds,
    /// The given pieces and the layers. Each cell to be dealt is still empty.
    pub field: Field,
    /// The cells that get a dealt gem. These, the entries and the exits are in reading order.
    pub dealt: Vec<Cell>,
    pub entries: Option<Vec<Cell>>,
    pub exits: Vec<Cell>,
    pub portals: Vec<Portal>,
    pub belts: Vec<Vec<Cell>>,
    pub sources: Vec<Source>,
    pub palette: Palette,
    pub moves: Option<u32>,
    pub aims: Vec<Aim>,
    pub stars: Option<[u32; 3]>,
    pub bonus: u32,
    pub slides: bool,
    pub refill: bool,

    // These follow from the others.
    /// The lowest version of the file that can hold it.
    pub version: u32,
    pub chutes: Chutes,
    pub spreading: Vec<KindSet>,
    pub has_ice: bool,
    pub has_fuses: bool,
}

impl Design {
    pub fn bonus_for(&self, moves_left: Option<u32>) -> u64 {
        u64::from(self.bonus) * u64::from(moves_left.unwrap_or(0))
    }
}

/// The stars of a level that was won with this score.
pub(crate) fn stars_for(thresholds: &[u32], score: u64) -> u8 {
    thresholds.iter().filter(|&&least| score >= least.into()).count().max(1) as u8
}

/// A weight for each colour, in millionths. At least one is above 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Palette(pub [u64; 8]);

impl Palette {
    pub const ONE: u64 = 1_000_000;

    pub fn weight(&self, color: Color) -> u64 {
        self.0[place(color)]
    }

    /// A colour by its weight, or `None` if all are 0.
    pub fn draw(&self, random: &mut Random) -> Option<Color> {
        let total: u64 = self.0.iter().sum();
        let chance = u64::from(random.seed());
        // total × chance / 2³², in two halves, as it would overflow whole.
        let drawn = (total >> 32) * chance + (((total & 0xffff_ffff) * chance) >> 32);
        // Counted and not searched for, since no processor can guess where the search would end.
        let (mut sum, mut passed) = (0, 0);
        for weight in self.0 {
            sum += weight;
            passed += usize::from(sum <= drawn);
        }
        Color::ALL.get(passed).copied()
    }
}

/// A colour's index in [`Color::ALL`].
pub(super) fn place(color: Color) -> usize {
    color as usize - 1
}

/// The most gems of a colour that a deal can hold, unless the refill brings more.
pub(super) fn supply(design: &Design, color: Color) -> Option<u64> {
    let is_drawn = design.palette.weight(color) > 0;
    let dealt = if is_drawn { design.dealt.len() } else { 0 };
    (!(is_drawn && design.refill)).then(|| (design.field.count(color) + dealt) as u64)
}

/// The most blocks of these kinds that a game can see, unless there is no end to them.
fn block_supply(design: &Design, kinds: KindSet) -> Option<u64> {
    let sources = design.sources.iter().filter(|source| source.namesakes == kinds);
    let given: Option<u64> = sources.map(|source| source.total.map(u64::from)).sum();
    let blocks = design.field.blocks(kinds).count() as u64 + given?;
    (blocks == 0 || !design.spreading.contains(&kinds)).then_some(blocks)
}

/// Refuses a goal that the level cannot hold.
pub(super) fn check_goals(design: &Design) -> Result<()> {
    for (number, &Aim { goal, measure }) in design.aims.iter().enumerate() {
        let count = goal.count;
        let fault = match measure {
            Measure::Layers(_) if count == 0 => {
                Some(Fault::NothingToClear { layer: goal.kind.name() })
            }
            Measure::AllBlocks(_) if count == 0 => {
                Some(Fault::NothingToClear { layer: "blocks of that name" })
            }
            Measure::Blocks(kinds) => block_supply(design, kinds)
                .filter(|&blocks| blocks < count)
                .map(|blocks| Fault::TooFewBlocks { count, blocks }),
            // A match of three or more can leave one more gem, its special; so can a layer of ice.
            Measure::Color(color) => supply(design, color)
                .filter(|&gems| {
                    gems == 0 || count > gems + gems / 2 + design.field.layers_left(KindId::ICE)
                })
                .map(|gems| Fault::TooFewGems { color, count, gems }),
            _ => None,
        };
        fault.map_or(Ok(()), |fault| Err(fault.at(format!("goals[{number}]"))))?;
    }
    Ok(())
}
