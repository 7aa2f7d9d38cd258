//! A rule as data, and the probe-by-probe checks that define what it removes.

mod cross;
mod group;
mod name;
#[cfg(feature = "wasm")]
mod parts;
mod probe;
mod star;

pub use group::{Group, GroupKind};
pub use probe::{Explanation, Probe, ProbeResult};
pub use star::Direction;

use crate::Result;
use crate::board::{Board, Cell};
use probe::Field;

/// Which gems are removable.
///
/// Any rule can be parsed from its name, and prints as it: `star`, `cross` or `line`, each with
/// an optional size from 2 to 16 (`star:4`); two of those joined by `+`; `both`; or `puyo`.
///
/// ```
/// use gemfall::Rule;
///
/// assert_eq!("star:3+cross".parse(), Ok(Rule::BOTH));
/// assert_eq!("Line:4".parse::<Rule>()?.to_string(), "line:4");
/// # Ok::<(), gemfall::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct Rule {
    first: Pattern,
    second: Option<Pattern>,
    /// A bit for each shape, or none if a size is unusual. It is kept, and not worked out for each
    /// question, because the quickest take only tens of nanoseconds.
    usual_shapes: u8,
    puyo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Star,
    Line,
    Cross,
}

/// A shape, and the fewest gems that make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pattern {
    pub shape: Shape,
    pub size: u8,
}

impl Shape {
    pub const fn usual(self) -> Pattern {
        Pattern { shape: self, size: if matches!(self, Self::Cross) { 4 } else { 3 } }
    }

    pub fn directions(self) -> &'static [Direction] {
        match self {
            Self::Star => &Direction::ALL,
            Self::Line => &Direction::ALL[..2],
            Self::Cross => &[],
        }
    }
}

impl Pattern {
    const MAX_SIZE: u8 = 16;

    const fn is_usual(self) -> bool {
        self.size == self.shape.usual().size
    }

    fn check(self, field: Field, cell: Cell, observe: &mut impl FnMut(Probe)) -> bool {
        match self.shape {
            Shape::Cross => cross::check::<true>(field, cell, self.size, observe),
            shape => star::check(field, cell, self.size, shape.directions(), observe),
        }
    }

    fn reach(self, field: Field, cell: Cell, probes: &[Probe]) -> Vec<Cell> {
        match self.shape {
            Shape::Cross => cross::reach(field, cell, probes),
            shape => star::reach(field, cell, self.size, shape.directions()),
        }
    }
}

impl Rule {
    /// 米字形, as in Columns: 3 or more in a line, diagonals included.
    ///
    /// ```
    /// # use gemfall::{Board, Cell, Rule};
    /// let board: Board = "R G B
    ///                     Y R G
    ///                     G B R".parse()?;
    /// assert_eq!(board.matches(Rule::STAR), [Cell::new(0, 0), Cell::new(1, 1), Cell::new(2, 2)]);
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub const STAR: Self = Self::only(Shape::Star.usual());

    /// 十字形, as in Puyo Puyo: 4 or more joined side to side, in any shape.
    ///
    /// ```
    /// # use gemfall::{Board, Rule};
    /// let board: Board = "R R B
    ///                     Y R R".parse()?;
    /// assert_eq!(board.matches(Rule::CROSS).len(), 4);
    /// assert!(board.matches(Rule::STAR).is_empty());
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub const CROSS: Self = Self::only(Shape::Cross.usual());

    /// Star without the diagonals, as in Bejeweled.
    pub const LINE: Self = Self::only(Shape::Line.usual());

    /// Removable under [`STAR`](Self::STAR) or under [`CROSS`](Self::CROSS).
    pub const BOTH: Self = Self::either(Shape::Star.usual(), Shape::Cross.usual());

