//! The `Position` class.

use super::super::output::{self, plain, set};
use super::super::{input, page::fresh_seed};
use super::view::{Frame, Timeline};
use crate::compare::{self, Choice, Move, Played, StepSummary};
use crate::notation::Link;
use crate::{Board, Cell, Result, view};
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

/// The comparison's position. The page keeps only its `link`, and makes one of these to ask or to act.
#[wasm_bindgen]
pub struct Position(pub(super) compare::Position);

#[wasm_bindgen]
impl Position {
    /// From a `link` of its own.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Position {
        Self(compare::Position::open(&mut Link::read(link), 0).0)
    }

    /// From any link.
    #[wasm_bindgen(unchecked_return_type = "Opened")]
    pub fn open(pairs: &str) -> Result<JsValue> {
        let mut link = Link::read(pairs);
        let (position, diagnostics) = compare::Position::open(&mut link, fresh_seed());
        let opened = Object::new();
        set(&opened, "position", position.link());
        set(
            &opened,
            "notes",
            if cfg!(small) { Array::new() } else { output::notes(&diagnostics.notes) },
        );
        set(
            &opened,
            "faults",
            diagnostics.faults.into_iter().map(JsValue::from).collect::<Array>(),
        );
        set(&opened, "rest", plain(&link.0));
        Ok(opened.into())
    }

    /// Whether a link's board is written as we write one. If not, only the full engine reads it as the docs say.
    #[wasm_bindgen(js_name = isExact)]
    pub fn is_exact(pairs: &str) -> bool {
        let mut link = Link::read(pairs);
        let rule = link.rule("rule").ok().flatten();
        link.take("board").is_none_or(|text| Board::from_link_rows(&text, rule).is_some())
    }

    pub fn link(&self) -> String {
        self.0.link()
    }

    #[wasm_bindgen(unchecked_return_type = "[width: number, height: number]")]
    pub fn size(&self) -> JsValue {
        plain(&self.sides())
    }

    #[wasm_bindgen(unchecked_return_type = "Facts")]
    pub fn facts(&self) -> JsValue {
        plain(&self.0.facts())
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome[]")]
    pub fn outcomes(&self) -> JsValue {
        plain(&self.0.outcomes())
    }

    #[wasm_bindgen(unchecked_return_type = "Preview")]
    pub fn preview(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Cell | undefined")] picked: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Swap | undefined")] pointed: &JsValue,
    ) -> Result<JsValue> {
        Ok(plain(&self.0.preview_of(self.cell(picked)?, self.swap(pointed)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Trace | undefined")]
    pub fn trial(&self, #[wasm_bindgen(unchecked_param_type = "Choice")] choice: &str) -> JsValue {
        Choice::named(choice).and_then(|choice| self.0.trial(choice)).as_ref().map(plain).into()
    }

    #[wasm_bindgen(unchecked_return_type = "Trace")]
    pub fn cascade(&self) -> JsValue {
        plain(&self.0.cascade())
    }

    #[wasm_bindgen(unchecked_return_type = "Lesson[]")]
    pub fn lessons(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Cell | undefined")] cell: &JsValue,
        forget: bool,
    ) -> JsValue {
        plain(&self.0.lessons(self.cell(cell).ok().flatten(), forget))
    }

    #[wasm_bindgen(unchecked_return_type = "Hint | undefined")]
    pub fn hint(&self) -> Result<JsValue> {
        Ok(self.0.board().hints(self.0.rule())?.first().map(plain).into())
    }

    #[wasm_bindgen(js_name = isHintSlow)]
    pub fn is_hint_slow(&self) -> bool {
        self.0.board().has_slow_hints(self.0.rule())
    }

    /// Whether a cell is in a line that the rule in play removes, and in such a group.
    #[wasm_bindgen(js_name = matchesAt, unchecked_return_type = "[line: boolean, cluster: boolean]")]
    pub fn matches_at(&self, row: u16, col: u16) -> JsValue {
        let is_in = |cross| {
            let side =
                self.0.rule().side(cross).map(|side| side.with_puyo(self.0.rule().is_puyo()));
            side.is_some_and(|side| {
                self.0.board().is_removable(side, Cell::new(row, col)) == Ok(true)
            })
        };
        plain(&[false, true].map(is_in))
    }

    /// The picture for when nothing moves: the pieces alone, with the matches, or with the legal swaps too.
    /// It also shows the gem picked, and what the swaps in question would clear.
    pub fn frame(
        &self,
        #[wasm_bindgen(unchecked_param_type = "\"pieces\" | \"matches\" | \"swaps\"")] detail: &str,
        #[wasm_bindgen(unchecked_param_type = "Cell | undefined")] picked: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Swap | undefined")] pointed: &JsValue,
    ) -> Result<Frame> {
        let (position, picked) = (&self.0, self.cell(picked)?);
        let mut frame = match detail {
            "pieces" => view::Frame::still(position.board().clone()),
            _ => view::Frame::of_position(position, detail == "swaps"),
        };
        frame.add_preview(
            position.board(),
            picked,
            position.preview_of(picked, self.swap(pointed)?),
        );
        Ok(Frame(frame))
    }

    /// Makes a move. The timeline replays it, or its refusal.
    #[wasm_bindgen(unchecked_return_type = "Played & { timeline: Timeline }")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Move")] wanted: &JsValue,
    ) -> Result<JsValue> {
        let (wanted, played) = (self.move_of(wanted)?, Object::new());
        let before = view::Frame::under(self.0.board().clone(), self.0.rule());
        let timeline = match self.0.play(wanted)? {
            Played::Refused(refusal) => {
                set(&played, "refusal", plain(&refusal));
                match wanted {
                    Move::Swap(a, b) => view::Timeline::of_refusal(before, a, b),
                    _ => view::Timeline::new(before),
                }
            }
            Played::Made(turn) => {
                let steps: Vec<_> = turn.cascade.steps.iter().map(StepSummary::from).collect();
                set(&played, "steps", plain(&steps));
                set(&played, "ending", plain(&turn.ending));
                view::Timeline::of_turn(before, turn)
            }
        };
        set(&played, "timeline", Timeline(timeline));
        Ok(played.into())
    }

    pub fn choose(&mut self, #[wasm_bindgen(unchecked_param_type = "Choice")] choice: &str) {
        Choice::named(choice).into_iter().for_each(|choice| self.0.choose(choice));
    }

    #[wasm_bindgen(js_name = setLines)]
    pub fn set_lines(&mut self, size: u8, diagonals: bool) -> Result<()> {
        self.0.set_lines(size, diagonals)
    }

    #[wasm_bindgen(js_name = setGroups)]
    pub fn set_groups(&mut self, size: u8) -> Result<()> {
        self.0.set_groups(size)
    }

    #[wasm_bindgen(js_name = setRefill)]
    pub fn set_refill(&mut self, refill: bool) {
        self.0.set_refill(refill);
    }

    #[wasm_bindgen(js_name = adoptSettings)]
    pub fn adopt_settings(&mut self, link: &str) {
        self.0.adopt_settings(&Self::new(link).0);
    }

    pub fn deal(&mut self, width: u16, height: u16, colors: u8) -> Result<()> {
        self.0.deal(width, height, colors, fresh_seed())
    }

    pub fn resize(&mut self, width: u16, height: u16, colors: u8) -> Result<()> {
        self.0.resize(width, height, colors)
    }

    pub fn paint(
        &mut self,
        row: u16,
        col: u16,
        #[wasm_bindgen(unchecked_param_type = "Piece")] piece: &JsValue,
    ) -> Result<()> {
        self.0.paint(Cell::new(row, col), input::piece(piece)?)
    }
}

impl Position {
    fn sides(&self) -> (u16, u16) {
        (self.0.board().width(), self.0.board().height())
    }

    fn cell(&self, value: &JsValue) -> Result<Option<Cell>> {
        input::optional(value, |cell| input::cell(self.sides(), cell))
    }

    fn swap(&self, value: &JsValue) -> Result<Option<(Cell, Cell)>> {
        input::optional(value, |pair| self.cells_in(pair.unchecked_ref(), 0))
    }

    fn move_of(&self, value: &JsValue) -> Result<Move> {
        let parts: &Array = value.unchecked_ref();
        Ok(match input::text("move", &parts.get(0))?.as_str() {
            "swap" => self.cells_in(parts, 1).map(|(a, b)| Move::Swap(a, b))?,
            "slide" => self.cells_in(parts, 1).map(|(a, b)| Move::Slide(a, b))?,
            "step" => Move::Step,
            "resolve" => Move::Resolve,
            _ => Move::Shuffle,
        })
    }

    fn cells_in(&self, list: &Array, first: u32) -> Result<(Cell, Cell)> {
        let cell = |at| input::cell(self.sides(), &list.get(at));
        Ok((cell(first)?, cell(first + 1)?))
    }
}
