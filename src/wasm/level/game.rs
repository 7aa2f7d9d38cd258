//! The `LevelGame` class.

use super::super::input::{self, Options};
use super::super::output::{self, plain};
use super::super::wire::send;
use crate::level::{self, Goal, LevelEnding, LevelTurn, PieceKind, Status};
use crate::{Cell, Error, Result};
use js_sys::{Array, Reflect};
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
    /// Why it was lost, if it was.
    #[tsify(type = "LevelEnding | null")]
    ending: Option<LevelEnding>,
    /// From 1 to 3 once it is won, and 0 until then.
    stars: u8,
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
    pub fn state(&self) -> Result<JsValue> {
        let game = &self.0;
        let state = LevelState {
            rows: game.rows(),
            score: game.score(),
            moves_left: game.moves_left(),
            status: game.status(),
            ending: game.ending(),
            stars: game.stars(),
            goals: game.goals(),
            seed: game.seed(),
        };
        let object = output::state(&state)?;
        let goals = Reflect::get(&object, &"goals".into()).unwrap_or_default();
        self.add_names(&goals, state.goals.iter().map(|goal| goal.sign));
        Ok(object)
    }

    /// Every gem, prism, nuisance piece and block, in reading order.
    #[wasm_bindgen(unchecked_return_type = "LevelPiece[]")]
    pub fn pieces(&self) -> JsValue {
        let pieces = self.0.pieces();
        let list = plain(&pieces);
        self.add_names(&list, pieces.iter().map(|piece| piece.sign));
        list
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

    /// The swap that does most for the goals. It never sees the gems to come. Give its cells to `swap` in this order.
    #[wasm_bindgen(unchecked_return_type = "[Cell, Cell] | undefined")]
    pub fn hint(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "{ player?: Player }")] options: &JsValue,
    ) -> Result<JsValue> {
        let player = super::player(&Options::added(options, &["player"])?)?;
        Ok(self.0.hint_by(player).map_or(JsValue::UNDEFINED, |swap| plain(&swap)))
    }

    /// Makes a swap, or gives `undefined` if it is not legal. A combo's centre is `b`.
    #[wasm_bindgen(unchecked_return_type = "LevelTurn | undefined")]
    pub fn swap(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Cell")] a: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Cell")] b: &JsValue,
    ) -> Result<usize> {
        let turn = self.0.swap(self.cell(a)?, self.cell(b)?);
        self.sent(turn)
    }

    /// A booster that swaps any two neighbours that a swap could move, or gives `undefined`. It costs no move.
    #[wasm_bindgen(js_name = swapFreely, unchecked_return_type = "LevelTurn | undefined")]
    pub fn swap_freely(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Cell")] a: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Cell")] b: &JsValue,
    ) -> Result<usize> {
        let turn = self.0.swap_freely(self.cell(a)?, self.cell(b)?);
        self.sent(turn)
    }

    /// A booster that shuffles the gems. It throws, and changes nothing, if it finds no shuffle.
    #[wasm_bindgen(unchecked_return_type = "LevelTurn")]
    pub fn shuffle(&mut self) -> Result<usize> {
        let turn = self.0.shuffle();
        self.sent(turn)
    }

    /// A booster that allows more moves. It also brings back a level that ran out of them.
    #[wasm_bindgen(js_name = addMoves, unchecked_return_type = "LevelTurn")]
    pub fn add_moves(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] moves: &JsValue,
    ) -> Result<usize> {
        let turn = self.0.add_moves(input::whole("moves", moves, 1, crate::Level::MAX_MOVES)?);
        self.sent(turn)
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
        let turn = self.0.hit(&cells);
        self.sent(turn)
    }

    /// A booster that turns a gem into a special. It costs no move. Ice cannot hold a prism.
    #[wasm_bindgen(unchecked_return_type = "LevelTurn")]
    pub fn place(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Cell")] cell: &JsValue,
        #[wasm_bindgen(
            unchecked_param_type = "Exclude<PieceKind, \"gem\" | \"nuisance\" | \"block\">"
        )]
        kind: &JsValue,
    ) -> Result<usize> {
        let expected = "row, column, diagonal, antidiagonal, bomb or prism";
        let special = kind.as_string().and_then(|name| PieceKind::special_named(&name));
        let special = special.ok_or_else(|| input::wrong_type("kind", expected, kind))?;
        let turn = self.0.place(self.cell(cell)?, special);
        self.sent(turn)
    }

    /// Takes back the last action, and says whether there was one. The same swap then brings the same gems.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// The seed and the actions, as one line of ASCII that is safe in a link. It holds no score.
    pub fn save(&self) -> Result<String> {
        self.0.try_save()
    }

    /// A copy that changes on its own. With a `seed` its chance comes from that, and it cannot be saved.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "{ seed?: number }")] options: &JsValue,
    ) -> Result<LevelGame> {
        let seed = Options::added(options, &["seed"])?.get("seed", input::seed)?;
        Ok(Self(seed.map_or_else(|| self.0.clone(), |seed| self.0.reseeded(seed))))
    }
}

impl LevelGame {
    pub(in super::super) fn cell(&self, cell: &JsValue) -> Result<Cell> {
        input::cell((self.0.level().width(), self.0.level().height()), cell)
    }

    /// A swap that is not legal is `undefined`.
    fn sent(&self, turn: Result<LevelTurn>) -> Result<usize> {
        match turn {
            Err(Error::IllegalSwap { .. }) => Ok(0),
            turn => turn.map(|turn| send(|wire| wire.level_turn(self.0.level(), &turn))),
        }
    }

    /// In Rust a block has only its sign, so that a piece is cheap to copy.
    fn add_names(&self, list: &JsValue, signs: impl Iterator<Item = Option<char>>) {
        for (at, sign) in (0..).zip(signs) {
            if let Some(kind) = sign.and_then(|sign| self.0.level().kind(sign)) {
                output::set(&list.unchecked_ref::<Array>().get(at), "name", &kind.name);
            }
        }
    }
}
