//! Undo and redo, within a bound.

use std::collections::VecDeque;

#[derive(Clone, Debug)]
pub(super) struct History<T> {
    past: VecDeque<T>,
    future: Vec<T>,
}

impl<T> History<T> {
    pub fn new() -> Self {
        Self { past: VecDeque::new(), future: Vec::new() }
    }

    /// Remembers `state`, forgetting the future and all but the latest `depth` states.
    pub fn record(&mut self, state: T, depth: usize) {
        self.future.clear();
        self.past.push_back(state);
        self.past.drain(..self.past.len().saturating_sub(depth));
    }

    pub fn undo(&mut self, present: &mut T) -> bool {
        let earlier = self.past.pop_back();
        earlier.map(|state| self.future.push(std::mem::replace(present, state))).is_some()
    }

    pub fn redo(&mut self, present: &mut T) -> bool {
        let later = self.future.pop();
        later.map(|state| self.past.push_back(std::mem::replace(present, state))).is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
