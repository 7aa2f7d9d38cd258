//! Results and errors as plain JavaScript values.

use crate::Error;
use js_sys::{Array, JSON, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// One string and one parse cost far less than a call into JavaScript for each value.
pub fn plain(value: &impl Serialize) -> JsValue {
    #[cfg(small)]
    let json = super::json::to_string(value);
    #[cfg(not(small))]
    let json = serde_json::to_string(value).ok();
    parsed(json)
}

/// For a getter that games read in a hot loop. It cannot fail. But Node 20 inlines a call that returns a bare object,
/// and crashes when one of its fields changes type.
#[cfg(not(small))]
#[allow(clippy::unnecessary_wraps, reason = "the Result is what keeps the call from being inlined")]
pub fn state(value: &impl Serialize) -> crate::Result<JsValue> {
    Ok(plain(value))
}

fn parsed(json: Option<String>) -> JsValue {
    json.and_then(|json| JSON::parse(&json).ok()).unwrap_or_default()
}

pub fn set(object: &JsValue, key: &str, value: impl Into<JsValue>) {
    Reflect::set(object, &key.into(), &value.into()).ok();
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        Object::assign(&thrown, plain(&error).unchecked_ref());
        thrown.set_name("GemfallError");
        thrown.into()
    }
}

pub fn notes<Note: Serialize + ToString>(notes: &[Note]) -> Array {
    let with_message = |note: &Note| {
        let object = plain(note);
        set(&object, "message", note.to_string());
        object
    };
    notes.iter().map(with_message).collect()
}
