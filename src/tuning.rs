//! What `benches/tune.rs` needs of the crate's inside. It is no part of the API.
#![allow(missing_docs)]

pub use crate::falling::builder::{Effort, Weights};
pub use crate::versus::computer::Style;

use crate::falling::builder::{Builder, Judge};
use crate::falling::{Dealer, Placement, Well};
use crate::fast::DropRule;
use crate::versus::{Player, Seat, Versus, Winner};
use crate::{Board, GameKind, Rule};

fn judge(rule: Rule) -> Judge {
    Judge::new(DropRule::of(rule.with_puyo(true)).expect("the rule has the usual sizes"), 4)
}

pub fn weights(rule: Rule) -> Weights {
    judge(rule).weights
}

pub fn style(player: Player) -> Style {
    player.style()
}

/// The points of the best chain in so many pairs of practice, and the pairs that were played.
pub fn practise(rule: Rule, weights: Weights, effort: Effort, seed: u32, pairs: u32) -> (u64, u32) {
    let builder = Builder::new(Judge { weights, ..judge(rule) }, effort);
    let board = Board::new(Well::WIDTH, Well::HEIGHT).expect("the well is small");
    let mut well =
        Well::dealt(board, rule.with_puyo(true), Dealer::new(GameKind::Puyo, 4, seed, 2));
    let mut best = 0;
    for played in 0..pairs {
        let chosen = well
            .stacks()
            .and_then(|(field, _)| builder.best(field, &well.pairs_in_sight(), u32::MAX));
        // After a chain so long, the pairs that are left seldom make a better one.
        let Some(bit) = chosen.filter(|_| best < 30_000 || played < 30) else {
            return (best, played);
        };
        best = best.max(well.place(Placement::numbered(bit)).1.score);
    }
    (best, pairs)
}

/// Plays a round out between two styles.
pub fn duel(mut round: Versus, styles: [Style; 2]) -> Winner {
    Seat::BOTH.into_iter().zip(styles).for_each(|(seat, style)| round.set_style(seat, style));
    loop {
        round.tick();
        if let Some(winner) = round.winner() {
            return winner;
        }
    }
}
