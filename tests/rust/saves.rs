//! Saving a swap game.

use crate::common::*;
use gemfall::{Error, Game, Rule};
use proptest::prelude::*;

/// Stored saves depend on this.
const SAVE: &str = "1.swap.puyo.6.7.off.360.2.10.4.#...../....../...B../...B../.OBB...580200";

fn in_mid_chain() -> Game {
    let mut field = board("#O..../.GB.../.RGB../.RGB../RRGB..");
    field.set_visible_rows(4).unwrap();
    let mut game = Game::new(field, 6, Rule::PUYO, 7).unwrap();
    game.set_refill(false);
    (0..2).for_each(|_| _ = game.step().unwrap());
    game
}

#[test]
fn version_1_is_pinned() {
    assert_eq!(in_mid_chain().save(), SAVE);
    let mut restored = Game::restore(&format!("\u{feff}{SAVE}\r\n")).unwrap();
    assert_eq!((restored.board(), restored.chain()), (in_mid_chain().board(), 2));
    assert_eq!(restored.resolve(), in_mid_chain().resolve());
}

#[test]
fn a_cut_changed_or_newer_save_is_refused_by_name() {
    for end in 0..SAVE.len() {
        assert_eq!(Game::restore(&SAVE[..end]).err(), Some(Error::BrokenSave), "{end}");
    }
    for text in [&SAVE.replace(".360.", ".90."), "RGB/GBR", "1.puyo.cross.4.7.DG.4119"] {
        assert_eq!(Game::restore(text).err(), Some(Error::BrokenSave), "{text}");
    }
    let newer = Error::SaveVersion { version: "2".into() };
    assert_eq!(Game::restore(&SAVE.replacen('1', "2", 1)).err(), Some(newer));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_restored_game_goes_on_as_the_saved_one(
        board in small_boards(),
        name in prop::sample::select(vec!["star", "puyo", "line:4+cross:3"]),
        (colors, seed, refill, steps) in (3..=8u8, any::<u32>(), any::<bool>(), 0..4),
    ) {
        let mut game = Game::new(board, colors, rule(name), seed).unwrap();
        game.set_refill(refill);
        (0..steps).for_each(|_| _ = game.step());
        let mut restored = Game::restore(&game.save()).unwrap();
        prop_assert_eq!(restored.resolve(), game.resolve());
        prop_assert_eq!((restored.board(), restored.score(), restored.seed()), (game.board(), game.score(), game.seed()));
    }
}
