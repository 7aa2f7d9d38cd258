// One rule's card beside the board: its verdict, a close-up, its working state, its sentence and its pseudocode.
import type { Board, Cell } from "#core";
import { html, svg } from "../dom";
import { words } from "../words";
import { codeLine, gemName, type Lesson, type Moment, workList } from "./lesson";
import { allMarks, DIRECTIONS, directionsOf } from "./marks";

/** The square of cells that holds all that the lessons reach, so that their close-ups line up. */
export function closeUpArea(
  lessons: Lesson[],
  board: Board,
): { top: number; left: number; rows: number; cols: number } {
  const cells = lessons.flatMap(({ cell, probes, spared }) => [cell, ...spared, ...probes.map((probe) => probe.cell)]);
  const span = (axis: 0 | 1): [number, number] => {
    const places = cells.map((cell) => cell[axis]);
    return [Math.min(...places), Math.max(...places) - Math.min(...places) + 1];
  };
  const side = Math.max(span(0)[1], span(1)[1], 5);
  const fit = ([first, length]: [number, number], room: number): [number, number] => {
    const shown = Math.min(side, room);
    return [Math.max(0, Math.min(first - ((shown - length) >> 1), room - shown)), shown];
  };
  const [[top, rows], [left, cols]] = [fit(span(0), board.height), fit(span(1), board.width)];
  return { top, left, rows, cols };
}

export function closeUp(
  moment: Moment,
  picture: HTMLCanvasElement,
  board: Board,
  area: ReturnType<typeof closeUpArea>,
): HTMLElement {
  const { top, left, rows, cols } = area;
  const pixels = picture.width / board.width;
  const crop = html("canvas", { width: cols * pixels, height: rows * pixels });
  crop.getContext("2d")?.drawImage(picture, -left * pixels, -top * pixels);
  const marks = svg(
    "svg",
    { class: "probes", viewBox: `${left} ${top} ${cols} ${rows}` },
    ...allMarks(moment, [board.width, board.height]),
  );
  return html("div", { class: "close-up", "aria-hidden": true }, crop, marks);
}

function facts(entries: [name: string, id: string, values: (string | number)[]][]): HTMLElement {
  const chips = (values: (string | number)[]): HTMLElement[] =>
    values.map((value) => html("span", { class: "chip" }, value));
  const rows = entries.flatMap(([name, id, values]) => [
    html("dt", {}, name),
    html("dd", { "data-fact": id }, ...chips(values)),
  ]);
  return html("dl", {}, ...rows);
}

function starState({ lesson, made, finished }: Moment): HTMLElement[] {
  const lit = finished && !lesson.removable ? undefined : made.at(-1)?.direction;
  const items = directionsOf(lesson.rule).map((direction) => {
    const { letter, arrow } = DIRECTIONS[direction];
    const count = made.filter((probe) => probe.direction === direction).at(-1)?.count;
    // U+FE0E asks for the arrow as text, not as an emoji.
    return html(
      "li",
      { class: "chip", "aria-current": direction === lit },
      `${letter}${arrow}\uFE0E `,
      html("b", {}, count ?? "–"),
    );
  });
  return [
    facts([[words.count, "count", [`${made.at(-1)?.count ?? 1} / ${lesson.size}`]]]),
    html("ul", { class: "directions" }, ...items),
  ];
}

function crossState(moment: Moment): HTMLElement[] {
  const { lesson, made } = moment;
  const { listed, taken } = workList(moment);
  const names = (cells: Cell[]): string[] => cells.map((cell) => gemName(lesson, cell));
  return [
    facts([
      [words.count, "count", [words.besidesX(made.at(-1)?.count ?? 0, lesson.size - 1)]],
      [words.taken, "taken", names(listed.slice(0, taken).slice(-1))],
      [words.workList, "list", names(listed.slice(taken))],
      [words.seen, "seen", lesson.forgetful ? [] : names(listed)],
    ]),
  ];
}

function pseudocode(moment: Moment): HTMLElement {
  const { kind, size, forgetful } = moment.lesson;
  const lines = kind === "star" ? words.starCode(size) : words.crossCode(size - 1);
  const SEEN_LINE = 5;
  const items = lines.map((text, index) => {
    const item = html(
      "li",
      { "aria-current": index === codeLine(moment) },
      forgetful && index === SEEN_LINE ? html("del", {}, text) : text,
    );
    item.style.setProperty("--indent", String(text.search(/\S/)));
    return item;
  });
  return html("ol", { class: "code" }, ...items);
}

export const titleOf = (lesson: Lesson): string => (lesson.forgetful ? words.bugged : words[lesson.kind]);

export function lane(moment: Moment, sentence: string, picture: HTMLElement | undefined): HTMLElement {
  const { lesson, made, finished } = moment;
  const verdict = words.verdict(finished ? lesson.removable : undefined, made.length);
  return html(
    "section",
    { class: `card lane ${lesson.forgetful ? "bugged" : ""}`, "data-rule": lesson.kind },
    html(
      "div",
      { class: "title" },
      html("h2", {}, html("i", { class: `mark ${lesson.kind}` }), titleOf(lesson)),
      html("p", { class: `verdict ${finished ? "final" : ""}` }, verdict),
    ),
    picture ?? html("div"),
    html("p", { class: "sentence" }, sentence),
    html("div", { class: "state" }, ...(lesson.kind === "star" ? starState(moment) : crossState(moment))),
    pseudocode(moment),
  );
}
