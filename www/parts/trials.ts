// Two small boards: the last move under star, and under cross. Each can be played through.
import type { Trace } from "#core";
import { mountBoard } from "../board";
import { square } from "../board/shapes";
import { html, write } from "../dom";
import { memo } from "../memo";
import { Picture } from "../table/picture";
import { ask, factsOf } from "../table/position";
import type { Message, Words } from "../words";
import { iconButton, mark, textButton, word } from "./controls";
import type { Bench, Part } from "./part";

function summaryOf({ steps, isRefused }: Trace): Message {
  const links = steps.filter(({ chain }) => chain > 0);
  const sum = (part: "gems" | "score"): number => links.reduce((total, link) => total + link[part], 0);
  return (words) => words.trial(isRefused, links[0]?.gems ?? 0, links.length, sum("gems"), sum("score"));
}

/** Adds one small board to `host`, and gives the call that shows a trace on it. */
function smallBoard(host: HTMLElement, rule: "star" | "cross", bench: Bench): (trace: Trace, words: Words) => void {
  const room = html("div", { id: `${rule}-trial`, class: "board" });
  const [counter, summary] = [html("small", { id: `${rule}-place` }), html("p", { id: `${rule}-summary` })];
  const back = iconButton(`${rule}-back`, "back", `${rule}Back`, () => go(place - 1));
  const forward = iconButton(`${rule}-forward`, "forward", `${rule}Forward`, () =>
    go(place + 1, () => picture.play(trace?.stops[start] ?? "", ["step"])),
  );
  const whole = textButton(`${rule}-watch`, "watchTrial", watch);
  const caption = html("figcaption", {}, mark(rule), word(rule, "b"), counter);
  host.append(html("figure", {}, caption, room, html("div", { class: "buttons" }, back, whole, forward), summary));

  const board = mountBoard(room, (canvas) => new Picture(canvas, bench.speed, tell));
  bench.signal.addEventListener("abort", board.destroy);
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
    write(counter, trace.steps.length > 0 ? `${seen} / ${trace.steps.length}` : "");
  }

  function go(to: number, animate?: () => void): void {
    const stop = trace?.stops[to];
    if (!trace || !stop) return;
    const focused = [back, forward].find((button) => button.matches(":focus"));
    [start, place] = [to === place + 1 ? place : 0, to];
    picture.skip();
    picture.show(stop, "matches");
    animate?.();
    board.repaint();
    tell();
    back.disabled = place === 0;
    forward.disabled = place === trace.steps.length;
    if (focused?.disabled) whole.focus();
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

  return (next, words) => {
    const isNew = next.stops[0] !== trace?.stops[0];
    trace = next;
    if (isNew) go(0);
    else board.repaint();
    write(summary, summaryOf(next)(words));
    board.canvas.setAttribute("aria-label", words.underRule(words[rule]));
    whole.setAttribute("aria-label", words.watchUnder(words[rule]));
  };
}

export const trialsPart: Part = (host, bench) => {
  const title = host.appendChild(html("p", { id: "trials-title", class: "caption" }));
  const boards = { star: smallBoard(host, "star", bench), cross: smallBoard(host, "cross", bench) };
  const remark = host.appendChild(html("p", { class: "caption", "data-word": "bothDiffers" }));
  const show = memo((position: string, words: Words) => {
    for (const rule of ["star", "cross"] as const) {
      const trace = ask(position, (now) => now.trial(rule));
      if (!trace) continue;
      write(title, trace.swap ? words.lastSwap : words.lastResolve);
      boards[rule](trace, words);
    }
  });

  return ({ position, tool }, words) => {
    const { hasOrigin, switch: rules } = factsOf(position);
    const isWanted = tool === "swap" && hasOrigin && rules.choice !== "puyo";
    host.hidden = !isWanted;
    remark.hidden = rules.choice !== "both";
    if (isWanted) show(position, words);
  };
};
