//! Entries, exits, portals and belts. Each is on a cell's edge, so that no piece hides it.

use super::super::super::frame::Fixtures;
use super::super::super::gems::fill;
use super::super::marks::middle;
use super::super::{Drawn, INK, Renderer};
use crate::Cell;

const ENTRY: &str = "#c5ccea";
const EXIT: &str = "#6ff0a4";
const BELT: &str = "#ffd9a0";
const PORTALS: [&str; 4] = ["#7fe9ff", "#ff9de2", "#c6ff7a", "#ffc86b"];

/// Each cell of a belt, with the next.
fn legs(belt: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
    belt.iter().copied().zip(belt.iter().copied().cycle().skip(1))
}

impl Renderer {
    /// What lies under the pieces.
    pub(super) fn belts(&self, fixtures: &Fixtures) {
        for belt in &fixtures.belts {
            let leg = |(from, to): (Cell, Cell)| {
                let ((x, y), (to_x, to_y)) =
                    (middle(from), middle(if from.is_beside(to) { to } else { from }));
                [x, y, to_x, to_y]
            };
            self.segments(&legs(belt).map(leg).collect::<Vec<_>>());
            self.stroke("#b99a6c", 0.96);
            self.stroke("#0f111b", 0.88);
        }
    }

    /// What lies over them.
    pub(super) fn routes(&self, fixtures: &Fixtures) -> Drawn {
        let on = |cell: Cell, draw: &dyn Fn() -> Drawn| {
            self.within((cell.col.into(), cell.row.into()), 1.0, draw)
        };
        for &cell in &fixtures.entries {
            on(cell, &|| self.gate(-0.95, ENTRY))?;
        }
        for &cell in &fixtures.exits {
            on(cell, &|| self.gate(0.56, EXIT))?;
        }
        for (number, portal) in fixtures.portals.iter().enumerate() {
            let label = (fixtures.portals.len() > 1).then_some(number + 1);
            let style = PORTALS[number % PORTALS.len()];
            on(portal.from, &|| self.mouth(0.8, style, label))?;
            on(portal.to, &|| self.mouth(-0.8, style, label))?;
        }
        for (from, to) in fixtures.belts.iter().flat_map(|belt| legs(belt)) {
            let ((x, y), (to_x, to_y)) = (middle(from), middle(to));
            let turn = (to_y - y).atan2(to_x - x);
            if from.is_beside(to) {
                on(from, &|| self.context.rotate(turn).map(|()| self.arrowhead()))?;
            } else {
                // Where a piece jumps, a dot marks each end.
                for (cell, side) in [(from, -0.78), (to, 0.78)] {
                    on(cell, &|| {
                        self.context.rotate(turn)?;
                        self.disc((side, 0.0), 0.13, BELT)?;
                        self.stroke(INK, 0.07);
                        Ok(())
                    })?;
                }
            }
        }
        Ok(())
    }

    /// A bar across the cell, with a point down.
    fn gate(&self, y: f64, style: &str) -> Drawn {
        let half = [(0.0, y + 0.42), (0.36, y + 0.16), (0.8, y + 0.16), (0.8, y)];
        let mirrored = half.into_iter().rev().map(|(x, y)| (-x, y));
        fill(&self.context, &half.into_iter().chain(mirrored).collect::<Vec<_>>(), style);
        self.stroke(INK, 0.04);
        Ok(())
    }

    fn mouth(&self, y: f64, style: &str, label: Option<usize>) -> Drawn {
        self.context.begin_path();
        self.context.ellipse(0.0, y, 0.78, 0.14, 0.0, 0.0, std::f64::consts::TAU)?;
        self.context.set_fill_style_str(INK);
        self.context.fill();
        self.edged(style, 0.09);
        label.map_or(Ok(()), |number| {
            self.badge((-0.7, 0.9 * y), 0.25, &number.to_string(), [style, INK])
        })
    }

    /// On the right edge.
    fn arrowhead(&self) {
        self.segments(&[[0.9, -0.22, 1.1, 0.0], [0.9, 0.22, 1.1, 0.0]]);
        self.edged(BELT, 0.1);
    }
}
