//! A rule as data, and the probe-by-probe checks that define what it removes.

mod checks;
mod cross;
mod explain;
mod group;
mod name;
#[cfg(feature = "wasm")]
mod parts;
mod pattern;
mod probe;
mod removal;
mod star;
mod sweep;

pub use group::{Group, GroupKind};
pub(crate) use pattern::{Pattern, Shape};
pub use probe::{Explanation, Probe, ProbeResult};
pub(crate) use removal::Removal;
pub use star::Direction;
pub(crate) use sweep::Sweep;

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

    /// Cross as Puyo Puyo Tsu plays it: only the [visible rows](crate::Board::visible_rows) match, pieces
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
}
