//! The `Game` class.

use super::board::{Board, reading_of};
use super::input::{self, Options};
use super::output;
use super::painter::{Drawable, Painter};
use super::wire::send;
use crate::view::{Frame, Timeline};
use crate::{Cell, Error, Note, Result, Rule, Turn};
use std::cell::{Ref, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// A game, and the replay of its latest change. Any change ends the replay before it, so a
/// painter can never be left showing an old board.
struct SharedGame {
    game: crate::Game,
    replay: Option<Rc<Timeline>>,
    notes: Vec<Note>,
}

impl Drawable for RefCell<SharedGame> {
    fn replay(&self) -> Option<Rc<Timeline>> {
        self.borrow().replay.clone()
    }

    fn frame(&self) -> Frame {
        let game = &self.borrow().game;
        Frame::marked(game.board(), game.rule())
    }

    fn size(&self) -> (u16, u16) {
        let game = &self.borrow().game;
        (game.board().width(), game.board().height())
    }
}

/// The swap game: a board with a rule, seeded refill, a score, undo and redo.
#[wasm_bindgen]
pub struct Game(Rc<RefCell<SharedGame>>);

#[wasm_bindgen]
impl Game {
    /// A game on the board given, or on a random one. A link brings its rule, refill, colours and seed,
    /// unless those are given too.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: &JsValue,
    ) -> Result<Game> {
        let known = ["board", "colors", "rule", "seed", "refill", "width", "height"];
        let checked = Options::new(options, &known)?;
        let rule = checked.get("rule", |_, name| input::rule(name))?;
        let (seed, refill) =
            (checked.get("seed", input::seed)?, checked.get("refill", input::boolean)?);
        let mut notes = Vec::new();
        let (mut game, refill) = match checked.get("board", |_, value| reading_of(value, rule))? {
            Some(read) => {
                // A board brings its own size.
                let colors = Options::new(options, &known[..5])?.get("colors", input::colors)?;
                let colors = colors.or(read.colors).unwrap_or_else(|| read.board.colors_needed());
                let rule = rule.or(read.rule).unwrap_or(Rule::STAR);
                let seed = seed.or(read.seed).map_or_else(|| checked.seed(), Ok)?;
                notes = read.notes;
                (crate::Game::new(read.board, colors, rule, seed)?, refill.or(read.refill))
            }
            None => {
                let (width, height) = checked.size()?;
                let (colors, rule, seed) = (checked.colors()?, checked.rule()?, checked.seed()?);
                (crate::Game::random(width, height, colors, rule, seed)?, refill)
            }
        };
        game.set_refill(refill.unwrap_or(true));
        let game = Self::from(game);
        game.0.borrow_mut().notes = notes;
        Ok(game)
    }

    /// Whatever was skipped or relabelled in reading the `board` that it was given.
    #[wasm_bindgen(getter, unchecked_return_type = "Note[]")]
    pub fn notes(&self) -> JsValue {
        output::notes(&self.0.borrow().notes).into()
    }

    /// The whole game but for its history, as one line of ASCII.
    pub fn save(&self) -> String {
        self.game().save()
    }

    /// The game that `save` wrote, which goes on exactly as that one would.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "string")] save: &JsValue,
    ) -> Result<Game> {
        crate::Game::restore(&input::text("save", save)?).map(Self::from)
    }

    /// A copy that changes on its own, with the same history and no painter.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Game {
        self.game().clone().into()
    }

    /// A copy of the board as it stands.
    #[wasm_bindgen(getter)]
    pub fn board(&self) -> Board {
        self.game().board().clone().into()
    }

    /// Each row as letters, top first.
    pub fn rows(&self) -> Vec<String> {
        self.game().board().rows()
    }

    /// The rule's name. Changing it leaves the board and the history as they are.
    #[wasm_bindgen(getter)]
    pub fn rule(&self) -> String {
        self.game().rule().to_string()
    }

    #[wasm_bindgen(setter)]
    pub fn set_rule(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] rule: &JsValue,
    ) -> Result<()> {
        input::rule(rule).map(|rule| self.change(|game| game.set_rule(rule)))
    }

    /// Whether new gems fill the empty cells, and a dead board is shuffled.
    #[wasm_bindgen(getter)]
    pub fn refill(&self) -> bool {
        self.game().refill()
    }

    #[wasm_bindgen(setter)]
    pub fn set_refill(
        &self,
        #[wasm_bindgen(unchecked_param_type = "boolean")] refill: &JsValue,
    ) -> Result<()> {
        input::boolean("refill", refill).map(|refill| self.change(|game| game.set_refill(refill)))
    }

    /// How many colours the refill draws from.
    #[wasm_bindgen(getter)]
    pub fn colors(&self) -> u8 {
        self.game().colors()
    }

    /// The state of the generator.
    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> u32 {
        self.game().seed()
    }

    /// The points so far.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.game().score() as f64
    }

    /// How many links of an unfinished chain have been stepped through.
    #[wasm_bindgen(getter)]
    pub fn chain(&self) -> u32 {
        self.game().chain()
    }

    /// Whether a step would do nothing.
    #[wasm_bindgen(getter, js_name = isStill)]
    pub fn is_still(&self) -> bool {
        self.game().is_still()
    }

    /// Whether `undo` would do something.
    #[wasm_bindgen(getter, js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.game().can_undo()
    }

    /// Whether `redo` would do something.
    #[wasm_bindgen(getter, js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.game().can_redo()
    }

    /// Every legal swap.
    #[wasm_bindgen(unchecked_return_type = "[Cell, Cell][]")]
    pub fn moves(&self) -> usize {
        let game = self.game();
        send(|wire| wire.swaps(|visit| game.board().for_each_move(game.rule(), visit)))
    }

    /// The legal swaps, best first by the gems that they clear with no refill. Up to 4,096 cells.
    #[wasm_bindgen(unchecked_return_type = "Hint[]")]
    pub fn hints(&self) -> Result<JsValue> {
        Ok(output::plain(&self.game().hints()?))
    }

    /// Makes a legal swap and resolves the board. Any other swap gives `undefined` and changes nothing.
    #[wasm_bindgen(unchecked_return_type = "Turn | undefined")]
    pub fn swap(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Cell")] a: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Cell")] b: &JsValue,
    ) -> Result<usize> {
        self.try_swap(a, b, crate::Game::swap)
    }

    /// Swaps any two neighbours that are not walls, and removes nothing.
    #[wasm_bindgen(js_name = swapFreely, unchecked_return_type = "Turn | undefined")]
    pub fn swap_freely(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Cell")] a: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Cell")] b: &JsValue,
    ) -> Result<usize> {
        self.try_swap(a, b, crate::Game::swap_freely)
    }

    /// Takes one step, or gives `undefined` if the board is still. Steps in a row score as one chain.
    #[wasm_bindgen(unchecked_return_type = "Turn | undefined")]
    pub fn step(&self) -> Result<usize> {
        self.play(|game| Ok(game.step()))
    }

    /// Steps until the board is still, or gives `undefined` if it is already.
    #[wasm_bindgen(unchecked_return_type = "Turn | undefined")]
    pub fn resolve(&self) -> Result<usize> {
        self.play(|game| Ok(game.resolve()))
    }

    /// Rearranges the gems so that there is a legal swap and no match, or throws if it finds no such order.
    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn shuffle(&self) -> Result<usize> {
        self.play(|game| game.shuffle().map(Some))
    }

    /// Starts again on a copy of another board, with a score of 0. This too can be undone.
    pub fn load(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Board | string | readonly string[]")]
        board: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "LoadOptions")] options: &JsValue,
    ) -> Result<()> {
        let options = Options::new(options, &["colors", "seed"])?;
        let rule = self.game().rule();
        let board = reading_of(board, Some(rule))?.board;
        let colors = options.get("colors", input::colors)?.unwrap_or_else(|| board.colors_needed());
        let seed = options.get("seed", input::seed)?.unwrap_or(self.seed());
        self.change(|game| game.load(board, colors, seed))
    }

    /// Puts a piece in a cell. With `amend`, one undo takes it back together with the change before.
    pub fn set(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Cell")] cell: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Piece")] piece: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "boolean")] amend: &JsValue,
    ) -> Result<()> {
        let (cell, piece) = (self.cell(cell)?, input::piece(piece)?);
        let amend = input::optional(amend, |value| input::boolean("amend", value))?;
        self.change(|game| game.set(cell, piece, amend.unwrap_or(false)))
    }

    /// Takes back the last change, generator included, and says whether there was one.
    pub fn undo(&self) -> bool {
        self.change(crate::Game::undo)
    }

    /// Makes the last undone change again, and says whether there was one.
    pub fn redo(&self) -> bool {
        self.change(crate::Game::redo)
    }

    /// Forgets everything that could be undone or redone.
    #[wasm_bindgen(js_name = clearHistory)]
    pub fn clear_history(&self) {
        self.change(crate::Game::clear_history);
    }

    /// A painter that draws this game on a canvas, and animates each turn.
    pub fn painter(
        &self,
        #[wasm_bindgen(unchecked_param_type = "HTMLCanvasElement")] canvas: &JsValue,
    ) -> Result<Painter> {
        Painter::new(canvas, self.0.clone())
    }
}

