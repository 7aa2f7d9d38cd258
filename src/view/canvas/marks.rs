//! The marks that show the rules: star is always a stroke, and cross a contour.

use super::super::contour::outlines;
use super::super::frame::Frame;
use super::{Drawn, INK, Renderer, STAR};
use crate::{Cell, Group, GroupKind};
use js_sys::Array;
use std::f64::consts::TAU;

const CROSS: &str = "#7fe9ff";

pub(super) fn middle(cell: Cell) -> (f64, f64) {
    (f64::from(cell.col) + 0.5, f64::from(cell.row) + 0.5)
}

fn of_kind(groups: &[Group], kind: GroupKind) -> impl Iterator<Item = &[Cell]> {
    groups.iter().filter(move |group| group.kind == kind).map(|group| &group.cells[..])
}

impl Renderer {
    /// What lies under the gems.
    pub(super) fn marks_below(&self, frame: &Frame) -> Drawn {
        self.context.set_fill_style_str("#4a4236");
        for groups in [&frame.marks, &frame.preview] {
            for cell in of_kind(groups, GroupKind::Line).flatten() {
                self.context.fill_rect(cell.col.into(), cell.row.into(), 1.0, 1.0);
            }
        }
        self.contours(of_kind(&frame.marks, GroupKind::Cluster), "#7fe9ff38", CROSS)?;
        self.contours(frame.jewel_clears.chunks(1), "#fff4", "#fff")?;
        if frame.preview.is_empty() {
            return Ok(());
        }
        self.dashed(|| {
            self.contours(of_kind(&frame.preview, GroupKind::Cluster), "#7fe9ff28", CROSS)
        })
    }

    pub(super) fn marks_above(&self, frame: &Frame) -> Drawn {
        self.lines(&frame.marks)?;
        self.stroke(INK, 0.19);
        self.stroke(STAR, 0.1);
        if !frame.preview.is_empty() {
            self.lines(&frame.preview)?;
            self.dashed(|| {
                self.stroke(INK, 0.12);
                self.stroke(STAR, 0.07);
                Ok(())
            })?;
        }
        self.contours(frame.selection.as_slice().chunks(1), "#fff2", "#fff")?;
        self.swaps(frame)
    }

    /// On the edge between two gems: a small ring for cross, and a dash across the edge for star.
    fn swaps(&self, Frame { swaps: [star, cross], .. }: &Frame) -> Drawn {
        let along = |&(a, b): &(Cell, Cell), share: f64| {
            let (from, to) = (middle(a), middle(b));
            (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
        };
        const RING: f64 = 0.115;
        self.context.begin_path();
        for (x, y) in cross.iter().map(|swap| along(swap, 0.5)) {
            self.context.move_to(x + RING, y);
            self.context.arc(x, y, RING, 0.0, TAU)?;
        }
        self.context.set_fill_style_str(INK);
        self.context.fill();
        self.stroke(INK, 0.08);
        self.stroke(CROSS, 0.035);
        self.context.begin_path();
        for (from, to) in star.iter().map(|swap| (along(swap, 0.405), along(swap, 0.595))) {
            self.context.move_to(from.0, from.1);
            self.context.line_to(to.0, to.1);
        }
        self.stroke(STAR, 0.055);
        Ok(())
    }

    /// The path through each line, with a knob at each end.
    fn lines(&self, groups: &[Group]) -> Drawn {
        self.context.begin_path();
        for line in of_kind(groups, GroupKind::Line) {
            let (first, last) = (middle(line[0]), middle(line[line.len() - 1]));
            self.context.move_to(first.0, first.1);
            self.context.line_to(last.0, last.1);
            for (x, y) in [first, last] {
                self.context.move_to(x + 0.04, y);
                self.context.arc(x, y, 0.04, 0.0, TAU)?;
            }
        }
        Ok(())
    }

    pub(super) fn contours<'a>(
        &self,
        groups: impl Iterator<Item = &'a [Cell]>,
        fill: &str,
        edge: &str,
    ) -> Drawn {
        self.context.begin_path();
        for corners in groups.flat_map(|cells| outlines(cells, 0.04)) {
            let (first, last) = (corners[0], corners[corners.len() - 1]);
            self.context.move_to((first.0 + last.0) / 2.0, (first.1 + last.1) / 2.0);
            for (at, corner) in corners.iter().enumerate() {
                let next = corners[(at + 1) % corners.len()];
                self.context.arc_to(corner.0, corner.1, next.0, next.1, 0.2)?;
            }
            self.context.close_path();
        }
        self.context.set_fill_style_str(fill);
        self.context.fill();
        self.stroke(edge, 0.06);
        Ok(())
    }

    /// What has not happened yet is dashed.
    fn dashed(&self, draw: impl FnOnce() -> Drawn) -> Drawn {
        self.context.set_line_dash(&Array::of2(&0.1.into(), &0.19.into()))?;
        draw()?;
        self.context.set_line_dash(&Array::new())
    }
}
