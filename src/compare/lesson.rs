//! The checks of one cell, with the working state that a learner sees at each probe.

use super::Position;
use crate::board::Offset;
use crate::rule::Shape;
use crate::{Cell, Direction, Probe, ProbeResult, Rule};
use serde::Serialize;
use tsify::Tsify;

/// One check of one cell.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Lesson {
    #[tsify(type = "\"star\" | \"cross\"")]
    pub kind: &'static str,
    pub cell: Cell,
    pub size: u8,
    /// The count that ends the check. Star counts the checked gem; cross does not.
    pub goal: u8,
    /// A star check's directions, each with the step to its first side.
    #[tsify(type = "[Direction, Cell][]")]
    pub directions: Vec<(Direction, Offset)>,
    /// Why no check runs, if none does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unchecked: Option<Unchecked>,
    pub forgetful: bool,
    pub removable: bool,
    /// Whether the bug changed the verdict.
    pub is_wrong: bool,
    pub probes: Vec<Probe>,
    pub spared: Vec<Cell>,
    /// The state before the first probe, and after each.
    pub states: Vec<Working>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Unchecked {
    NoGem,
    Hidden,
    Floating,
    /// The magic jewel removes it.
    Bewitched,
    /// The magic jewel goes first, and leaves it.
    Passed,
}

/// A check's variables. A gem goes by the number of the probe that first met it; the checked gem is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Working {
    pub count: u8,
    /// Every gem that has been on the work list, oldest first, and how many were taken off it.
    pub listed: Vec<usize>,
    pub taken: usize,
    /// Whether the last probe counted a gem for the second time.
    pub counted_again: bool,
}

impl Position {
    /// A lesson for each check of the rule in play, on `cell` or else on a gem worth asking about.
    pub fn lessons(&self, cell: Option<Cell>, forget: bool) -> Vec<Lesson> {
        let board = self.board();
        let middle = |cells: Vec<Cell>| cells.get(cells.len() / 2).copied();
        let cell = (cell.filter(|&cell| board.contains(cell)).or(self.jewel()))
            .or_else(|| middle(board.matches(self.rule())))
            .or_else(|| {
                middle(board.cells().filter(|&cell| board.at(cell).color().is_some()).collect())
            })
            .unwrap_or(Cell::new(board.height() / 2, board.width() / 2));
        self.rule().parts().map(|part| self.lesson(part, cell, forget)).collect()
    }

    fn lesson(&self, rule: Rule, cell: Cell, forget: bool) -> Lesson {
        let (board, pattern, unchecked) =
            (self.board(), rule.first_pattern(), self.unchecked(cell));
        let is_cross = pattern.shape == Shape::Cross;
        let forgetful = forget && is_cross;
        let mut why =
            board.explain(rule, cell).ok().filter(|_| unchecked.is_none()).unwrap_or_default();
        let truth = why.removable;
        if forgetful && unchecked.is_none() {
            why = board.explain_forgetfully(rule, cell);
        }
        let sides = pattern.shape.directions().iter().map(|&way| (way, way.sides()[0]));
        Lesson {
            kind: if is_cross { "cross" } else { "star" },
            cell,
            size: pattern.size,
            goal: pattern.size - u8::from(is_cross),
            directions: sides.collect(),
            unchecked,
            forgetful,
            removable: why.removable || unchecked == Some(Unchecked::Bewitched),
            is_wrong: why.removable != truth,
            states: states(cell, u8::from(!is_cross), &why.probes),
            probes: why.probes,
            spared: why.spared,
        }
    }

    fn unchecked(&self, cell: Cell) -> Option<Unchecked> {
        let (board, rule) = (self.board(), self.rule());
        Some(match self.jewel_clears() {
            _ if board.at(cell).color().is_none() => Unchecked::NoGem,
            Some(cleared) if cleared.contains(&cell) => Unchecked::Bewitched,
            Some(_) => Unchecked::Passed,
            None if rule.waits(board) => Unchecked::Floating,
            None if cell.row < rule.hidden_rows(board) => Unchecked::Hidden,
            None => return None,
        })
    }
}

fn states(start: Cell, count: u8, probes: &[Probe]) -> Vec<Working> {
    let mut state = Working { count, listed: vec![0], ..Working::default() };
    let mut states = vec![state.clone()];
    for probe in probes {
        let met = probes.iter().position(|first| first.cell == probe.cell).map_or(0, |at| at + 1);
        let name = if probe.cell == start { 0 } else { met };
        let joins = probe.result == ProbeResult::Same;
        state.counted_again = joins && state.listed.contains(&name);
        state.listed.extend(joins.then_some(name));
        (state.count, state.taken) = (probe.count, probe.taken.into());
        states.push(state.clone());
    }
    states
}
