//! Reading arguments. Each arrives as a `JsValue`, because wasm-bindgen would turn -1, 1.5 or
//! "abc" into some other number in silence.

use crate::error::excerpt;
use crate::falling::placement::{Placement, Side};
use crate::view::Renderer;
use crate::{Cell, Error, Input, Piece, Result, Rule};
use js_sys::{Array, JsString, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn stringify(value: &JsValue) -> String;
}

fn describe(value: &JsValue) -> String {
    match value.as_string() {
        Some(text) => format!("\"{}\"", excerpt(&text)),
        None if Array::is_array(value) => "an array".into(),
        None if value.is_function() => "a function".into(),
        None if value.is_object() => "an object".into(),
        None if value.is_bigint() => "a BigInt".into(),
        None => excerpt(&stringify(value)),
    }
}

pub fn wrong_type(name: &'static str, expected: &'static str, value: &JsValue) -> Error {
    Error::WrongType { argument: name, expected, got: describe(value) }
}

pub fn whole(name: &'static str, value: &JsValue, min: u32, max: u32) -> Result<u32> {
    let fits =
        |number: &f64| number.trunc() == *number && (min.into()..=max.into()).contains(number);
    let refusal = || Error::OutOfRange { argument: name, min, max, got: describe(value) };
    value.as_f64().filter(fits).map(|number| number as u32).ok_or_else(refusal)
}

pub fn finite(name: &'static str, value: &JsValue) -> Result<f64> {
    value
        .as_f64()
        .filter(|number| number.is_finite())
        .ok_or_else(|| wrong_type(name, "a number", value))
}

pub fn boolean(name: &'static str, value: &JsValue) -> Result<bool> {
    value.as_bool().ok_or_else(|| wrong_type(name, "true or false", value))
}

pub fn text(name: &'static str, value: &JsValue) -> Result<String> {
    value.as_string().ok_or_else(|| wrong_type(name, "a string", value))
}

/// A string or a file's bytes, refused for its length before it is copied.
#[cfg(not(small))]
pub fn board_text(value: &JsValue) -> Result<Vec<u8>> {
    let (string, bytes) = (value.dyn_ref::<JsString>(), value.dyn_ref::<Uint8Array>());
    let length = string.map(JsString::length).or(bytes.map(Uint8Array::length));
    match length.ok_or_else(|| wrong_type("text", "a string or a Uint8Array", value))? as usize {
        0..=crate::Board::MAX_TEXT => {
            Ok(bytes
                .map_or_else(|| value.as_string().unwrap_or_default().into(), Uint8Array::to_vec))
        }
        _ => Err(Error::TextTooLong { mebibytes: crate::Board::MAX_TEXT >> 20 }),
    }
}

/// A level or a puzzle. The package has turned an object into its JSON by now.
#[cfg(not(small))]
pub fn file(name: &'static str, value: &JsValue) -> Result<Vec<u8>> {
    board_text(value).map_err(|error| match error {
        Error::WrongType { .. } => wrong_type(name, "an object, a string or a Uint8Array", value),
        other => other,
    })
}

pub fn renderer(value: &JsValue) -> Result<Renderer> {
    // Not by its class, which is another in each frame.
    let is_canvas = Reflect::get(value, &"getContext".into()).is_ok_and(|call| call.is_function());
    let canvas = is_canvas.then(|| Renderer::new(value.clone().unchecked_into())).flatten();
    canvas.ok_or_else(|| wrong_type("canvas", "a 2D canvas element", value))
}

pub fn side(name: &'static str, value: &JsValue) -> Result<u16> {
    Ok(whole(name, value, 1, crate::Board::MAX_SIDE.into())? as u16)
}

pub fn colors(name: &'static str, value: &JsValue) -> Result<u8> {
    Ok(whole(name, value, 1, 8)? as u8)
}

pub fn seed(name: &'static str, value: &JsValue) -> Result<u32> {
    whole(name, value, 0, u32::MAX)
}

pub fn fresh_seed() -> u32 {
    getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32)
}

pub fn rule(value: &JsValue) -> Result<Rule> {
    text("rule", value)?.parse()
}

pub fn piece(value: &JsValue) -> Result<Piece> {
    let letter = value.as_string().and_then(|text| text.parse::<char>().ok());
    letter
        .and_then(Piece::from_letter)
        .ok_or_else(|| wrong_type("piece", "one of RGBYPOCW.@#", value))
}

