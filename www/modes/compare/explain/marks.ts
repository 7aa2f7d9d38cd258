// A check drawn over the board, as SVG in units of cells.
import { nothing, svg, type TemplateResult } from "lit-html";
import type { Cell, Direction, Lesson, Probe, ProbeResult } from "#core";
import { square } from "../../../ui/board";
import { type Moment, momentOf } from "./moment";

export const DIRECTIONS: Record<Direction, { letter: string; arrow: string }> = {
  vertical: { letter: "A", arrow: "↕" },
  horizontal: { letter: "B", arrow: "↔" },
  diagonal: { letter: "C", arrow: "↘" },
  antidiagonal: { letter: "D", arrow: "↙" },
};

export const SIGNS: Record<ProbeResult, string> = { same: "✓", different: "≠", seen: "↺" };

/** Drawn a hundred times too large and scaled down, because browsers round tiny font sizes. */
function label([row, col]: Cell, text: string, kind: string, cell?: Cell): TemplateResult {
  const width = 16 + 17 * text.length;
  return svg`<g class=${kind} data-cell=${cell?.join() ?? nothing} transform="translate(${col + 0.5} ${row + 0.5}) scale(.01)"
    ><g class="pill"><rect x=${-width / 2} y="-17" width=${width} height="34" rx="17"/><text y="9.5">${text}</text></g
  ></g>`;
}

const along = (from: Cell, [down, right]: Cell, share: number): Cell => [
  from[0] + down * share,
  from[1] + right * share,
];
const stepOf = ({ from, cell }: Probe): Cell => [cell[0] - from[0], cell[1] - from[1]];

const line = (from: Cell, to: Cell, kind: string): TemplateResult =>
  svg`<line class=${kind} x1=${from[1] + 0.5} y1=${from[0] + 0.5} x2=${to[1] + 0.5} y2=${to[0] + 0.5}/>`;

/** Darkens every cell that no check has looked at yet. */
function shade(moments: Moment[]): TemplateResult {
  const lit = moments.flatMap(({ lesson, made }) => [lesson.cell, ...made.map((probe) => probe.cell)]);
  const holes = new Set(lit.map(([row, col]) => `M${col} ${row}h1v1h-1z`));
  return svg`<path class="shade" d="M-1-1h99v99h-99z${[...holes].join("")}"/>`;
}

function checkedGem(cell: Cell): TemplateResult[] {
  return [square(cell, "checked"), label(along(cell, [-1, -1], 0.33), "X", "name")];
}

function currentProbe({ lesson, current }: Moment): TemplateResult[] {
  if (!current) return [];
  const at = (share: number): Cell => along(current.from, stepOf(current), share);
  return [line(at(0.25), at(0.6), `reach ${lesson.kind}`), square(current.cell, `current ${lesson.kind}`)];
}

function compass({ lesson, made, finished }: Moment, [width, height]: [number, number]): TemplateResult[] {
  const lit = finished && !lesson.removable ? undefined : made.at(-1);
  const onBoard = ([row, col]: Cell): boolean => row > -0.3 && col > -0.2 && row < height - 0.7 && col < width - 0.8;
  return lesson.directions.flatMap(([direction, side]) => {
    const { letter } = DIRECTIONS[direction];
    const state = direction === lit?.direction ? "lit" : "";
    const reach = lesson.size - 0.75;
    const spot = [reach, -reach, 1.25, -1.25].map((share) => along(lesson.cell, side, share)).find(onBoard);
    const ray = line(along(lesson.cell, side, reach), along(lesson.cell, side, -reach), `ray ${state}`);
    return spot ? [ray, label(spot, state ? `${letter}:${lit?.count}` : letter, `letter ${state}`)] : [ray];
  });
}

/** Each number sits on the side of its cell that the probe came from. */
function numbers({ made }: Moment): TemplateResult[] {
  return made.map((probe, index) => {
    // Only the bug makes the same probe twice; its numbers then stack.
    const repeats = made.slice(0, index).filter((one) => `${one.from} ${one.cell}` === `${probe.from} ${probe.cell}`);
    const spot = along(along(probe.from, stepOf(probe), 0.8), [1, 0], 0.3 * repeats.length);
    return label(spot, `${index + 1}${SIGNS[probe.result]}`, `probe ${probe.result}`, probe.cell);
  });
}

/** All of one check so far. */
export function allMarks(moment: Moment, size: [number, number]): TemplateResult[] {
  const { lesson, finished } = moment;
  return [
    shade([moment]),
    ...(finished ? lesson.spared.map((cell) => square(cell, "spared")) : []),
    ...(lesson.kind === "star" && !lesson.unchecked ? compass(moment, size) : []),
    ...currentProbe(moment),
    ...checkedGem(lesson.cell),
    ...numbers(moment),
  ];
}

/** Two sets of numbers would collide on one board, so two checks show only their present probes. */
export function boardMarks(lessons: Lesson[], step: number, size: [number, number]): TemplateResult[] {
  const moments = lessons.map((lesson) => momentOf(lesson, step));
  const [first, second] = moments;
  if (!first) return [];
  if (first.lesson.unchecked) return checkedGem(first.lesson.cell);
  if (!second) return allMarks(first, size);
  const present = moments.flatMap((moment) => (moment.current ? numbers(moment).slice(-1) : []));
  return [shade(moments), ...moments.flatMap(currentProbe), ...checkedGem(first.lesson.cell), ...present];
}
