// The part of the board that a check reaches, enlarged, with all of its marks.
import type { Lesson } from "#core";
import { html, svg } from "../dom";
import { allMarks } from "./marks";
import type { Moment } from "./telling";

const FEWEST_CELLS = 5;

/** The square of cells that holds all that the lessons reach, so that their close-ups line up. */
function areaOf(lessons: Lesson[], [width, height]: [number, number]): [number, number, number, number] {
  const cells = lessons.flatMap(({ cell, probes, spared }) => [cell, ...spared, ...probes.map((probe) => probe.cell)]);
  const span = (axis: 0 | 1): [number, number] => {
    const places = cells.map((cell) => cell[axis]);
    return [Math.min(...places), Math.max(...places) - Math.min(...places) + 1];
  };
  const side = Math.max(span(0)[1], span(1)[1], FEWEST_CELLS);
  const fit = ([first, length]: [number, number], room: number): [number, number] => {
    const shown = Math.min(side, room);
    return [Math.max(0, Math.min(first - ((shown - length) >> 1), room - shown)), shown];
  };
  const [[top, rows], [left, cols]] = [fit(span(0), height), fit(span(1), width)];
  return [left, top, cols, rows];
}

/** `picture` is the whole board with no marks. */
export function closeUp(
  moment: Moment,
  all: Lesson[],
  picture: HTMLCanvasElement,
  size: [number, number],
): HTMLElement {
  const area = areaOf(all, size);
  const [left, top, cols, rows] = area;
  const pixels = picture.width / size[0];
  const crop = html("canvas", { width: cols * pixels, height: rows * pixels });
  crop.getContext("2d")?.drawImage(picture, -left * pixels, -top * pixels);
  const marks = svg("svg", { class: "probes", viewBox: area.join(" ") }, ...allMarks(moment, size));
  marks.style.setProperty("--cell", `calc(var(--close-up) / ${cols})`);
  return html("div", { class: "close-up", "aria-hidden": true }, crop, marks);
}