pub fn row_and_column((width, height): (u16, u16), row: &JsValue, col: &JsValue) -> Result<Cell> {
    let index =
        |name, value, side: u16| whole(name, value, 0, u32::from(side) - 1).map(|at| at as u16);
    Ok(Cell::new(index("row", row, height)?, index("column", col, width)?))
}

pub fn cell(size: (u16, u16), value: &JsValue) -> Result<Cell> {
    match value.dyn_ref::<Array>() {
        Some(pair) if pair.length() == 2 => row_and_column(size, &pair.get(0), &pair.get(1)),
        _ => Err(wrong_type("cell", "[row, column]", value)),
    }
}

pub fn placement(width: u16, col: &JsValue, side: &JsValue) -> Result<Placement> {
    let name = side.as_string().unwrap_or_default();
    let known = Side::ALL.into_iter().find(|side| side.name() == name);
    let side = known.ok_or_else(|| wrong_type("side", "up, right, down or left", side))?;
    Ok(Placement(whole("column", col, 0, u32::from(width) - 1)? as u8, side))
}

pub fn falling_input(value: &JsValue) -> Result<Input> {
    const NAMES: [&str; 6] = ["left", "right", "down", "drop", "turn", "turnBack"];
    let name = text("input", value)?;
    let refusal = || wrong_type("input", "left, right, down, drop, turn or turnBack", value);
    Ok(Input::ALL[NAMES.iter().position(|known| *known == name).ok_or_else(refusal)?])
}

/// Whether the options of a `suggest` name the strong player.
#[cfg(not(small))]
pub fn wants_strong(options: &JsValue) -> Result<bool> {
    Ok(super::level::player(&Options::added(options, &["player"])?)?
        == crate::level::Player::Strong)
}

/// Reads a value unless it was left out.
pub fn optional<T>(value: &JsValue, read: impl FnOnce(&JsValue) -> Result<T>) -> Result<Option<T>> {
    (!value.is_undefined()).then(|| read(value)).transpose()
}

/// An options object, with no key that would be ignored: `colours` must not quietly mean 6.
pub struct Options<'a>(&'a JsValue);

impl<'a> Options<'a> {
    pub const RANDOM: [&'static str; 5] = ["width", "height", "colors", "rule", "seed"];

    pub fn new(value: &'a JsValue, known: &[&str]) -> Result<Self> {
        if value.is_undefined() {
            return Ok(Self(value));
        }
        if !value.is_object() || Array::is_array(value) {
            return Err(wrong_type("options", "an object", value));
        }
        let keys = Object::keys(value.unchecked_ref::<Object>());
        match keys
            .iter()
            .filter_map(|key| key.as_string())
            .find(|key| !known.contains(&key.as_str()))
        {
            Some(key) => {
                Err(Error::UnknownOption { option: excerpt(&key), known: known.join(", ") })
            }
            None => Ok(Self(value)),
        }
    }

    /// For a call that was released with no options. What is no object is ignored, as `seeds.map(start)` passes an index.
    #[cfg(not(small))]
    pub fn added(value: &'a JsValue, known: &[&str]) -> Result<Self> {
        const NONE: &JsValue = &JsValue::UNDEFINED;
        Self::new(if value.is_object() { value } else { NONE }, known)
    }

    pub fn get<T>(
        &self,
        name: &'static str,
        read: impl FnOnce(&'static str, &JsValue) -> Result<T>,
    ) -> Result<Option<T>> {
        if self.0.is_undefined() {
            return Ok(None);
        }
        optional(&Reflect::get(self.0, &name.into()).unwrap_or_default(), |value| read(name, value))
    }

    pub fn size(&self) -> Result<(u16, u16)> {
        Ok((self.get("width", side)?.unwrap_or(8), self.get("height", side)?.unwrap_or(8)))
    }

    pub fn colors(&self) -> Result<u8> {
        Ok(self.get("colors", colors)?.unwrap_or(6))
    }

    pub fn rule(&self) -> Result<Rule> {
        Ok(self.get("rule", |_, value| rule(value))?.unwrap_or(Rule::STAR))
    }

    pub fn seed(&self) -> Result<u32> {
        Ok(self.get("seed", seed)?.unwrap_or_else(fresh_seed))
    }
}
