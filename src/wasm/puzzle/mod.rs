//! The `Puzzle` and `Solver` classes.

mod game;

pub use game::PuzzleGame;

use super::input::{self, Options};
use super::output::{self, plain};
use crate::Result;
use crate::puzzle::{self, GenerateOptions, PuzzleFormat, PuzzleGoal, SolveOptions};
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
        #[wasm_bindgen(unchecked_param_type = "PuzzleFile | string | Uint8Array")] puzzle: &JsValue,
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

    /// The puzzle's file.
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
        Ok(plain(&self.0.solve(limits(options)?)?))
    }
}

fn limits(options: &JsValue) -> Result<SolveOptions> {
    let (options, usual) =
        (Options::new(options, &["limit", "work", "memory"])?, SolveOptions::default());
    let limit = |name, value: &JsValue| match value.as_f64() {
        Some(f64::INFINITY) => Ok(u32::MAX),
        _ => input::whole(name, value, 1, u32::MAX),
    };
    Ok(SolveOptions {
        limit: options.get("limit", limit)?.unwrap_or(usual.limit),
        work: options.get("work", work)?.unwrap_or(usual.work),
        memory: options
            .get("memory", |name, value| input::whole(name, value, 1, 2048))?
            .unwrap_or(usual.memory),
        ..usual
    })
}

fn work(name: &'static str, value: &JsValue) -> Result<u64> {
    let units = value.as_f64().filter(|&units| units >= 1.0);
    Ok(units.ok_or_else(|| input::wrong_type(name, "a number from 1 up", value))? as u64)
}

/// A search that runs a little at a time. To cancel it, stop calling `run`.
#[wasm_bindgen]
pub struct Solver(puzzle::Solver);

#[wasm_bindgen]
impl Solver {
    /// Does about so much more work, and says whether there is any left to do.
    pub fn run(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] units: &JsValue,
    ) -> Result<bool> {
        Ok(self.0.run(work("work", units)?))
    }

    /// A rough share of the search that is done, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// What has been found so far.
    #[wasm_bindgen(unchecked_return_type = "Solutions")]
    pub fn result(&self) -> JsValue {
        plain(&self.0.result())
    }
}
