//! What the page asks of puzzles, beyond their public calls.

use super::super::input;
use super::super::output::plain;
use super::super::puzzle::PuzzleGame;
use crate::view::{Canvas, Frame, Timeline};
use crate::{Board, Piece, Result};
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

/// Draws a puzzle on a canvas, and replays its moves. It keeps no clock.
#[wasm_bindgen]
pub struct PuzzleEasel {
    canvas: Canvas,
    still: Frame,
    replay: Timeline,
}

#[wasm_bindgen]
impl PuzzleEasel {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "HTMLCanvasElement")] canvas: &JsValue,
    ) -> Result<PuzzleEasel> {
        let (still, replay) = Default::default();
        Ok(Self { canvas: input::canvas(canvas)?, still, replay })
    }

    /// The picture for when nothing moves, with the gem that is picked or the pair as it is aimed.
    pub fn show(
        &mut self,
        game: &PuzzleGame,
        #[wasm_bindgen(unchecked_param_type = "Cell | undefined")] picked: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "PuzzleMove | undefined")] aim: &JsValue,
    ) -> Result<()> {
        let size = (game.0.board().width(), game.0.board().height());
        self.still = Frame::of_puzzle(&game.0, input::optional(aim, |aim| game.move_of(aim))?);
        self.still.selection = input::optional(picked, |cell| input::cell(size, cell))?;
        Ok(())
    }

    /// Makes a move, and readies its replay or that of its refusal.
    #[wasm_bindgen(unchecked_return_type = "PuzzleTurn | null")]
    pub fn play(
        &mut self,
        game: &mut PuzzleGame,
        #[wasm_bindgen(unchecked_param_type = "PuzzleMove")] played: &JsValue,
    ) -> Result<JsValue> {
        let (played, before) = (game.move_of(played)?, game.0.board().clone());
        let turn = game.0.play(played).ok();
        let told = plain(&turn);
        self.replay = Timeline::of_puzzle(before, game.0.rule(), played, turn);
        Ok(told)
    }

    /// As `Easel.draw`.
    pub fn draw(&mut self, time: f64) -> Result<Option<usize>, JsValue> {
        let frame = self.replay.frame(time);
        self.canvas.paint(frame.as_ref().unwrap_or(&self.still))?;
        Ok(frame.map(|_| self.replay.scored(time)))
    }
}

/// Where a pair would come to rest, or nothing if that drop is not legal.
#[wasm_bindgen(js_name = landingOf, unchecked_return_type = "Gem[]")]
pub fn landing_of(
    game: &PuzzleGame,
    #[wasm_bindgen(unchecked_param_type = "PuzzleMove")] played: &JsValue,
) -> Result<JsValue> {
    Ok(plain(&game.0.landed(game.move_of(played)?).unwrap_or_default()))
}
