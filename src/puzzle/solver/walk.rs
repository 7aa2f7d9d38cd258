//! One branch of the search, depth first, on a stack of its own so that it can pause.

use super::super::Move;
use super::table::{Key, TranspositionTable};

/// The positions of one puzzle.
pub(super) trait Space: Sync {
    type Node: Clone + Send + Sync;

    /// Adds, in a fixed order, each move that solves or may lead to a solution. Gives the work that it took.
    fn expand(
        &self,
        node: &Self::Node,
        dead: &TranspositionTable,
        children: &mut Vec<Child<Self::Node>>,
    ) -> u64;
}

#[derive(Clone)]
pub(super) struct Child<Node> {
    pub played: Move,
    /// `None` if the move solves the puzzle.
    pub open: Option<(Node, Key)>,
}

/// The children of one position are `start..` on the stack, and the last of them that was taken leads here.
struct Frame {
    start: usize,
    next: usize,
    /// The position's key, and how many solutions were known on reaching it.
    came_from: Option<(Key, usize)>,
}

pub(super) struct Walk<Node> {
    /// The moves that lead to the branch.
    prefix: Vec<Move>,
    children: Vec<Child<Node>>,
    frames: Vec<Frame>,
    pub solutions: Vec<Vec<Move>>,
}

impl<Node: Clone> Walk<Node> {
    pub fn new(prefix: Vec<Move>, children: Vec<Child<Node>>) -> Self {
        let frames = vec![Frame { start: 0, next: 0, came_from: None }];
        Self { prefix, children, frames, solutions: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.frames.is_empty()
    }

    /// Goes on until it is done, has more than `most` solutions, or has done the `work`. Gives the work done.
    pub fn run(
        &mut self,
        space: &impl Space<Node = Node>,
        dead: &TranspositionTable,
        work: u64,
        most: usize,
    ) -> u64 {
        let mut spent = 0;
        while spent < work
            && self.solutions.len() <= most
            && let Some(frame) = self.frames.last_mut()
        {
            let Some(child) = self.children.get(frame.next) else {
                if let Some((key, _)) =
                    frame.came_from.filter(|from| from.1 == self.solutions.len())
                {
                    dead.add(key);
                }
                self.children.truncate(frame.start);
                self.frames.pop();
                continue;
            };
            frame.next += 1;
            let Some((node, key)) = child.open.clone() else {
                let path = self.frames.iter().map(|frame| self.children[frame.next - 1].played);
                self.solutions.push(self.prefix.iter().copied().chain(path).collect());
                spent += 8 + self.frames.len() as u64;
                continue;
            };
            let start = self.children.len();
            spent += space.expand(&node, dead, &mut self.children);
            if self.children.len() == start {
                dead.add(key);
            } else {
                self.frames.push(Frame {
                    start,
                    next: start,
                    came_from: Some((key, self.solutions.len())),
                });
            }
        }
        spent
    }

    /// As if every branch were of one size.
    pub fn progress(&self) -> f64 {
        let mut end = self.children.len();
        self.frames.iter().rev().fold(1.0, |within, frame| {
            let count = std::mem::replace(&mut end, frame.start) - frame.start;
            ((frame.next - frame.start) as f64 - 1.0 + within).max(0.0) / count.max(1) as f64
        })
    }
}
