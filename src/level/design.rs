//! What a level's file says.

use super::field::Field;
use super::goal::Goal;
use super::piece::LayerKind;
use crate::random::Random;
use crate::{Cell, Color, Fault, Result, Rule};

#[derive(Clone, Debug)]
pub(super) struct Design {
    pub rule: Rule,
    /// The given pieces and the layers. Each cell to be dealt is still empty.
    pub field: Field,
    /// The cells that get a dealt gem, in reading order.
    pub dealt: Vec<Cell>,
    pub palette: Palette,
    pub moves: Option<u32>,
    pub goals: Vec<Goal>,
    pub slides: bool,
    pub refill: bool,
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
        let mut rest = (total >> 32) * chance + (((total & 0xffff_ffff) * chance) >> 32);
        for (color, weight) in Color::ALL.into_iter().zip(self.0) {
            if rest < weight {
                return Some(color);
            }
            rest -= weight;
        }
        None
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

/// Refuses a goal that the level cannot hold.
pub(super) fn check_goals(design: &Design) -> Result<()> {
    for (number, goal) in design.goals.iter().enumerate() {
        let key = format!("goals[{number}]");
        if goal.count == 0 {
            return Err(Fault::NothingToClear { layer: goal.kind.name() }.at(key));
        }
        if let Some(color) = goal.color
            && let Some(gems) = supply(design, color)
            // A match of three or more can leave one more gem, its special; so can a layer of ice.
            && (gems == 0
                || goal.count > gems + gems / 2 + design.field.layers_left(LayerKind::Ice))
        {
            return Err(Fault::TooFewGems { color, count: goal.count, gems }.at(key));
        }
    }
    Ok(())
}