impl From<crate::Game> for Game {
    fn from(game: crate::Game) -> Self {
        Self(Rc::new(RefCell::new(SharedGame { game, replay: None, notes: Vec::new() })))
    }
}

impl Game {
    fn game(&self) -> Ref<'_, crate::Game> {
        Ref::map(self.0.borrow(), |shared| &shared.game)
    }

    fn cell(&self, value: &JsValue) -> Result<Cell> {
        input::cell(self.0.size(), value)
    }

    fn change<T>(&self, change: impl FnOnce(&mut crate::Game) -> T) -> T {
        let mut shared = self.0.borrow_mut();
        shared.replay = None;
        change(&mut shared.game)
    }

    /// The board to replay from, if a painter is watching.
    fn watched_board(&self) -> Option<crate::Board> {
        (Rc::strong_count(&self.0) > 1).then(|| self.game().board().clone())
    }

    fn play(&self, action: impl FnOnce(&mut crate::Game) -> Result<Option<Turn>>) -> Result<usize> {
        let (before, rule) = (self.watched_board(), self.game().rule());
        let Some(turn) = self.change(action)? else { return Ok(0) };
        let address = send(|wire| wire.turn(&turn));
        self.0.borrow_mut().replay =
            before.map(|board| Rc::new(Timeline::of_turn(Frame::under(board, rule), turn)));
        Ok(address)
    }

    fn try_swap(
        &self,
        a: &JsValue,
        b: &JsValue,
        swap: fn(&mut crate::Game, Cell, Cell) -> Result<Turn>,
    ) -> Result<usize> {
        let (a, b) = (self.cell(a)?, self.cell(b)?);
        let played = self.play(|game| swap(game, a, b).map(Some));
        if !matches!(played, Err(Error::IllegalSwap { .. })) {
            return played;
        }
        let refusal = self
            .watched_board()
            .map(|board| Timeline::of_refusal(Frame::under(board, self.game().rule()), a, b));
        self.0.borrow_mut().replay = refusal.map(Rc::new);
        Ok(0)
    }
}
