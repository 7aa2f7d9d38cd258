//! The check of one cell, with or without its probes.

use super::{Explanation, Rule};
#[cfg(feature = "wasm")]
use super::{Shape, cross};
use crate::{Board, Cell, Result};

impl Board {
    /// Whether `rule` removes the gem in `cell`, which must be on the board.
    pub fn is_removable(&self, rule: Rule, cell: Cell) -> Result<bool> {
        Ok(rule.removes(self, self.checked(cell)?) && !rule.waits(self))
    }

    /// Runs the check of one cell, and reports each probe that it makes.
    ///
    /// ```
    /// # use gemfall::{Board, Cell, Rule};
    /// let board: Board = "G R B
    ///                     Y R G
    ///                     B R Y
    ///                     G R B".parse()?;
    /// let why = board.explain(Rule::STAR, Cell::new(2, 1))?;
    /// assert!(why.removable);
    /// // Two above make three, so the gem below is never looked at.
    /// assert_eq!(why.probes.len(), 2);
    /// assert!(why.spared.contains(&Cell::new(3, 1)));
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub fn explain(&self, rule: Rule, cell: Cell) -> Result<Explanation> {
        let field = rule.field(self);
        let mut why = Explanation::default();
        if field.has_gem(self.checked(cell)?) && !rule.waits(self) {
            why.removable = rule.patterns().any(|pattern| {
                let first = why.probes.len();
                let removable = pattern.check(field, cell, &mut |probe| why.probes.push(probe));
                why.spared.extend(pattern.reach(field, cell, &why.probes[first..]));
                removable
            });
        }
        for near in std::mem::take(&mut why.spared) {
            if let Err(place) = why.spared.binary_search(&near)
                && near != cell
                && why.probes.iter().all(|probe| probe.cell != near)
            {
                why.spared.insert(place, near);
            }
        }
        Ok(why)
    }

    /// The cross check with its classic bug: it forgets what it has seen, so it counts gems twice.
    #[cfg(feature = "wasm")]
    pub(crate) fn explain_forgetfully(&self, rule: Rule, cell: Cell) -> Explanation {
        let field = rule.field(self);
        let mut why = Explanation::default();
        if let Some(size) = rule
            .least(|shape| shape == Shape::Cross)
            .filter(|_| field.has_gem(cell) && !rule.waits(self))
        {
            why.removable =
                cross::check::<false>(field, cell, size, &mut |probe| why.probes.push(probe));
        }
        why
    }
}
