//! The `Puzzle` class.

mod game;
mod search;

pub use game::PuzzleGame;

use super::input::{self, Options};
use super::output::{self, plain};
use crate::Result;
use crate::puzzle::{GenerateOptions, PuzzleFormat, PuzzleGoal};
use search::{PairFinder, find_options, solve_options};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// A board, a few pairs or swaps, and a goal. With no goal it is a field to practise on.
#[wasm_bindgen]
pub struct Puzzle(pub(super) crate::Puzzle);

#[wasm_bindgen]
impl Puzzle {
    /// Reads a puzzle: an object, its JSON, a file's bytes, one of our links, or a link to ips, pon2 or puyop.
    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "PuzzleFile | PuzzleFileV2 | string | Uint8Array")]
        puzzle: &JsValue,
    ) -> Result<Puzzle> {
        crate::Puzzle::parse(input::file("puzzle", puzzle)?).map(Self)
    }

    /// A puzzle with exactly one solution, which takes every move. It throws `noPuzzle` if a bounded search finds none.
    pub fn generate(
        #[wasm_bindgen(unchecked_param_type = "GenerateOptions")] options: &JsValue,
    ) -> Result<Puzzle> {
        let options = Options::new(
            options,
            &["goal", "moves", "swaps", "rule", "contrast", "seed", "version"],
        )?;
        let goal = options.get("goal", |name, value| {
            let json = (value.is_string() || value.is_object())
                .then(|| js_sys::JSON::stringify(value).ok());
            let json = json.flatten().and_then(|json| json.as_string());
            PuzzleGoal::from_json(&json.ok_or_else(|| input::wrong_type(name, "a goal", value))?)
        })?;
        let missing = |name| input::wrong_type(name, "given", &JsValue::UNDEFINED);
        let moves = options.get("moves", |name, value| input::whole(name, value, 1, 5))?;
        let ((goal, unused), moves) =
            (goal.ok_or_else(|| missing("goal"))?, moves.ok_or_else(|| missing("moves"))?);
        let usual = GenerateOptions::new(goal, moves, options.seed()?);
        let chosen = GenerateOptions {
            swaps: options.get("swaps", input::boolean)?.unwrap_or(usual.swaps),
            contrast: options.get("contrast", input::boolean)?.unwrap_or(usual.contrast),
            rule: options.get("rule", |_, name| input::rule(name))?,
            version: options.get("version", input::seed)?.unwrap_or(usual.version),
            ..usual
        };
        Ok(Self(crate::Puzzle::generate(chosen)?.with_notes(unused)))
    }

    /// The puzzle's file. If it may have drops of nuisance, take it as a `PuzzleFileV2`.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "PuzzleFile & { board: string; rule: string; goal?: PuzzleGoal }")]
    pub fn to_json(&self) -> Result<JsValue> {
        Ok(js_sys::JSON::parse(&self.0.write(PuzzleFormat::Json)?).unwrap_or_default())
    }

    /// The puzzle as text, with its moves played. Our own link is given from its `#` on.
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "PuzzleFormat")] format: &JsValue,
    ) -> Result<String> {
        self.0.write(input::text("format", format)?.parse()?)
    }

    /// What someone should know who is given the puzzle in this format.
    #[wasm_bindgen(js_name = notesFor, unchecked_return_type = "Note[]")]
    pub fn notes_for(
        &self,
        #[wasm_bindgen(unchecked_param_type = "PuzzleFormat")] format: &JsValue,
    ) -> Result<JsValue> {
        Ok(output::notes(&self.0.notes_for(input::text("format", format)?.parse()?)).into())
    }

    /// The same board, moves and goal under another rule, with nothing played.
    #[wasm_bindgen(js_name = withRule)]
    pub fn with_rule(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] rule: &JsValue,
    ) -> Result<Puzzle> {
        Ok(Self(self.0.with_rule(input::rule(rule)?)))
    }

    /// Whatever was skipped or relabelled in reading it.
    #[wasm_bindgen(getter, unchecked_return_type = "Note[]")]
    pub fn notes(&self) -> JsValue {
        output::notes(self.0.notes()).into()
    }

    /// A game from the first move.
    pub fn start(&self) -> PuzzleGame {
        PuzzleGame(self.0.start())
    }

    /// Every solution, or as many as the limits allow. To show progress, or to cancel, use `start().solver()`.
    #[wasm_bindgen(unchecked_return_type = "Solutions")]
    pub fn solve(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: &JsValue,
    ) -> Result<JsValue> {
        Ok(plain(&self.0.solve(solve_options(options)?)?))
    }

    /// Why no play can meet the goal, if counting the pieces shows it.
    #[wasm_bindgen(js_name = whyImpossible, unchecked_return_type = "Note | undefined")]
    pub fn why_impossible(&self) -> JsValue {
        output::notes(self.0.why_impossible().as_slice()).get(0)
    }

    /// Every sequence of so many pairs that would give this field and goal exactly one solution.
    #[wasm_bindgen(js_name = findPairs, unchecked_return_type = "FoundPairs")]
    pub fn find_pairs(
        &self,
        #[wasm_bindgen(unchecked_param_type = "FindPairsOptions")] options: &JsValue,
    ) -> Result<JsValue> {
        let (moves, limits) = find_options(options)?;
        Ok(plain(&self.0.find_pairs(moves, limits)?))
    }

    /// The same, to run a little at a time.
    #[wasm_bindgen(js_name = pairFinder)]
    pub fn pair_finder(
        &self,
        #[wasm_bindgen(unchecked_param_type = "FindPairsOptions")] options: &JsValue,
    ) -> Result<PairFinder> {
        let (moves, limits) = find_options(options)?;
        self.0.pair_finder(moves, limits).map(PairFinder)
    }
}
