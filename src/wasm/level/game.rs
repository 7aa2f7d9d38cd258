//! The `LevelGame` class.

use super::super::input;
use super::super::output::plain;
use super::super::wire::send;
use crate::level::{self, Goal, LevelTurn, PieceKind, Status};
use crate::{Cell, Error, Result};
use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Where a level's game stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct LevelState {
    /// The board in the signs of a layout, with `=` for a crate.
    rows: Vec<String>,
    score: u64,
    /// `null` if there is no limit.
    #[tsify(type = "number | null")]
    moves_left: Option<u32>,
    #[tsify(type = "LevelStatus")]
    status: Status,
    goals: Vec<Goal>,
    seed: u32,
}

/// One play of a level. All of it follows from the seed and the actions.
#[wasm_bindgen]
pub struct LevelGame(pub(in super::super) level::LevelGame);

#[wasm_bindgen]
impl LevelGame {
    /// Where it stands, as a copy.
    #[wasm_bindgen(getter, unchecked_return_type = "LevelState")]
    pub fn state(&self) -> JsValue {
        let game = &self.0;
        plain(&LevelState {
            rows: game.rows(),
            score: game.score(),
            moves_left: game.moves_left(),
            status: game.status(),
            goals: game.goals(),
            seed: game.seed(),
        })
    }

    /// Every gem, prism and nuisance piece, in reading order.
    #[wasm_bindgen(unchecked_return_type = "LevelPiece[]")]
    pub fn pieces(&self) -> JsValue {
        plain(&self.0.pieces())
    }

    /// The jelly, ice and crates that are left, in reading order.
    #[wasm_bindgen(unchecked_return_type = "Layer[]")]
    pub fn layers(&self) -> JsValue {
        plain(&self.0.layers())
    }

    /// Every swap and booster so far, but for those that were undone.
    #[wasm_bindgen(unchecked_return_type = "LevelAction[]")]
    pub fn actions(&self) -> JsValue {
        plain(&self.0.actions())
    }

    /// The legal swaps, combos included, as `Board.moves` lists them. None once it has ended.
    #[wasm_bindgen(unchecked_return_type = "[Cell, Cell][]")]
    pub fn moves(&self) -> usize {
        send(|wire| {
            wire.swaps(|list| {
                self.0.moves().into_iter().for_each(|(a, b)| list(a, b));
            })
        })
    }

    /// The swap that does most for the goals, judged with no refill. Give its cells to `swap` in this order.
    #[wasm_bindgen(unchecked_return_type = "[Cell, Cell] | undefined")]
    pub fn hint(&self) -> JsValue {
        self.0.hint().map_or(JsValue::UNDEFINED, |swap| plain(&swap))
    }

    /// Makes a swap, or gives `undefined` if it is not legal. A combo's centre is `b`.
    #[wasm_bindgen(unchecked_return_type = "LevelTurn | undefined")]
    pub fn swap(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Cell")] a: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Cell")] b: &JsValue,
    ) -> Result<usize> {
        match self.0.swap(self.cell(a)?, self.cell(b)?) {
            Err(Error::IllegalSwap { .. }) => Ok(0),
            turn => turn.map(sent),
        }
    }

    /// A booster that hits one or more cells, as a blast would. It costs no move.
    #[wasm_bindgen(unchecked_return_type = "LevelTurn")]
    pub fn hit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly Cell[]")] cells: &JsValue,
    ) -> Result<usize> {
        let refusal = || input::wrong_type("cells", "an array of cells", cells);
        let cells = cells.dyn_ref::<Array>().ok_or_else(refusal)?.iter();
        let cells = cells.map(|cell| self.cell(&cell)).collect::<Result<Vec<_>>>()?;
        self.0.hit(&cells).map(sent)
    }

    /// A booster that turns a gem into a special. It costs no move. Ice cannot hold a prism.
    #[wasm_bindgen(unchecked_return_type = "LevelTurn")]
    pub fn place(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Cell")] cell: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Exclude<PieceKind, \"gem\" | \"nuisance\">")]
        kind: &JsValue,
    ) -> Result<usize> {
        let expected = "row, column, diagonal, antidiagonal, bomb or prism";
        let special = kind.as_string().and_then(|name| PieceKind::special_named(&name));
        let special = special.ok_or_else(|| input::wrong_type("kind", expected, kind))?;
        self.0.place(self.cell(cell)?, special).map(sent)
    }

    /// Takes back the last action, and says whether there was one. The same swap then brings the same gems.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// The seed and the actions, as one line of ASCII that is safe in a link. It holds no score.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// A copy that changes on its own.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> LevelGame {
        Self(self.0.clone())
    }
}

impl LevelGame {
    pub(in super::super) fn cell(&self, cell: &JsValue) -> Result<Cell> {
        input::cell((self.0.level().width(), self.0.level().height()), cell)
    }
}

fn sent(turn: LevelTurn) -> usize {
    send(|wire| wire.level_turn(&turn))
}
