//! The `Board` class.

use super::input::{self, Options};
use super::output::{self, plain};
use super::rules::numbered;
use super::wire::send;
use crate::view::Frame;
use crate::{Cell, Note, Reading, Result, Rule};
use js_sys::{Array, JSON};
use wasm_bindgen::convert::TryFromJsValue;
use wasm_bindgen::prelude::*;

/// A grid of pieces. It holds no rule: each question names one, such as "star", "cross:3" or "both".
#[wasm_bindgen]
pub struct Board(pub(super) crate::Board, Origin);

/// What `parse` learnt beside the board.
#[derive(Default)]
struct Origin {
    rule: Option<Rule>,
    notes: Vec<Note>,
}

impl From<crate::Board> for Board {
    fn from(board: crate::Board) -> Self {
        Self(board, Origin::default())
    }
}

#[wasm_bindgen]
impl Board {
    /// An empty board, 1 to 1024 cells a side.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    ) -> Result<Board> {
        crate::Board::new(input::side("width", width)?, input::side("height", height)?)
            .map(Self::from)
    }

    /// Reads a board as people bring it: "RB/GR/RB", CSV, JSON, colour names, emoji or a link, as a
    /// string or a file's bytes. Under "puyo", `O` is nuisance and digits are refused.
    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] text: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] rule: &JsValue,
    ) -> Result<Board> {
        let rule = input::optional(rule, input::rule)?;
        let Reading { board, rule, notes, .. } = Reading::of(input::board_text(text)?, rule)?;
        Ok(Self(board, Origin { rule, notes }))
    }

    /// Whatever `parse` skipped or relabelled. Show these to the person who wrote the text.
    #[wasm_bindgen(getter, unchecked_return_type = "Note[]")]
    pub fn notes(&self) -> Array {
        output::notes(&self.1.notes)
    }

    /// The rule's name, if `parse` read a link that implies one.
    #[wasm_bindgen(getter, js_name = linkedRule)]
    pub fn linked_rule(&self) -> Option<String> {
        self.1.rule.map(|rule| rule.to_string())
    }

    /// The board as text or a link, which `parse` under the same rule reads back.
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Format")] format: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] rule: &JsValue,
    ) -> Result<String> {
        self.0.write(input::text("format", format)?.parse()?, input::optional(rule, input::rule)?)
    }

    /// How many rows from the bottom can match under "puyo": 12, unless a link gave another size.
    #[wasm_bindgen(getter, js_name = visibleRows)]
    pub fn visible_rows(&self) -> u16 {
        self.0.visible_rows()
    }

    #[wasm_bindgen(setter, js_name = visibleRows)]
    pub fn set_visible_rows(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] rows: &JsValue,
    ) -> Result<()> {
        self.0.set_visible_rows(input::side("visibleRows", rows)?)
    }

    /// A full board with no match and at least one legal swap. A seed always gives the same board.
    pub fn random(
        #[wasm_bindgen(unchecked_optional_param_type = "RandomOptions")] options: &JsValue,
    ) -> Result<Board> {
        let options = Options::new(options, &Options::RANDOM)?;
        let (width, height) = options.size()?;
        crate::Board::random(width, height, options.colors()?, options.rule()?, options.seed()?)
            .map(Self::from)
    }

    /// The number of columns.
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u16 {
        self.0.width()
    }

    /// The number of rows.
    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u16 {
        self.0.height()
    }

    /// Each row as letters, top first.
    pub fn rows(&self) -> Vec<String> {
        self.0.rows()
    }

    /// A byte a cell, top row first: 0 empty, 1 to 8 the gems, 9 nuisance, 10 a wall. It is a copy.
    pub fn bytes(&self) -> Vec<u8> {
        self.0.as_bytes().to_vec()
    }

    /// Board text, which `parse` reads back.
    #[wasm_bindgen(js_name = toString)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }

    /// A copy that changes on its own.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Board {
        self.0.clone().into()
    }

    /// A copy of another size with all that fits. The bottom left corner stays.
    pub fn resized(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] width: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] height: &JsValue,
    ) -> Result<Board> {
        self.0.resized(input::side("width", width)?, input::side("height", height)?).map(Self::from)
    }

    /// What a cell holds.
    #[wasm_bindgen(unchecked_return_type = "Piece")]
    pub fn get(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
    ) -> Result<String> {
        Ok(self.0.at(self.cell(row, col)?).letter().into())
    }

    /// Puts a piece in a cell.
    pub fn set(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Piece")] piece: &JsValue,
    ) -> Result<()> {
        self.0.set(self.cell(row, col)?, input::piece(piece)?)
    }

    /// Whether the rule removes the gem in a cell.
    #[wasm_bindgen(js_name = isRemovable)]
    pub fn is_removable(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] rule: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
    ) -> Result<bool> {
        self.0.is_removable(input::rule(rule)?, self.cell(row, col)?)
    }

    /// Runs the check of one cell, and reports each probe that it makes.
    #[wasm_bindgen(unchecked_return_type = "Explanation")]
    pub fn explain(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] rule: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
    ) -> Result<JsValue> {
        Ok(plain(&self.0.explain(input::rule(rule)?, self.cell(row, col)?)?))
    }

    /// Every removable gem, in reading order.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn matches(&self, #[wasm_bindgen(unchecked_param_type = "string")] rule: usize) -> usize {
        send(|wire| wire.cells(&self.0.matches(numbered(rule))))
    }

    /// The matches as the lines and groups that make them.
    #[wasm_bindgen(unchecked_return_type = "Group[]")]
    pub fn groups(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] rule: &JsValue,
    ) -> Result<JsValue> {
        Ok(plain(&self.0.groups(input::rule(rule)?)))
    }

    /// Every legal swap: the upper or left cell first, in reading order, rightward before downward.
    #[wasm_bindgen(unchecked_return_type = "[Cell, Cell][]")]
    pub fn moves(&self, #[wasm_bindgen(unchecked_param_type = "string")] rule: usize) -> usize {
        send(|wire| wire.swaps(|visit| self.0.for_each_move(numbered(rule), visit)))
    }

    /// The legal swaps, best first by the gems that they clear with no refill. Up to 4,096 cells.
    #[wasm_bindgen(unchecked_return_type = "Hint[]")]
    pub fn hints(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] rule: &JsValue,
    ) -> Result<JsValue> {
        Ok(plain(&self.0.hints(input::rule(rule)?)?))
    }

    /// Removes the matches and lets the rest fall, with no refill, scored as a chain's first link.
    /// Gives `undefined` when the board is still.
    #[wasm_bindgen(unchecked_return_type = "Step | undefined")]
    pub fn step(&mut self, #[wasm_bindgen(unchecked_param_type = "string")] rule: usize) -> usize {
        self.0.step(numbered(rule)).map_or(0, |step| send(|wire| wire.step(&step)))
    }

    /// Steps until the board is still, with no refill.
    #[wasm_bindgen(unchecked_return_type = "Cascade")]
    pub fn resolve(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] rule: usize,
    ) -> usize {
        send(|wire| wire.cascade(&self.0.resolve(numbered(rule))))
    }

    /// Draws the board over a canvas's whole bitmap, with the rule's matches marked if one is named.
    pub fn draw(
        &self,
        #[wasm_bindgen(unchecked_param_type = "HTMLCanvasElement")] canvas: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] rule: &JsValue,
    ) -> Result<(), JsValue> {
        let marked = input::optional(rule, input::rule)?.map(|rule| Frame::marked(&self.0, rule));
        input::renderer(canvas)?.draw(&marked.unwrap_or_else(|| Frame::still(self.0.clone())))
    }
}

impl Board {
    fn cell(&self, row: &JsValue, col: &JsValue) -> Result<Cell> {
        input::row_and_column((self.width(), self.height()), row, col)
    }
}

/// A copy of a `Board`, or the board in a text or a list of rows.
pub(super) fn reading_of(value: &JsValue, rule: Option<Rule>) -> Result<Reading> {
    if value.is_string() {
        return Reading::of(input::board_text(value)?, rule);
    }
    if let Some(rows) = value.dyn_ref::<Array>() {
        input::side("The number of rows", &rows.length().into())?;
        // As JSON, in which no row can be taken for a title. A line of it is a row.
        let row = |row: JsValue| JSON::stringify(&row).ok().and_then(|json| json.as_string());
        let rows = rows.iter().map(row).collect::<Option<Vec<_>>>();
        let rows = rows.ok_or_else(|| input::wrong_type("board", "a list of rows", value))?;
        return Reading::of(format!("[{}]", rows.join(",\n")), rule);
    }
    // This consumes it, so the package hands over a copy.
    Board::try_from_js_value(value.clone())
        .ok()
        .map(|board| Reading::bare(board.0))
        .ok_or_else(|| input::wrong_type("board", "a Board, a string or a list of rows", value))
}
