// The Explain tool's buttons and cards.
import type { Lesson } from "#core";
import { html, write } from "../dom";
import { memo } from "../memo";
import { iconButton, mark, textButton } from "../parts/controls";
import type { Part, Render } from "../parts/part";
import { seek, toggleRun } from "../table/actions";
import { factsOf, lessonsOf } from "../table/position";
import type { State } from "../table/state";
import { still } from "../table/still";
import type { Words } from "../words";
import { closeUp } from "./close-up";
import { lane } from "./lane";
import { SIGNS } from "./marks";
import { lastStepOf, momentOf, sentenceOf, titleOf } from "./telling";

/** In smaller cells the numbers crowd each other, and need a close-up. */
const READABLE_CELL = 32;
const CLOSE_UP_CELL = 96;

const arePair = (lessons: Lesson[]): boolean => lessons.length > 1 && !lessons[0]?.unchecked;

const whileExplaining =
  (render: (lessons: Lesson[], state: State, words: Words) => void): Render =>
  (state, words) =>
    state.tool === "explain" && render(lessonsOf(state.position, state.cell, state.forgets), state, words);

export const transportPart: Part = (host, { table }) => {
  const back = iconButton("back", "back", "back", () => table.act(seek(table.state.probe - 1)));
  const forward = iconButton("forward", "forward", "forward", () => table.act(seek(table.state.probe + 1)));
  const run = textButton("autoplay", undefined, () => table.act(toggleRun));
  const slider = html("input", {
    type: "range",
    id: "position",
    min: 0,
    autocomplete: "off",
    "data-label": "position",
  });
  slider.addEventListener("input", () => table.act(seek(slider.valueAsNumber)));
  run.className = "primary";
  back.dataset.heir = forward.dataset.heir = run.id;
  host.append(back, run, forward, slider);

  return whileExplaining((lessons, { probe, isRunning }, words) => {
    const last = lastStepOf(lessons);
    Object.assign(slider, { max: last, value: probe, disabled: last === 0 });
    [back.disabled, forward.disabled, run.disabled] = [probe === 0, probe === last, last === 0];
    write(run, isRunning ? words.pause : words.autoplay);
  });
};

/** One check's sentence is the status. Two stand by the board, where the cards are out of view. */
export const tellingPart: Part = (host, { whisper }) => {
  const show = memo((lessons: Lesson[], step: number, words: Words) => {
    const told = arePair(lessons) ? lessons.map((lesson) => momentOf(lesson, step)) : [];
    host.replaceChildren(...told.map((now) => html("p", {}, mark(now.lesson.kind), sentenceOf(now)(words))));
    const going = told.filter(({ lesson }) => step <= lastStepOf([lesson]));
    if (told.length > 0)
      whisper(() => going.map((now) => `${titleOf(now.lesson)(words)}: ${sentenceOf(now)(words)}`).join(" "));
  });
  return whileExplaining((lessons, { probe }, words) => show(lessons, probe, words));
};

function keyItems(words: Words): HTMLElement[] {
  const item = (kind: string, sign: string, name: string): HTMLElement =>
    html("li", {}, html("span", { class: `chip ${kind}`, "aria-hidden": true }, sign), name);
  const results = (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).map((kind) =>
    item(kind, SIGNS[kind], words.results[kind]),
  );
  return [...results, item("spared", "", words.spared)];
}

export const workingPart: Part = (host, { cellSize }) => {
  const [lanes, key] = [html("div", { id: "lanes" }), html("ul", { id: "probe-key" })];
  host.append(lanes, key);
  const pictureOf = memo((position: string) => still(position, "pieces", CLOSE_UP_CELL));
  const show = memo((position: string, lessons: Lesson[], step: number, isSmall: boolean, words: Words) => {
    const { width, height } = factsOf(position);
    const cards = lessons.map((lesson) => {
      const moment = momentOf(lesson, step);
      const isEnlarged = arePair(lessons) || isSmall;
      return lane(
        moment,
        isEnlarged ? closeUp(moment, lessons, pictureOf(position), [width, height]) : undefined,
        words,
      );
    });
    lanes.replaceChildren(...cards);
    key.replaceChildren(...keyItems(words));
  });
  return whileExplaining((lessons, { position, probe }, words) =>
    show(position, lessons, probe, cellSize() < READABLE_CELL, words),
  );
};
