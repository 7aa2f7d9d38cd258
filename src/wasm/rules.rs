//! Rules by number, so that a rule's name need not cross into wasm with every question.

use super::input;
use crate::{Result, Rule};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static RULES: RefCell<Vec<Rule>> = const { RefCell::new(Vec::new()) };
}

/// The number of the rule with this name. The package calls it, and does not export it.
#[wasm_bindgen(js_name = ruleNumber)]
pub fn rule_number(
    #[wasm_bindgen(unchecked_param_type = "unknown")] name: &JsValue,
) -> Result<usize> {
    let rule = input::rule(name)?;
    Ok(RULES.with_borrow_mut(|rules| {
        rules.iter().position(|&known| known == rule).unwrap_or_else(|| {
            rules.push(rule);
            rules.len() - 1
        })
    }))
}

pub fn numbered(number: usize) -> Rule {
    RULES.with_borrow(|rules| rules.get(number).copied().unwrap_or(Rule::STAR))
}
