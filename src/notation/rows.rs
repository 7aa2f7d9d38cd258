//! The part of the forgiving reader that the element has.

use super::source::Source;
use super::{fields, grid};
use crate::{Board, Result, Rule};

impl Board {
    /// Reads bare rows of cells: no title, table, JSON or link. It is a fraction of the size.
    pub(crate) fn read_rows(text: &str, rule: Option<Rule>) -> Result<Self> {
        let source = Source::new(text.chars()).respelled();
        let mut grid = grid::Grid::new(&source);
        let rows = source.text.split(['\n', '/']).filter(|row| !row.trim_ascii().is_empty());
        for row in rows.clone() {
            grid.start_row();
            grid.cells(row)?;
        }
        let lines = source.text.split('\n').filter(|line| !line.trim_ascii().is_empty());
        fields::check_spaces(&source, &lines.collect::<Vec<_>>())?;
        // An attribute's first row may lack the indent of the others.
        fields::check_spaces(&source, &rows.map(str::trim_ascii).collect::<Vec<_>>())?;
        grid.into_board(rule, &mut Vec::new())
    }
}
