// Two small boards: the last move under star, and under cross. Each can be played through.
import type { Trace } from "#core";
import { mountBoard } from "../board";
import { square } from "../board/shapes";
import { button, element, onClicks, write } from "../dom";
import { words } from "../language";
import { memo } from "../memo";
import { Picture } from "../table/picture";
import { ask, factsOf } from "../table/position";
import type { Message, Words } from "../words";
import type { Panel } from "./panel";
import { speed } from "./speed";

function summaryOf({ steps, isRefused }: Trace): Message {
  const links = steps.filter(({ chain }) => chain > 0);
  const sum = (part: "gems" | "score"): number => links.reduce((total, link) => total + link[part], 0);
  return (words) => words.trial(isRefused, links[0]?.gems ?? 0, links.length, sum("gems"), sum("score"));
}

/** Wires one small board, and gives the call that shows a trace on it. */
function smallBoard(rule: "star" | "cross"): (trace: Trace, words: Words) => void {
  const board = mountBoard(element(`${rule}-trial`), (canvas) => new Picture(canvas, speed, tell));
  const picture: Picture = board.scene;
  board.canvas.setAttribute("role", "img");
  let trace: Trace | undefined;
  /** The stop on show once nothing moves, and the stop that the animation began at. */
  let [place, start] = [0, 0];

  function tell(): void {
    if (!trace) return;
    const seen = picture.scored === undefined ? place : start + picture.scored;
    const isOpening = place === 0 && picture.scored === undefined;
    board.mark(...(isOpening ? (trace.swap ?? []) : []).map((cell) => square(cell, "swapped")));
    write(element(`${rule}-place`), trace.steps.length > 0 ? `${seen} / ${trace.steps.length}` : "");
  }

  function go(to: number, animate?: () => void): void {
    const stop = trace?.stops[to];
    if (!trace || !stop) return;
    const focused = document.activeElement;
    [start, place] = [to === place + 1 ? place : 0, to];
    picture.skip();
    picture.show(stop, "matches");
    animate?.();
    board.repaint();
    tell();
    button(`${rule}-back`).disabled = place === 0;
    button(`${rule}-forward`).disabled = place === trace.steps.length;
    if (focused?.matches(`[data-heir=${rule}-watch]:disabled`)) button(`${rule}-watch`).focus();
  }

  function watch(): void {
    if (!trace) return;
    const { before, swap, isRefused, stops, steps } = trace;
    go(steps.length, () => {
      start = 0;
      if (swap && !(isRefused && steps.length > 0)) picture.play(before, ["swap", ...swap]);
      else picture.play(stops[0] ?? before, ["resolve"]);
    });
  }

  onClicks({
    [`${rule}-back`]: () => go(place - 1),
    [`${rule}-forward`]: () => go(place + 1, () => picture.play(trace?.stops[start] ?? "", ["step"])),
    [`${rule}-watch`]: watch,
  });

  return (next, words) => {
    const isNew = next.stops[0] !== trace?.stops[0];
    trace = next;
    if (isNew) go(0);
    else board.repaint();
    write(element(`${rule}-summary`), summaryOf(next)(words));
    board.canvas.setAttribute("aria-label", words.underRule(words[rule]));
    button(`${rule}-watch`).setAttribute("aria-label", words.watchUnder(words[rule]));
  };
}

export const trialsPanel: Panel = () => {
  const boards = { star: smallBoard("star"), cross: smallBoard("cross") };
  const show = memo((position: string, words: Words) => {
    for (const rule of ["star", "cross"] as const) {
      const trace = ask(position, (now) => now.trial(rule));
      if (!trace) continue;
      write(element("trials-title"), trace.swap ? words.lastSwap : words.lastResolve);
      boards[rule](trace, words);
    }
  });

  return ({ position, tool }) => {
    const { hasOrigin, switch: rules } = factsOf(position);
    const isWanted = tool === "swap" && hasOrigin && rules.choice !== "puyo";
    element("trials").hidden = !isWanted;
    if (isWanted) show(position, words);
  };
};
