//! The `PuzzleGame` class.

use super::super::input;
use super::super::output::{plain, state};
use super::Puzzle;
use super::search::{Solver, solve_options};
use crate::puzzle::{self, Move, NuisanceDrop, PuzzleStatus};
use crate::{Color, Result};
use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Where a puzzle stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PuzzleState {
    rows: Vec<String>,
    /// The pairs to come, each with its pivot first: all that were given, or the next three of a deal.
    queue: Vec<(Color, Color)>,
    /// `null` if pairs are dealt without end.
    #[tsify(type = "number | null")]
    moves_left: Option<usize>,
    #[tsify(type = "PuzzleMove[]")]
    played: Vec<Move>,
    score: u64,
    status: PuzzleStatus,
}

/// One attempt at a puzzle, with no clock.
#[wasm_bindgen]
pub struct PuzzleGame(pub(in super::super) puzzle::PuzzleGame);

#[wasm_bindgen]
impl PuzzleGame {
    /// Where it stands, as a copy.
    #[wasm_bindgen(getter, unchecked_return_type = "PuzzleState")]
    pub fn state(&self) -> Result<JsValue> {
        let game = &self.0;
        state(&PuzzleState {
            rows: game.board().rows(),
            queue: game.queue().into_iter().map(Into::into).collect(),
            moves_left: game.moves_left(),
            played: game.played(),
            score: game.score(),
            status: game.status(),
        })
    }

    /// The cells whose nuisance is hard. The `rows` show it as plain.
    #[wasm_bindgen(js_name = hardCells, unchecked_return_type = "Cell[]")]
    pub fn hard_cells(&self) -> JsValue {
        plain(&self.0.hard_cells())
    }

    /// The drops of nuisance to come, each `after` so many more pairs.
    #[wasm_bindgen(unchecked_return_type = "NuisanceDrop[]")]
    pub fn drops(&self) -> JsValue {
        plain(&self.0.drops())
    }

    /// The links of the longest chain so far.
    #[wasm_bindgen(getter, js_name = bestChain)]
    pub fn best_chain(&self) -> u32 {
        self.0.best_chain()
    }

    /// The puzzle, with this game's moves as those played. Write it to save the game.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle(self.0.puzzle())
    }

    /// The legal moves; none once it has ended. A pair of one colour is listed only `up` and `right`.
    #[wasm_bindgen(unchecked_return_type = "PuzzleMove[]")]
    pub fn moves(&self) -> JsValue {
        plain(&self.0.moves())
    }

    /// Makes a move, whichever way round it is named, or gives `undefined` if it is not legal. In practice
    /// with pairs, six counts drop so much nuisance.
    #[wasm_bindgen(unchecked_return_type = "PuzzleTurn | undefined")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "PuzzleMove | NuisanceCounts")] played: &JsValue,
    ) -> Result<JsValue> {
        Ok(self.0.play(self.move_of(played)?).map_or(JsValue::UNDEFINED, |turn| plain(&turn)))
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// A search for the ways to meet the goal from here. With a limit of 1, it gives a hint.
    pub fn solver(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: &JsValue,
    ) -> Result<Solver> {
        self.0.solver(solve_options(options)?).map(Solver)
    }

    /// The computer's move, which takes no notice of any goal. It can take tens of milliseconds.
    #[wasm_bindgen(unchecked_return_type = "PuzzleMove | undefined")]
    pub fn suggest(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "{ player?: Player }")] options: &JsValue,
    ) -> Result<JsValue> {
        let best = if input::wants_strong(options)? {
            self.0.suggest_strongly()
        } else {
            self.0.suggest()
        };
        Ok(best.map_or(JsValue::UNDEFINED, |best| plain(&best)))
    }
}

impl PuzzleGame {
    pub(in super::super) fn move_of(&self, value: &JsValue) -> Result<Move> {
        let refusal = || input::wrong_type("move", "[column, side] or two cells", value);
        if let Some(parts) = value.dyn_ref::<Array>().filter(|parts| parts.length() == 6) {
            let mut counts = [0; 6];
            for (count, part) in counts.iter_mut().zip(parts.iter()) {
                *count = input::whole("count", &part, 0, NuisanceDrop::MAX_COUNT.into())? as u8;
            }
            return Ok(Move::Nuisance(counts));
        }
        let parts =
            value.dyn_ref::<Array>().filter(|parts| parts.length() == 2).ok_or_else(refusal)?;
        let (first, second) = (parts.get(0), parts.get(1));
        let size = (self.0.board().width(), self.0.board().height());
        if !second.is_string() {
            return Ok(Move::Swap(input::cell(size, &first)?, input::cell(size, &second)?));
        }
        input::placement(size.0, &first, &second).map(Move::from)
    }
}
