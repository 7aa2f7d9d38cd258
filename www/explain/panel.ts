// The Explain tool's buttons and cards.
import type { Lesson } from "#core";
import { wantsStillness } from "../board/surface";
import type { Panel } from "../compare/panel";
import { button, element, html, input, onClicks, write } from "../dom";
import { words } from "../language";
import { memo } from "../memo";
import { explain, seek, toggleRun } from "../table/actions";
import { factsOf, lessonsOf } from "../table/position";
import { still } from "../table/still";
import { whisper } from "../voice";
import type { Words } from "../words";
import { closeUp } from "./close-up";
import { lane } from "./lane";
import { SIGNS } from "./marks";
import { lastStepOf, momentOf, sentenceOf, titleOf } from "./telling";

/** In smaller cells the numbers crowd each other, and need a close-up. */
const READABLE_CELL = 32;
const CLOSE_UP_CELL = 96;

const pictureOf = memo((position: string) => still(position, "pieces", CLOSE_UP_CELL));

const showKey = memo((words: Words) => {
  const item = (kind: string, sign: string, name: string): HTMLElement =>
    html("li", {}, html("span", { class: `chip ${kind}`, "aria-hidden": true }, sign), name);
  const results = (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).map((kind) =>
    item(kind, SIGNS[kind], words.results[kind]),
  );
  element("probe-key").replaceChildren(...results, item("spared", "", words.spared));
});

const showLessons = memo((position: string, lessons: Lesson[], step: number, isSmall: boolean, words: Words) => {
  const { width, height } = factsOf(position);
  const moments = lessons.map((lesson) => momentOf(lesson, step));
  const arePair = lessons.length > 1 && !lessons[0]?.unchecked;
  const cards = moments.map((moment) =>
    lane(moment, arePair || isSmall ? closeUp(moment, lessons, pictureOf(position), [width, height]) : undefined),
  );
  element("lanes").replaceChildren(...cards);

  // One check's sentence is the status. Two stand by the board, where the cards are out of view.
  const told = arePair ? moments : [];
  const lines = told.map((moment) =>
    html("p", {}, html("i", { class: `mark ${moment.lesson.kind}` }), sentenceOf(moment)(words)),
  );
  element("telling").replaceChildren(...lines);
  const going = told.filter(({ lesson }) => step <= lastStepOf([lesson]));
  if (arePair) whisper(() => going.map((now) => `${titleOf(now.lesson)(words)}: ${sentenceOf(now)(words)}`).join(" "));
});

export const explainPanel: Panel = ({ table, cellSize }) => {
  onClicks({
    back: () => table.act(seek(table.state.probe - 1)),
    forward: () => table.act(seek(table.state.probe + 1)),
    autoplay: () => table.act(toggleRun),
  });
  input("position").addEventListener("input", () => table.act(seek(input("position").valueAsNumber)));
  input("forget").addEventListener("change", () => {
    table.act((state) => explain(state.cell, !wantsStillness())({ ...state, forgets: !state.forgets }));
    element("tray").scrollIntoView({ block: "nearest" });
  });

  return ({ tool, position, cell, forgets, probe, isRunning }) => {
    if (tool !== "explain") return;
    const lessons = lessonsOf(position, cell, forgets);
    const last = lastStepOf(lessons);
    showKey(words);
    showLessons(position, lessons, probe, cellSize() < READABLE_CELL, words);
    Object.assign(input("position"), { max: last, value: probe, disabled: last === 0 });
    Object.assign(input("forget"), { checked: forgets, disabled: lessons.every(({ kind }) => kind === "star") });
    button("back").disabled = probe === 0;
    button("forward").disabled = probe === last;
    button("autoplay").disabled = last === 0;
    write(button("autoplay"), isRunning ? words.pause : words.autoplay);
  };
};
