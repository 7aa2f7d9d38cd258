//! Strict JSON, in which each value knows its key, so that a refusal can name it.

mod fault;

pub use fault::Fault;

use super::json_values::Entries;
use super::lines::is_fence;
use crate::error::excerpt;
use crate::{Error, Result};
use serde_json::value::RawValue;
use std::borrow::Cow;

#[derive(Clone)]
pub(crate) struct Node<'a> {
    /// As in `goals[1].count`.
    pub key: String,
    json: &'a str,
}

pub(crate) struct Object<'a> {
    node: Node<'a>,
    entries: Vec<(String, Node<'a>)>,
}

/// What is inside the text's one code fence, closed or not, on the same lines. With none, the text itself.
pub(crate) fn unfenced(text: &str) -> Cow<'_, str> {
    let lines = || text.split_inclusive('\n');
    let fences: Vec<_> = lines().enumerate().filter(|line| is_fence(line.1)).take(3).collect();
    let (open, close) = match fences[..] {
        [(open, _)] => (open, usize::MAX),
        [(open, _), (close, _)] => (open, close),
        _ => return text.into(),
    };
    lines().take(close).enumerate().map(|(at, line)| if at > open { line } else { "\n" }).collect()
}

pub(crate) fn is_comment(text: &str) -> bool {
    ["//", "/*"].iter().any(|start| text.trim_start().starts_with(start))
}

impl<'a> Node<'a> {
    pub fn root(text: &'a str) -> Result<Self> {
        let value: &RawValue = serde_json::from_str(text).map_err(|error| {
            // Only a full parse names a trailing comma.
            let error = serde_json::from_str::<serde_json::Value>(text).err().unwrap_or(error);
            let (line, column) = (error.line(), error.column());
            let there = text.lines().nth(line.saturating_sub(1));
            let cause = match there.and_then(|there| there.get(column.saturating_sub(1)..)) {
                Some(rest) if is_comment(rest) => {
                    format!("a comment at line {line} column {column}")
                }
                _ => error.to_string(),
            };
            Fault::NotJson { line, column, cause }.at("")
        })?;
        Ok(Self { key: String::new(), json: value.get() })
    }

    pub fn wrong(&self, expected: &'static str) -> Error {
        Fault::WrongValue { expected, got: self.quoted() }.at(&self.key)
    }

    fn quoted(&self) -> String {
        let words: Vec<_> = self.json.split_ascii_whitespace().take(40).collect();
        excerpt(&words.join(" "))
    }

    fn key_of(&self, name: &str) -> String {
        format!("{}{}{}", self.key, if self.key.is_empty() { "" } else { "." }, excerpt(name))
    }

    pub fn is_object(&self) -> bool {
        self.json.starts_with('{')
    }

    pub fn entries(&self) -> Result<Vec<(String, Self)>> {
        let Entries(entries) =
            serde_json::from_str(self.json).map_err(|_| self.wrong("an object"))?;
        // No object of ours has nearly so many, so a stray or repeated key is among these.
        let named = entries.into_iter().take(64).map(|(name, value)| {
            let name = serde_json::from_str(name.get()).unwrap_or_else(|_| name.get().to_owned());
            let node = Self { key: self.key_of(&name), json: value.get() };
            (name, node)
        });
        Ok(named.collect())
    }

    /// An object that may say which version it is of. That is read before the keys, as a later version may have others.
    pub fn versioned(&self, latest: u32, known: &[&str]) -> Result<Object<'a>> {
        let entries = self.entries()?;
        let given = entries.iter().find(|entry| entry.0 == "version" && entry.1.json != "null");
        let expected = if latest == 1 { "the number 1" } else { "1 or 2" };
        let number = |node: &Self| node.whole(1, u32::MAX).map_err(|_| node.wrong(expected));
        match given.map(|(_, version)| number(version)).transpose()? {
            Some(version) if version > latest => Err(Fault::NewerVersion { version }.at("version")),
            _ => self.object(known),
        }
    }

    pub fn object(&self, known: &[&str]) -> Result<Object<'a>> {
        let entries = self.entries()?;
        for (at, (name, node)) in entries.iter().enumerate() {
            if !known.contains(&name.as_str()) {
                return Err(Fault::UnknownKey { known: known.join(", ") }.at(&node.key));
            }
            if entries[..at].iter().any(|earlier| earlier.0 == *name) {
                return Err(Fault::Repeated.at(&node.key));
            }
        }
        Ok(Object { node: self.clone(), entries })
    }

    pub fn list(&self, min: usize, max: usize) -> Result<Vec<Self>> {
        let values: Vec<&RawValue> =
            serde_json::from_str(self.json).map_err(|_| self.wrong("a list"))?;
        if !(min..=max).contains(&values.len()) {
            return Err(Fault::WrongLength { min, max, found: values.len() }.at(&self.key));
        }
        let node = |(at, value): (usize, &&'a RawValue)| Self {
            key: format!("{}[{at}]", self.key),
            json: value.get(),
        };
        Ok(values.iter().enumerate().map(node).collect())
    }

    pub fn json(&self) -> &'a str {
        self.json
    }

    pub fn text(&self) -> Option<String> {
        serde_json::from_str(self.json).ok()
    }

    pub fn number(&self) -> Option<f64> {
        serde_json::from_str(self.json).ok()
    }

    pub fn boolean(&self) -> Result<bool> {
        self.json.parse().map_err(|_| self.wrong("true or false"))
    }

    pub fn whole(&self, min: u32, max: u32) -> Result<u32> {
        let fits = |given: &f64| given.fract() == 0.0 && (min.into()..=max.into()).contains(given);
        let refusal = || Fault::OutOfRange { min, max, got: self.quoted() }.at(&self.key);
        self.number().filter(fits).map(|number| number as u32).ok_or_else(refusal)
    }

    /// A string that `known` understands. `expected` says in words which those are.
    pub fn named<T>(&self, expected: &'static str, known: impl Fn(&str) -> Option<T>) -> Result<T> {
        self.text().and_then(|name| known(&name)).ok_or_else(|| self.wrong(expected))
    }
}

impl<'a> Object<'a> {
    /// A `null` counts as left out.
    pub fn get(&self, name: &str) -> Option<&Node<'a>> {
        let found = self.entries.iter().find(|entry| entry.0 == name);
        found.map(|entry| &entry.1).filter(|node| node.json != "null")
    }

    pub fn need(&self, name: &str) -> Result<&Node<'a>> {
        self.get(name).ok_or_else(|| Fault::Missing.at(self.node.key_of(name)))
    }

    /// A list that counts as empty if it is left out.
    pub fn list(&self, name: &str, max: usize) -> Result<Vec<Node<'a>>> {
        Ok(self.read(name, |node| node.list(0, max))?.unwrap_or_default())
    }

    pub fn read<T>(&self, name: &str, read: impl Fn(&Node<'a>) -> Result<T>) -> Result<Option<T>> {
        self.get(name).map(read).transpose()
    }
}
