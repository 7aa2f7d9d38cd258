//! What a level's file says.

use super::field::Field;
use super::goal::Goal;
use crate::random::Random;
use crate::{Cell, Color, Rule};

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
