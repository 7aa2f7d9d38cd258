//! Results and errors as plain JavaScript values.

use crate::{Cascade, Error, Note, Step, Turn};
use js_sys::{Array, JSON, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Longer lists in a step are built when first read. A cascade on the largest board has tens of
/// millions of falls, more than a JavaScript heap holds, and most callers read none of them.
const LONGEST_EAGER_LIST: usize = 4096;

/// One string and one parse cost far less than a call into JavaScript for each value.
pub fn plain(value: &impl Serialize) -> JsValue {
    serde_json::to_string(value).ok().and_then(|json| JSON::parse(&json).ok()).unwrap_or_default()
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

pub fn notes(notes: &[Note]) -> Array {
    let with_message = |note: &Note| {
        let object = plain(note);
        set(&object, "message", note.to_string());
        object
    };
    notes.iter().map(with_message).collect()
}

pub fn step(mut step: Step) -> JsValue {
    if step.removed.len().max(step.falls.len()).max(step.spawns.len()) <= LONGEST_EAGER_LIST {
        return plain(&step);
    }
    let getters = [
        ("removed", getter(std::mem::take(&mut step.removed))),
        ("groups", getter(std::mem::take(&mut step.groups))),
        ("falls", getter(std::mem::take(&mut step.falls))),
        ("spawns", getter(std::mem::take(&mut step.spawns))),
    ];
    let object: Object = plain(&step).unchecked_into();
    for (key, getter) in getters {
        let property = Object::new();
        set(&property, "get", getter);
        Object::define_property(&object, &key.into(), &property);
    }
    object.into()
}

fn getter(list: impl Serialize + 'static) -> JsValue {
    let mut built = None;
    let get = move || built.get_or_insert_with(|| plain(&list)).clone();
    Closure::<dyn FnMut() -> JsValue>::new(get).into_js_value()
}

pub fn cascade(mut cascade: Cascade) -> JsValue {
    let steps: Array = cascade.steps.drain(..).map(step).collect();
    let object = plain(&cascade);
    set(&object, "steps", steps);
    object
}

pub fn turn(turn: Turn) -> JsValue {
    let object = cascade(turn.cascade);
    if let Some(swap) = turn.swap {
        set(&object, "swap", plain(&swap));
    }
    set(&object, "shuffle", plain(&turn.shuffle));
    set(&object, "ending", plain(&turn.ending));
    object
}
