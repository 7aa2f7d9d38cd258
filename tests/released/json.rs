//! Compares JSON in which objects may gain keys.

use serde_json::{Value, json};

/// `found` without the keys that `wanted` lacks.
fn trimmed(found: &Value, wanted: &Value) -> Value {
    match (found, wanted) {
        (Value::Object(found), Value::Object(wanted)) => wanted
            .iter()
            .filter_map(|(key, wanted)| Some((key.clone(), trimmed(found.get(key)?, wanted))))
            .collect(),
        (Value::Array(found), Value::Array(wanted)) if found.len() == wanted.len() => {
            found.iter().zip(wanted).map(|(found, wanted)| trimmed(found, wanted)).collect()
        }
        _ => found.clone(),
    }
}

#[track_caller]
pub fn holds(found: impl serde::Serialize, wanted: Value) {
    assert_eq!(trimmed(&json!(found), &wanted), wanted);
}
