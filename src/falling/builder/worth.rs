//! What a field is worth to the chain builder: a weighted sum of terms, in which a link is 1,000.

use crate::Color;
use crate::fast::{DropRule, Stacks};

/// What is counted. The first five are of the field's best trigger.
#[derive(Clone, Copy)]
enum Term {
    /// The gems that it lacks.
    Added,
    /// The height of its column.
    Height,
    /// The columns beside it that are no higher, on which the chain can grow.
    Room,
    /// The twos and threes that its chain would leave, which may become more links.
    TwosLeft,
    ThreesLeft,
    Twos,
    Threes,
    /// How far the surface is from a bowl.
    Bowl,
    /// How far columns lie below, and above, both their neighbours.
    Pits,
    Spikes,
    /// The height of the middle columns above 9, squared, since they stop a pair.
    Choke,
    /// The thousandths of a chain's points that each pair of waiting takes off.
    Wait,
}

/// A weight for each term, in order.
pub type Weights = [i32; 12];

/// From `cargo xtask tune weights`, under cross and under star. A rule with any line takes the second.
const FOR_GROUPS: Weights = [-160, 218, 271, 72, 105, 84, 35, -39, -277, -37, -59, 10];
const FOR_LINES: Weights = [45, 306, 286, 3, 10, 115, -126, -80, -125, -248, -120, 5];

const LINK: i32 = 1000;
/// Practice has no nuisance and pairs to spare, so it cannot tune what these cost in versus.
const NUISANCE: i32 = -300;
pub(super) const SPENT_GEM: i32 = -150;
const BOWL: [i32; 6] = [2, 0, -1, -1, 0, 1];

#[derive(Clone, Copy)]
pub(crate) struct Judge {
    pub rule: DropRule,
    pub colors: &'static [Color],
    pub weights: Weights,
}

impl Judge {
    pub fn new(rule: DropRule, colors: u8) -> Self {
        let weights = if rule.has_lines() { FOR_LINES } else { FOR_GROUPS };
        Self { rule, colors: Color::first(colors), weights }
    }

    #[inline(always)]
    fn weigh(&self, term: Term, count: i32) -> i32 {
        self.weights[term as usize] * count
    }

    /// Points that come after so many more pairs, as they count now.
    pub fn discounted(&self, points: u32, pairs: usize) -> u32 {
        points * (1000 - self.weigh(Term::Wait, pairs as i32).clamp(0, 900)) as u32 / 1000
    }

    /// The field's worth, and the links of its longest chain.
    pub fn worth(&self, field: &Stacks) -> (i32, u32) {
        let heights: [i32; 6] = std::array::from_fn(|col| field.height(col) as i32);
        let (mut best, mut links) = (0, 0);
        let joins = field.triggers(self.rule, (self.colors, open_columns(heights)), |trigger| {
            let (col, height) = (trigger.col, heights[trigger.col]);
            let is_low = |other: &&i32| **other <= height;
            let room = heights[..col].iter().rev().take_while(is_low).count()
                + heights[col + 1..].iter().take_while(is_low).count();
            let worth = LINK * trigger.links
                + self.weigh(Term::Added, trigger.added)
                + self.weigh(Term::Height, height)
                + self.weigh(Term::Room, room as i32)
                + self.weigh(Term::TwosLeft, trigger.rest.twos)
                + self.weigh(Term::ThreesLeft, trigger.rest.threes);
            (best, links) = (best.max(worth), trigger.links as u32);
        });
        let (total, mut shape) = (heights.iter().sum::<i32>(), 0);
        for (col, &height) in heights.iter().enumerate() {
            // A wall counts as the other neighbour.
            let (left, right) = (heights[col.abs_diff(1)], heights[5 - col.abs_diff(4)]);
            shape += self.weigh(Term::Bowl, (6 * (height - BOWL[col]) - total).abs()) / 6
                + self.weigh(Term::Pits, (left.min(right) - height).max(0))
                + self.weigh(Term::Spikes, (height - left.max(right)).max(0))
                + self.weigh(Term::Choke, (height - 9).max(0).pow(2) * i32::from(col % 5 > 0));
        }
        let joined = self.weigh(Term::Twos, joins.twos) + self.weigh(Term::Threes, joins.threes);
        (best + shape + joined + NUISANCE * field.count(crate::Piece::Nuisance) as i32, links)
    }
}

/// A bit for each column that no full one cuts off from the entrance.
#[inline(always)]
fn open_columns(heights: [i32; 6]) -> u8 {
    let is_low = |col: usize| u8::from(heights[col] < 12);
    let (left, right) = (is_low(1), is_low(3));
    let far = right & is_low(4);
    left & is_low(0) | left << 1 | 1 << 2 | right << 3 | far << 4 | (far & is_low(5)) << 5
}
