//! Taking JSON apart into slices of its text, so that each value keeps its place.

use serde_core::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// Whether all of a text is one JSON list or object.
pub(super) fn is_whole(text: &str) -> bool {
    text.trim_ascii_start().starts_with(['[', '{'])
        && serde_json::from_str::<&RawValue>(text).is_ok()
}

/// An object's keys and values, in order and with any that repeat.
#[derive(Default)]
pub(super) struct Entries<'a>(pub Vec<(&'a RawValue, &'a RawValue)>);

impl<'a> Visitor<'a> for Entries<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(mut self, mut map: Map) -> Result<Self, Map::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

impl<'a> Deserialize<'a> for Entries<'a> {
    fn deserialize<Json: Deserializer<'a>>(json: Json) -> Result<Self, Json::Error> {
        json.deserialize_map(Self::default())
    }
}

/// A list's values, each as its own JSON.
pub(super) fn list(json: &str) -> Option<Vec<&str>> {
    let values = json.starts_with('[').then(|| serde_json::from_str::<Vec<&RawValue>>(json))?;
    Some(values.ok()?.into_iter().map(RawValue::get).collect())
}
