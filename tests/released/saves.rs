//! A swap game's save, and the replays of Puyo's second edition.

use gemfall::{Cell, Error, FallingGame, Game, GameKind, Result, Rule};

items! {
    Game::save: fn(&Game) -> String;
    Game::restore: fn(&str) -> Result<Game>;
    FallingGame::LATEST_EDITION: u8;
    FallingGame::of_edition: fn(GameKind, u8, Rule, u32, u8) -> Result<FallingGame>;
    FallingGame::edition: fn(&FallingGame) -> u8;
}

#[test]
fn a_swap_game_is_saved_and_restored() -> Result<()> {
    let save = "1.swap.line.4.1013904249.on.90.0.0.12.GRGG/GBYB.569699";
    let mut played = Game::new("RRGR/GBYB".parse()?, 4, Rule::LINE, 7)?;
    played.swap(Cell::new(0, 2), Cell::new(0, 3))?;
    assert_eq!(played.save(), save);

    let game = Game::restore(save)?;
    assert_eq!((game.board(), game.rule(), game.colors()), (played.board(), Rule::LINE, 4));
    assert_eq!((game.seed(), game.refill(), game.score()), (1013904249, true, 90));
    assert_eq!(Game::restore(&save[..save.len() - 1]).err(), Some(Error::BrokenSave));
    Ok(())
}

#[test]
fn a_save_in_mid_chain_goes_on_with_its_link_and_its_carry() -> Result<()> {
    let mut game = Game::restore("1.swap.puyo.4.1.off.40.1.40.12......./..B.YB/..BBBB.830047")?;
    assert_eq!(game.chain(), 1);
    let cascade = game.resolve().unwrap().cascade;
    assert_eq!((cascade.score, cascade.nuisance, game.score()), (660, 10, 700));
    Ok(())
}

#[test]
fn a_record_of_version_2_is_of_the_second_edition() -> Result<()> {
    let mut game = FallingGame::replay("2.puyo.cross.4.7.ALIKuIK5fuIKN.918711")?;
    game.finish_replay();
    assert_eq!((game.edition(), game.pieces()), (2, 4));
    assert_eq!(game.board().rows()[10..], ["..YR..", "..BGR.", "..GYY."]);

    let second = |kind, colors| FallingGame::of_edition(kind, colors, Rule::CROSS, 7, 2);
    assert!(second(GameKind::Puyo, 4)?.record().starts_with("2.puyo.cross.4.7."));
    assert_eq!(second(GameKind::Columns, 6)?.edition(), 1);
    assert_eq!(FallingGame::new(GameKind::Puyo, 4, Rule::CROSS, 7)?.edition(), 1);
    Ok(())
}
