// The Explain tool's buttons, and a card for each rule: its verdict, a close-up, its working state and its pseudocode.
import type { Lesson } from "#core";
import { memo } from "../../../app/memo";
import type { Words } from "../../../i18n";
import { button, cached, html, type Markup, mark, PRIMARY, range } from "../../../ui/controls";
import type { GameView } from "../../../ui/game-view";
import { drawnPosition } from "../../../ui/picture";
import { seek, toggleRun } from "../actions";
import { factsOf, lastStepOf, lessonsIn } from "../position";
import type { State } from "../state";
import { allMarks, boardMarks, DIRECTIONS, SIGNS } from "./marks";
import { arePair, gemName, type Moment, momentOf, sentenceOf, titleOf } from "./moment";

/** In smaller cells the numbers crowd each other, and need a close-up. */
const READABLE_CELL = 32;
const CLOSE_UP = { cell: 96, fewestCells: 5 };

/** The lines of the pseudocode in the catalogue. */
const CODE_LINES = {
  star: { start: 1, different: 3, seen: 3, same: 4, remove: 5, keep: 6 },
  cross: { start: 0, different: 4, seen: 5, same: 6, remove: 7, keep: 8 },
};

export function probes({ state }: GameView<State>): Markup {
  const { width, height } = factsOf(state.position);
  return state.tool === "explain" && boardMarks(lessonsIn(state), state.probe, [width, height]);
}

export function transport({ state, words: { tools, pause }, send, sending }: GameView<State>): Markup {
  const [last, { probe }] = [lastStepOf(lessonsIn(state)), state];
  return html`<div class="buttons transport">
    ${button(tools.back, sending(probe > 0 && seek(probe - 1)), { icon: "left" })}
    ${button(state.transient.isRunning ? pause : tools.run, sending(last > 0 && toggleRun), PRIMARY)}
    ${button(tools.forward, sending(probe < last && seek(probe + 1)), { icon: "right" })}
    ${range(tools.position, probe, [0, last, 1], (to) => send(seek(to)))}
  </div>`;
}

/** One check's sentence is the status. Two stand by the board, where the cards are out of view. */
export function sentences({ state, words }: GameView<State>): Markup {
  const lessons = lessonsIn(state);
  const sentence = (lesson: Lesson): Markup =>
    html`<p>${mark(lesson.kind)}${sentenceOf(momentOf(lesson, state.probe))(words)}</p>`;
  return arePair(lessons) && html`<div class="sentences">${lessons.map(sentence)}</div>`;
}

const pictureOf = memo((position: string) => drawnPosition(position, "pieces", CLOSE_UP.cell));

/** The square of cells that holds all that the lessons reach, so that their close-ups line up. */
function closeUp(moment: Moment, lessons: Lesson[], position: string): Markup {
  const { width, height } = factsOf(position);
  const cells = lessons.flatMap(({ cell, probes, spared }) => [cell, ...spared, ...probes.map((probe) => probe.cell)]);
  const span = (axis: 0 | 1): [number, number] => {
    const places = cells.map((cell) => cell[axis]);
    return [Math.min(...places), Math.max(...places) - Math.min(...places) + 1];
  };
  const fit = ([first, length]: [number, number], room: number): [number, number] => {
    const shown = Math.min(Math.max(span(0)[1], span(1)[1], CLOSE_UP.fewestCells), room);
    return [Math.max(0, Math.min(first - ((shown - length) >> 1), room - shown)), shown];
  };
  const [[top, rows], [left, cols], { cell }] = [fit(span(0), height), fit(span(1), width), CLOSE_UP];
  const area = [left, top, cols, rows].join(" ");
  const crop = (): Markup => {
    const canvas = Object.assign(document.createElement("canvas"), { width: cols * cell, height: rows * cell });
    canvas.getContext("2d")?.drawImage(pictureOf(position), -left * cell, -top * cell);
    return canvas;
  };
  return html`<div class="close-up" aria-hidden="true">${cached(position + area, crop)}
    <svg class="probes" viewBox=${area} .style=${`--cell:calc(var(--close-up)/${cols})`}>${allMarks(moment, [width, height])}</svg>
  </div>`;
}

function workingState({ lesson, made, working, finished }: Moment, { tools }: Words): Markup {
  const fact = (name: string, values: string[]): Markup =>
    html`<dt>${name}</dt><dd>${values.map((value) => html`<span class="chip">${value}</span>`)}</dd>`;
  const names = working.listed.map(gemName);
  const lit = finished && !lesson.removable ? undefined : made.at(-1)?.direction;
  if (lesson.kind === "cross") {
    return html`<dl>
      ${fact(tools.count, [tools.besidesX(working.count, lesson.goal)])}
      ${fact(tools.taken, names.slice(0, working.taken).slice(-1))}
      ${fact(tools.workList, names.slice(working.taken))}${fact(tools.seen, lesson.forgetful ? [] : names)}
    </dl>`;
  }
  const directions = lesson.directions.map(([direction]) => {
    const { letter, arrow } = DIRECTIONS[direction];
    const count = made.filter((probe) => probe.direction === direction).at(-1)?.count;
    // U+FE0E asks for the arrow as text, not as an emoji.
    return html`<li class="chip" aria-current=${direction === lit}>${letter}${arrow}&#xFE0E; <b>${count ?? "–"}</b></li>`;
  });
  return html`<dl>${fact(tools.count, [`${working.count} / ${lesson.goal}`])}</dl><ul class="row directions">${directions}</ul>`;
}

function pseudocode({ lesson, current, finished }: Moment, { tools }: Words): Markup {
  const { kind, goal, forgetful, removable, unchecked } = lesson;
  const running = CODE_LINES[kind][finished ? (removable ? "remove" : "keep") : (current?.result ?? "start")];
  const line = (text: string, index: number): Markup =>
    html`<li aria-current=${index === running && !unchecked} .style=${`--indent:${text.search(/\S/)}`}>
      ${forgetful && index === CODE_LINES.cross.seen ? html`<del>${text}</del>` : text}
    </li>`;
  return html`<ol class="code">${tools[`${kind}Code`](goal).map(line)}</ol>`;
}

export function cards({ state, words, mainBoard: { cellSize } }: GameView<State>): Markup {
  const lessons = lessonsIn(state);
  const isEnlarged = arePair(lessons) || cellSize < READABLE_CELL;
  const card = (lesson: Lesson): Markup => {
    const moment = momentOf(lesson, state.probe);
    const verdict = words.tools.verdict(moment.finished ? lesson.removable : undefined, moment.made.length);
    return html`<section class="card panel lesson ${lesson.forgetful ? "bugged" : ""}" data-rule=${lesson.kind}>
      <div class="row title">
        <b>${mark(lesson.kind)}${titleOf(lesson, words)}</b><p class="verdict ${moment.finished ? "final" : ""}">${verdict}</p>
      </div>
      ${isEnlarged && closeUp(moment, lessons, state.position)}
      <p class="sentence">${sentenceOf(moment)(words)}</p>
      <div class="state">${workingState(moment, words)}</div>
      ${pseudocode(moment, words)}
    </section>`;
  };
  const key = Object.entries(words.tools.results).map(
    ([kind, name]) =>
      html`<li><span class="chip ${kind}" aria-hidden="true">${SIGNS[kind as keyof typeof SIGNS]}</span>${name}</li>`,
  );
  return html`<div class="lessons">${lessons.map(card)}</div><ul class="row probe-key">${key}</ul>`;
}
