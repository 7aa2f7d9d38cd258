//! A swap game as text: `1.swap.RULE.COLORS.SEED.REFILL.SCORE.LINKS.CARRY.VISIBLE.ROWS.CHECK`.

use super::Game;
use crate::cascade::Chain;
use crate::notation::sealed;
use crate::{Board, Error, Result};

const VERSION: &str = "1";

impl Game {
    /// The whole game but for its history, as one line of ASCII.
    ///
    /// ```
    /// use gemfall::{Game, Rule};
    ///
    /// let mut game = Game::random(8, 8, 6, Rule::STAR, 7)?;
    /// let mut restored = Game::restore(&game.save())?;
    /// let (a, b) = game.board().moves(game.rule())[0];
    /// assert_eq!(restored.swap(a, b)?, game.swap(a, b)?);
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub fn save(&self) -> String {
        let (rule, colors, seed, score) = (self.rule(), self.colors(), self.seed(), self.score());
        let (Chain { links, carry }, refill) =
            (self.whole_chain(), if self.refill() { "on" } else { "off" });
        let (visible, rows) = (self.board().visible_rows(), self.board().rows().join("/"));
        sealed::seal(&format!(
            "{VERSION}.swap.{rule}.{colors}.{seed}.{refill}.{score}.{links}.{carry}.{visible}.{rows}"
        ))
    }

    /// The game that [`save`](Self::save) wrote, which goes on exactly as that one would.
    pub fn restore(save: &str) -> Result<Self> {
        decode(sealed::open_save(save, VERSION)?).ok_or(Error::BrokenSave)
    }
}

fn decode(body: &str) -> Option<Game> {
    let [
        VERSION,
        "swap",
        rule,
        colors,
        seed,
        refill @ ("on" | "off"),
        score,
        links,
        carry,
        visible,
        rows,
    ] = body.splitn(11, '.').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let mut board = Board::from_link_rows(rows, None)?;
    board.set_visible_rows(visible.parse().ok()?).ok()?;
    let mut game =
        Game::new(board, colors.parse().ok()?, rule.parse().ok()?, seed.parse().ok()?).ok()?;
    game.set_refill(refill == "on");
    game.resume(score.parse().ok()?, Chain::new(links.parse().ok()?, carry.parse().ok()?)?);
    Some(game)
}
