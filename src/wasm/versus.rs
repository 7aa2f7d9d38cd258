//! The `Versus` class.

use super::input::{self, Options};
use super::output::state;
use crate::versus::{self, Player, Seat, Winner};
use crate::{Color, Gem, Result, Rule};
use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// One round between two wells of Puyo, each under its own rule. It moves only by `tick` and `input`.
#[wasm_bindgen]
pub struct Versus(pub(super) versus::Versus);

#[wasm_bindgen]
impl Versus {
    /// A new round between two people, with both first pairs in the air.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "VersusOptions")] options: &JsValue,
    ) -> Result<Versus> {
        let options = Options::new(options, &["seed", "rules", "rates"])?;
        let rate = |value: &JsValue| input::whole("rate", value, 1, versus::Versus::MAX_RATE);
        let rules = options.get("rules", |name, value| for_each_side(name, value, input::rule))?;
        let rates = options.get("rates", |name, value| for_each_side(name, value, rate))?;
        let (seed, rules) = (options.seed()?, rules.unwrap_or([Rule::CROSS; 2]));
        let rates = rates.unwrap_or(rules.map(versus::default_rate));
        versus::Versus::with_rates(seed, rules, rates).map(Self)
    }

    /// A round that plays a `record` as it is ticked, and takes no input until that ends.
    pub fn replay(
        #[wasm_bindgen(unchecked_param_type = "string")] record: &JsValue,
    ) -> Result<Versus> {
        versus::Versus::replay(&input::text("record", record)?).map(Self)
    }

    /// The round so far, as text that is safe in a link.
    pub fn record(&self) -> String {
        self.0.record()
    }

    /// Plays the rest of the record at once.
    #[wasm_bindgen(js_name = finishReplay)]
    pub fn finish_replay(&mut self) {
        self.0.finish_replay();
    }

    /// Has the computer steer a side, or with `null` a person.
    #[wasm_bindgen(js_name = setPlayer)]
    pub fn set_player(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] side: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "VersusPlayer | null")] player: &JsValue,
    ) -> Result<()> {
        self.0.set_player(seat(side)?, self::player(player)?);
        Ok(())
    }

    /// Acts on a person's pair at once, and says whether that did anything.
    pub fn input(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] side: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Input")] input: &JsValue,
    ) -> Result<bool> {
        Ok(self.0.input(seat(side)?, input::falling_input(input)?))
    }

    /// Lets a sixtieth of a second pass. The computer searches here, on the tick that its pair comes in.
    pub fn tick(&mut self) {
        self.0.tick();
    }

    /// The round at this tick, as plain data.
    #[wasm_bindgen(getter, unchecked_return_type = "VersusState")]
    pub fn state(&self) -> Result<JsValue> {
        let round = &self.0;
        let side = |seat| {
            let side = round.side(seat);
            VersusSide {
                rows: side.board().rows(),
                score: side.score(),
                tray: side.tray(),
                made: side.made(),
                offset: side.offset(),
                fallen: side.fallen(),
                ready: side.ready(),
                symbols: versus::tray_symbols(side.tray()).take(6).collect(),
                rule: side.rule().to_string(),
                rate: round.rate(seat),
                player: round.player(seat),
                piece: side.piece(),
                next: side.next(),
                pieces: side.pieces(),
                chain: side.chain(),
                has_all_clear: side.has_all_clear(),
            }
        };
        let winner = round.winner().map(|winner| match winner {
            Winner::Side(seat) => Outcome::Side(seat as u8),
            Winner::Draw => Outcome::Draw("draw"),
        });
        state(&VersusState {
            tick: round.ticks(),
            winner,
            sides: Seat::BOTH.map(side),
            seed: round.seed(),
            rates: round.rates(),
            is_replaying: round.is_replaying(),
        })
    }
}

fn for_each_side<T>(
    name: &'static str,
    value: &JsValue,
    read: impl Fn(&JsValue) -> Result<T>,
) -> Result<[T; 2]> {
    let two = value.dyn_ref::<Array>().filter(|list| list.length() == 2);
    let two = two.ok_or_else(|| input::wrong_type(name, "a list of two", value))?;
    Ok([read(&two.get(0))?, read(&two.get(1))?])
}

pub(super) fn seat(value: &JsValue) -> Result<Seat> {
    Ok(Seat::BOTH[input::whole("side", value, 0, 1)? as usize])
}

pub(super) fn player(value: &JsValue) -> Result<Option<Player>> {
    match value.as_string().as_deref() {
        Some("easy") => Ok(Some(Player::Easy)),
        Some("normal") => Ok(Some(Player::Normal)),
        Some("strong") => Ok(Some(Player::Strong)),
        _ if value.is_null() => Ok(None),
        _ => Err(input::wrong_type("player", "easy, normal, strong or null", value)),
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outcome {
    Side(u8),
    Draw(&'static str),
}

/// A round at one tick.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct VersusState {
    tick: u32,
    #[tsify(type = "0 | 1 | \"draw\" | null")]
    winner: Option<Outcome>,
    sides: [VersusSide; 2],
    seed: u32,
    /// Each side's rate at the start.
    rates: [u32; 2],
    is_replaying: bool,
}

/// One side of a round.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct VersusSide {
    /// The well, without the pair in the air.
    rows: Vec<String>,
    score: u64,
    /// The nuisance that waits over it: the other's `made`, less both sides' `offset` and its own `fallen`.
    tray: u64,
    /// All the nuisance that it has made, with all clears and what went to offset.
    made: u64,
    /// All that it has used to cancel its own tray.
    offset: u64,
    /// All that has fallen on it, with what was lost above the hidden row.
    fallen: u64,
    /// The part of the tray that can fall after the next placement.
    ready: u64,
    /// The worth of the tray's first six symbols, largest first.
    symbols: Vec<u64>,
    rule: String,
    /// The points that one nuisance costs it now.
    rate: u32,
    #[tsify(type = "VersusPlayer | null")]
    player: Option<Player>,
    /// The gems in the air, pivot first; none between pairs.
    piece: Vec<Gem>,
    /// The next two pairs, each with its pivot first.
    next: [[Color; 2]; 2],
    /// How many pairs have locked.
    pieces: u32,
    /// The links that its running chain has had so far, or 0.
    chain: u32,
    /// Whether an all clear waits to be added to its next chain.
    has_all_clear: bool,
}
