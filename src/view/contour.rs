//! The outline of a group of cells.

use crate::Cell;
use crate::board::Offset;

/// The corners of each closed outline, holes included, as `(x, y)` drawn `inset` cells inside the edge.
/// `cells` must be in reading order.
pub(super) fn outlines(cells: &[Cell], inset: f64) -> Vec<Vec<(f64, f64)>> {
    let find = |cell: Cell| cells.binary_search(&cell).ok();
    let right = |(down, across): Offset| (across, -down);
    let left = |(down, across): Offset| (-across, down);
    const EAST: Offset = (0, 1);

    let mut top_traced = vec![false; cells.len()];
    let mut outlines = Vec::new();
    for (index, &start) in cells.iter().enumerate() {
        if top_traced[index] || find(start.moved(left(EAST))).is_some() {
            continue;
        }
        // Walk inside the group with the outside on the left hand.
        let (mut cell, mut heading) = (start, EAST);
        let mut corners = Vec::new();
        loop {
            if let Some(index) = find(cell).filter(|_| heading == EAST) {
                top_traced[index] = true;
            }
            let (ahead, out) = (cell.moved(heading), left(heading));
            let mut corner = |forward: f64| {
                let along = |middle: u16, heading: i16, out: i16| {
                    f64::from(middle)
                        + 0.5
                        + f64::from(heading) * forward
                        + f64::from(out) * (0.5 - inset)
                };
                corners
                    .push((along(cell.col, heading.1, out.1), along(cell.row, heading.0, out.0)));
            };
            if find(ahead).is_none() {
                corner(0.5 - inset);
                heading = right(heading);
            } else if find(ahead.moved(out)).is_some() {
                corner(0.5 + inset);
                (cell, heading) = (ahead.moved(out), out);
            } else {
                cell = ahead;
            }
            if (cell, heading) == (start, EAST) {
                break;
            }
        }
        outlines.push(corners);
    }
    outlines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Rule};

    fn of(text: &str, inset: f64) -> Vec<Vec<(f64, f64)>> {
        outlines(&text.parse::<Board>().unwrap().matches(Rule::CROSS), inset)
    }

    #[test]
    fn a_bend_has_one_inner_corner() {
        let corners =
            [(0.75, 0.25), (0.75, 1.25), (2.75, 1.25), (2.75, 1.75), (0.25, 1.75), (0.25, 0.25)];
        assert_eq!(of("R../RRR", 0.25), [corners]);
    }

    #[test]
    fn a_ring_has_a_hole() {
        assert_eq!(of("RRR/R.R/RRR", 0.0)[1], [(2.0, 2.0), (2.0, 1.0), (1.0, 1.0), (1.0, 2.0)]);
    }
}
