//! What the page asks of puzzles, beyond their public calls.

use super::super::input;
use super::super::output::plain;
use super::super::puzzle::PuzzleGame;
use super::view::{Frame, Timeline, played};
use crate::falling::{Placement, Well};
use crate::{Board, Piece, Result, view};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// Rows of letters at another size, with the bottom left corner kept. For pairs, walls go and the rest falls.
#[wasm_bindgen(js_name = fitted)]
pub fn fitted(rows: &str, width: u16, height: u16, for_pairs: bool) -> Result<Vec<String>> {
    let mut board =
        Board::from_link_rows(rows, None).ok_or(crate::Error::NoBoard)?.resized(width, height)?;
    if for_pairs {
        for cell in board.cells() {
            board.put(
                cell,
                Some(board.at(cell)).filter(|&piece| piece != Piece::Wall).unwrap_or_default(),
            );
        }
        board.fall();
    }
    Ok(board.rows())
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
    #[wasm_bindgen(unchecked_param_type = "PuzzleMove")] wanted: &JsValue,
) -> Result<JsValue> {
    let (wanted, before) = (game.move_of(wanted)?, game.0.board().clone());
    let turn = game.0.play(wanted).ok();
    let result = plain(&turn);
    let timeline = view::Timeline::of_puzzle(before, game.0.rule(), wanted, turn);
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
