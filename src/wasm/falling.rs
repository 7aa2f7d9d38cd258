//! The `FallingGame` class.

use super::board::Board;
use super::input::{self, Options};
use super::output::{self, plain, state};
use super::painter::{Drawable, Painter};
use crate::view::{Frame, Timeline};
use crate::{GameKind, Result, Rule};
use std::cell::{Ref, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// A game, and the replay of its last landing, which is made when a painter first asks.
struct SharedGame {
    game: crate::FallingGame,
    replay: Option<(u32, Rc<Timeline>)>,
}

impl Drawable for RefCell<SharedGame> {
    fn frame(&self) -> Frame {
        Frame::of_well(&self.borrow().game)
    }

    fn replay(&self) -> Option<Rc<Timeline>> {
        let SharedGame { game, replay } = &mut *self.borrow_mut();
        let landing = game.landing().filter(|_| game.pause() > 0)?;
        replay.take_if(|(pieces, _)| *pieces != game.pieces());
        let made = || (game.pieces(), Rc::new(Timeline::of_landing(landing, game)));
        Some(replay.get_or_insert_with(made).1.clone())
    }

    fn progress(&self) -> Option<f64> {
        let game = &self.borrow().game;
        Some(1.0 - f64::from(game.pause()) / f64::from(game.landing()?.pause))
    }

    fn size(&self) -> (u16, u16) {
        let game = &self.borrow().game;
        (game.board().width(), game.board().height())
    }
}

/// Columns or Puyo, under any rule. It moves only by `tick` and `input`, so it replays exactly.
#[wasm_bindgen]
pub struct FallingGame(Rc<RefCell<SharedGame>>);

#[wasm_bindgen]
impl FallingGame {
    /// A new game, with its first piece in the air.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "GameKind")] kind: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "FallingOptions")] options: &JsValue,
    ) -> Result<FallingGame> {
        let kind: GameKind = input::text("game", kind)?.parse()?;
        let options = Options::new(options, &["colors", "rule", "seed", "edition"])?;
        let (fewest, most) = kind.colors();
        let within = |name, value: &JsValue| input::whole(name, value, fewest.into(), most.into());
        let colors = options.get("colors", within)?.map_or(fewest, |colors| colors as u8);
        let own = if kind == GameKind::Puyo { Rule::CROSS } else { Rule::STAR };
        let rule = options.get("rule", |_, value| input::rule(value))?.unwrap_or(own);
        let latest = crate::FallingGame::LATEST_EDITION.into();
        let edition = options.get("edition", |name, value| input::whole(name, value, 1, latest))?;
        let edition = edition.unwrap_or(1) as u8;
        crate::FallingGame::of_edition(kind, colors, rule, options.seed()?, edition).map(Self::of)
    }

    /// A game that plays a `record` as it is ticked, and takes no input until that ends.
    pub fn replay(
        #[wasm_bindgen(unchecked_param_type = "string")] record: &JsValue,
    ) -> Result<FallingGame> {
        crate::FallingGame::replay(&input::text("record", record)?).map(Self::of)
    }

    /// The game so far, as text that is safe in a link.
    pub fn record(&self) -> String {
        self.game().record()
    }

    /// Plays the rest of the record at once.
    #[wasm_bindgen(js_name = finishReplay)]
    pub fn finish_replay(&self) {
        self.0.borrow_mut().game.finish_replay();
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&self) {
        self.0.borrow_mut().game.tick();
    }

    /// Acts on the piece at once, and says whether that did anything.
    pub fn input(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
    ) -> Result<bool> {
        let input = input::falling_input(input)?;
        Ok(self.0.borrow_mut().game.input(input))
    }

    /// The settings, the counts and the pieces, as plain data.
    #[wasm_bindgen(getter, unchecked_return_type = "FallingState")]
    pub fn state(&self) -> Result<JsValue> {
        let game = self.game();
        state(&FallingState {
            kind: game.kind(),
            rule: game.rule().to_string(),
            colors: game.colors(),
            seed: game.seed(),
            edition: game.edition(),
            piece: game.piece(),
            next: game.next().map(<[_]>::to_vec),
            pause: game.pause(),
            pieces: game.pieces(),
            level: game.level(),
            score: game.score(),
            best_chain: game.best_chain(),
            is_over: game.is_over(),
            is_replaying: game.is_replaying(),
        })
    }

    /// A copy of the well, without the piece in the air.
    #[wasm_bindgen(getter)]
    pub fn board(&self) -> Board {
        self.game().board().clone().into()
    }

    /// Where the piece would land, and what it would clear.
    #[wasm_bindgen(unchecked_return_type = "Ghost")]
    pub fn ghost(&self) -> JsValue {
        plain(&self.game().ghost())
    }

    /// What the last piece set off, from the `rows` in which it locked. The game waits `pause` ticks for it to be shown.
    #[wasm_bindgen(
        unchecked_return_type = "(Cascade & { rows: string[]; pause: number }) | undefined"
    )]
    pub fn landing(&self) -> JsValue {
        let Some(landing) = self.game().landing().cloned() else { return JsValue::UNDEFINED };
        let object = plain(&landing.cascade);
        output::set(&object, "rows", plain(&landing.board.rows()));
        output::set(&object, "pause", landing.pause);
        object
    }

    /// How the computer would play the piece. It can take tens of milliseconds, so a page should ask in a worker.
    #[wasm_bindgen(unchecked_return_type = "Suggestion | undefined")]
    pub fn suggest(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "{ player?: Player }")] options: &JsValue,
    ) -> Result<JsValue> {
        let game = self.game();
        let best =
            if input::wants_strong(options)? { game.suggest_strongly() } else { game.suggest() };
        Ok(best.as_ref().map(plain).into())
    }

    /// A painter that draws this game on a canvas. Its animations follow the ticks, and not the clock.
    pub fn painter(
        &self,
        #[wasm_bindgen(unchecked_param_type = "HTMLCanvasElement")] canvas: &JsValue,
    ) -> Result<Painter> {
        Painter::new(canvas, self.0.clone())
    }
}

impl FallingGame {
    fn of(game: crate::FallingGame) -> Self {
        Self(Rc::new(RefCell::new(SharedGame { game, replay: None })))
    }

    /// The replay of the last landing while it is being shown, and the time in it that this tick stands for.
    pub(super) fn landing_replay(&self) -> Option<(Rc<Timeline>, f64)> {
        let replay = self.0.replay()?;
        let time = self.0.progress()? * replay.duration();
        Some((replay, time))
    }

    pub(super) fn catch_up(&self, record: &str) -> bool {
        self.0.borrow_mut().game.catch_up(record)
    }

    pub(super) fn game(&self) -> Ref<'_, crate::FallingGame> {
        Ref::map(self.0.borrow(), |shared| &shared.game)
    }
}

/// A falling game at one moment.
#[derive(serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct FallingState {
    kind: GameKind,
    rule: String,
    colors: u8,
    seed: u32,
    edition: u8,
    /// The gems in the air, pivot or bottom first; none between pieces.
    piece: Vec<crate::Gem>,
    /// The colours of the next two pieces, bottom first.
    next: [Vec<crate::Color>; 2],
    /// The ticks until the next piece.
    pause: u32,
    /// How many pieces have locked.
    pieces: u32,
    level: u32,
    score: u64,
    best_chain: u32,
    is_over: bool,
    is_replaying: bool,
}