    /// Cross as Puyo Puyo Tsu plays it: only the [visible rows](Board::visible_rows) match, pieces
    /// land before anything matches, and each link has a [`PuyoScore`](crate::PuyoScore).
    ///
    /// ```
    /// # use gemfall::{Board, Rule};
    /// let mut board: Board = ". G B .
    ///                         . R G B
    ///                         . R G B
    ///                         R R G B".parse()?;
    /// let cascade = board.resolve(Rule::PUYO);
    /// assert_eq!((cascade.chains, cascade.score, cascade.nuisance), (3, 1000, 14));
    /// assert!(cascade.all_clear);
    /// # Ok::<(), gemfall::Error>(())
    /// ```
    pub const PUYO: Self = Self { puyo: true, ..Self::CROSS };

    const fn only(first: Pattern) -> Self {
        Self { second: None, ..Self::either(first, first) }
    }

    const fn either(first: Pattern, second: Pattern) -> Self {
        let shapes = 1 << first.shape as u8 | 1 << second.shape as u8;
        let usual_shapes = if first.is_usual() && second.is_usual() { shapes } else { 0 };
        Self { first, second: Some(second), usual_shapes, puyo: false }
    }

    pub(crate) fn patterns(self) -> impl Iterator<Item = Pattern> {
        [self.first].into_iter().chain(self.second)
    }

    /// Whether it has this shape, and only the usual sizes.
    #[inline(always)]
    pub(crate) fn has_usual(self, shape: Shape) -> bool {
        self.usual_shapes & 1 << shape as u8 != 0
    }

    /// The same shapes, with or without Puyo's field and score. Only the falling games make the
    /// kinds that have no name, and they never show them.
    pub(crate) fn with_puyo(self, puyo: bool) -> Self {
        Self { puyo, ..self }
    }

    pub(crate) fn is_puyo(self) -> bool {
        self.puyo
    }

    /// The smallest size among the patterns whose shape is `wanted`.
    pub(crate) fn least(self, wanted: impl Fn(Shape) -> bool) -> Option<u8> {
        self.patterns().filter(|pattern| wanted(pattern.shape)).map(|pattern| pattern.size).min()
    }

    /// How many rows at the top take no part in matching.
    pub(crate) fn hidden_rows(self, board: &Board) -> u16 {
        if self.puyo { board.height().saturating_sub(board.visible_rows()) } else { 0 }
    }

    /// Whether nothing matches until something has landed. It takes a pass over the board, so
    /// the checks of single cells leave it to their callers.
    pub(crate) fn waits(self, board: &Board) -> bool {
        self.puyo && board.has_floating()
    }

    fn field(self, board: &Board) -> Field<'_> {
        Field { board, top: self.hidden_rows(board) }
    }

    pub(crate) fn probe_matches(self, board: &Board) -> impl Iterator<Item = Cell> {
        let waits = self.waits(board);
        board.cells().filter(move |&cell| !waits && self.removes(board, cell))
    }

    /// Whether a swap is legal, on any board.
    pub(crate) fn is_move(self, board: &mut Board, a: Cell, b: Cell) -> bool {
        !self.waits(board) && self.allows(board, a, b)
    }

    /// The check with nobody watching.
    pub(crate) fn removes(self, board: &Board, cell: Cell) -> bool {
        let field = self.field(board);
        field.has_gem(cell)
            && self.patterns().any(|pattern| pattern.check(field, cell, &mut |_| ()))
    }

    /// Whether swapping two cells of the board is a move. The board comes back as it was.
    fn allows(self, board: &mut Board, a: Cell, b: Cell) -> bool {
        let colors = board.at(a).color().zip(board.at(b).color());
        if !a.is_beside(b) || colors.is_none_or(|(a, b)| a == b) {
            return false;
        }
        board.exchange(a, b);
        let allowed = self.removes(board, a) || self.removes(board, b);
        board.exchange(a, b);
        allowed
    }

    pub(crate) fn probe_moves(self, board: &Board) -> impl Iterator<Item = (Cell, Cell)> {
        let (mut trial, waits) = (board.clone(), self.waits(board));
        let pairs =
            board.cells().flat_map(|cell| [(0, 1), (1, 0)].map(|to| (cell, cell.moved(to))));
        pairs.filter(move |&(a, b)| !waits && trial.contains(b) && self.allows(&mut trial, a, b))
    }
}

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
