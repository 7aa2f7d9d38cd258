// One rule's card beside the board: its verdict, a close-up, its working state, its sentence and its pseudocode.
import { html } from "../dom";
import { mark } from "../parts/controls";
import type { Words } from "../words";
import { DIRECTIONS } from "./marks";
import { gemName, type Moment, sentenceOf, titleOf } from "./telling";

/** The lines of the pseudocode in `words`. */
const CODE_LINES = {
  star: { start: 1, different: 3, seen: 3, same: 4, remove: 5, keep: 6 },
  cross: { start: 0, different: 4, seen: 5, same: 6, remove: 7, keep: 8 },
};

function facts(entries: [name: string, id: string, values: (string | number)[]][]): HTMLElement {
  const chips = (values: (string | number)[]): HTMLElement[] =>
    values.map((value) => html("span", { class: "chip" }, value));
  const rows = entries.flatMap(([name, id, values]) => [
    html("dt", {}, name),
    html("dd", { "data-fact": id }, ...chips(values)),
  ]);
  return html("dl", {}, ...rows);
}

function starState({ lesson, made, working, finished }: Moment, words: Words): HTMLElement[] {
  const lit = finished && !lesson.removable ? undefined : made.at(-1)?.direction;
  const items = lesson.directions.map(([direction]) => {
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
    facts([[words.count, "count", [`${working.count} / ${lesson.goal}`]]]),
    html("ul", { class: "directions" }, ...items),
  ];
}

function crossState({ lesson, working: { count, listed, taken } }: Moment, words: Words): HTMLElement[] {
  const names = listed.map(gemName);
  return [
    facts([
      [words.count, "count", [words.besidesX(count, lesson.goal)]],
      [words.taken, "taken", names.slice(0, taken).slice(-1)],
      [words.workList, "list", names.slice(taken)],
      [words.seen, "seen", lesson.forgetful ? [] : names],
    ]),
  ];
}

function pseudocode({ lesson, current, finished }: Moment, words: Words): HTMLElement {
  const { kind, goal, forgetful, removable, unchecked } = lesson;
  const lines = kind === "star" ? words.starCode(goal) : words.crossCode(goal);
  const running = CODE_LINES[kind][finished ? (removable ? "remove" : "keep") : (current?.result ?? "start")];
  const items = lines.map((text, index) => {
    const item = html(
      "li",
      { "aria-current": index === running && !unchecked },
      forgetful && index === CODE_LINES.cross.seen ? html("del", {}, text) : text,
    );
    item.style.setProperty("--indent", String(text.search(/\S/)));
    return item;
  });
  return html("ol", { class: "code" }, ...items);
}

export function lane(moment: Moment, picture: HTMLElement | undefined, words: Words): HTMLElement {
  const { lesson, made, finished } = moment;
  const verdict = words.verdict(finished ? lesson.removable : undefined, made.length);
  return html(
    "section",
    { class: `card lane ${lesson.forgetful ? "bugged" : ""}`, "data-rule": lesson.kind },
    html(
      "div",
      { class: "title" },
      html("b", { class: "name" }, mark(lesson.kind), titleOf(lesson)(words)),
      html("p", { class: `verdict ${finished ? "final" : ""}` }, verdict),
    ),
    picture ?? html("div"),
    html("p", { class: "sentence" }, sentenceOf(moment)(words)),
    html("div", { class: "state" }, ...(lesson.kind === "star" ? starState(moment, words) : crossState(moment, words))),
    pseudocode(moment, words),
  );
}
