//! What the page asks of puzzles, beyond their public calls.

use super::super::input;
use super::super::output::plain;
use super::super::puzzle::PuzzleGame;
use super::view::{Frame, Timeline, played};
use crate::falling::{Placement, Well};
use crate::{Board, Cell, Error, Result, view};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// Rows of letters, with `%` for hard nuisance.
fn field(rows: &str) -> Result<(Board, Vec<Cell>)> {
    let board = Board::from_link_rows(&rows.replace('%', "@"), None).ok_or(Error::NoBoard)?;
    let signs = board.cells().zip(rows.chars().filter(|&sign| sign != '/'));
    let hard = signs.filter(|sign| sign.1 == '%').map(|sign| sign.0).collect();
    Ok((board, hard))
}

/// Rows at another size, with the bottom left corner kept. Hard nuisance becomes plain.
#[wasm_bindgen(js_name = resizedRows)]
pub fn resized_rows(rows: &str, width: u16, height: u16) -> Result<Vec<String>> {
    Ok(field(rows)?.0.resized(width, height)?.rows())
}

/// Rows as a field for pairs: walls go, and the rest falls. Only rows of that size have hard nuisance.
#[wasm_bindgen(js_name = fittedForPairs)]
pub fn fitted_for_pairs(rows: &str) -> Result<Vec<String>> {
    let (board, mut hard) = field(&rows.replace('#', "."))?;
    hard.retain(|_| (board.width(), board.height()) == (Well::WIDTH, Well::HEIGHT));
    let mut board = board.resized(Well::WIDTH, Well::HEIGHT)?;
    board.fall_with_hard(&mut hard);
    Ok(board.rows_with_hard(&hard))
}

/// The rows of a game, with `%` for hard nuisance: as it stands, or `as_designed`, before even a first drop.
#[wasm_bindgen(js_name = fieldRows)]
pub fn field_rows(game: &PuzzleGame, as_designed: bool) -> Vec<String> {
    if as_designed {
        let puzzle = game.0.puzzle();
        return puzzle.board().rows_with_hard(puzzle.hard_cells());
    }
    game.0.board().rows_with_hard(game.0.hard_cells())
}

#[wasm_bindgen(js_name = fieldMatches)]
pub fn field_matches(game: &PuzzleGame) -> bool {
    game.0.board().has_match(game.0.rule())
}

/// The picture of rows that need be no puzzle, such as those under a brush.
#[wasm_bindgen(js_name = fieldFrame)]
pub fn field_frame(rows: &str, rule: &str, has_pairs: bool) -> Result<Frame> {
    let (board, hard) = field(rows)?;
    Ok(Frame(view::Frame::of_field(&board, &hard, rule.parse()?, has_pairs)))
}

/// The picture for when nothing moves, with the gem that is picked or the pair as it is aimed.
#[wasm_bindgen(js_name = puzzleFrame)]
pub fn puzzle_frame(
    game: &PuzzleGame,
    #[wasm_bindgen(unchecked_param_type = "Cell | undefined")] picked: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "PuzzleMove | undefined")] aim: &JsValue,
) -> Result<Frame> {
    let size = (game.0.board().width(), game.0.board().height());
    let mut frame = view::Frame::of_puzzle(&game.0, input::optional(aim, |aim| game.move_of(aim))?);
    frame.selection = input::optional(picked, |cell| input::cell(size, cell))?;
    Ok(Frame(frame))
}

/// Makes a move. The timeline replays it, or its refusal.
#[wasm_bindgen(
    js_name = playPuzzleMove,
    unchecked_return_type = "{ turn: PuzzleTurn | null; timeline: Timeline }"
)]
pub fn play_puzzle_move(
    game: &mut PuzzleGame,
    #[wasm_bindgen(unchecked_param_type = "PuzzleMove | NuisanceCounts")] wanted: &JsValue,
) -> Result<JsValue> {
    let (wanted, before) = (game.move_of(wanted)?, view::Frame::of_puzzle(&game.0, None));
    let turn = game.0.play(wanted).ok();
    let result = plain(&turn);
    let timeline = view::Timeline::of_puzzle(before, wanted, turn);
    Ok(played(result, Timeline(timeline)))
}

/// Where a new pair is held.
#[wasm_bindgen(js_name = firstAim, unchecked_return_type = "[column: number, side: Side]")]
pub fn first_aim() -> JsValue {
    plain(&(Placement::FIRST.0, Placement::FIRST.1))
}

/// Where an input takes a pair that is held over the field.
#[wasm_bindgen(unchecked_return_type = "[column: number, side: Side]")]
pub fn steer(
    #[wasm_bindgen(unchecked_param_type = "[column: number, side: Side]")] aim: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
) -> Result<JsValue> {
    let refusal = || input::wrong_type("aim", "[column, side]", aim);
    let parts = aim.dyn_ref::<Array>().ok_or_else(refusal)?;
    let aim = input::placement(Well::WIDTH, &parts.get(0), &parts.get(1))?;
    let Placement(col, side) = aim.steered(input::falling_input(input)?);
    Ok(plain(&(col, side)))
}

/// Where a pair would come to rest, or nothing if that drop is not legal.
#[wasm_bindgen(js_name = landingOf, unchecked_return_type = "Gem[]")]
pub fn landing_of(
    game: &PuzzleGame,
    #[wasm_bindgen(unchecked_param_type = "PuzzleMove")] played: &JsValue,
) -> Result<JsValue> {
    Ok(plain(&game.0.landed(game.move_of(played)?).unwrap_or_default()))
}
