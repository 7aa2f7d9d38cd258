// A Puyo chain, link by link, with a way forward and back through it.
import type { Stride, Trace } from "#core";
import { button, element, find, html, onClicks, write } from "../dom";
import { words } from "../language";
import { memo } from "../memo";
import { play } from "../table/actions";
import { ask, factsOf } from "../table/position";
import { type Action, moved } from "../table/state";
import type { Words } from "../words";
import type { Panel } from "./panel";

const chainOf = memo((position: string): Trace => ask(position, (now) => now.cascade()));

const back: Action = (state) => {
  const { stops, place = 0 } = chainOf(state.position);
  return moved(state, stops[place - 1] ?? state.position);
};

const showChain = memo(({ steps, place = 0 }: Trace, words: Words) => {
  button("link-back").disabled = place === 0;
  button("link-forward").disabled = place === steps.length;
  const rows = steps.flatMap(({ chain, gems, score, puyo }, index) => {
    if (!puyo) return [];
    const bonus = `${puyo.chainPower} + ${puyo.colorBonus} + ${puyo.groupBonus}`;
    const cells = [gems, bonus, score.toLocaleString("en"), puyo.nuisance].map((value) => html("td", {}, value));
    return html("tr", { "aria-current": index === place - 1 }, html("th", { scope: "row" }, chain), ...cells);
  });
  find("#links tbody", HTMLElement).replaceChildren(...rows);
  element("links").hidden = rows.length === 0;
  const sum = (part: (step: Stride) => number): number => steps.reduce((total, step) => total + part(step), 0);
  const [score, sent] = [sum((step) => step.score), sum((step) => step.puyo?.nuisance ?? 0)];
  write(
    element("chain-total"),
    words.chainTotal(
      rows.length,
      score,
      sent,
      steps.some((step) => step.allClear),
    ),
  );
});

export const chainPanel: Panel = ({ table }) => {
  onClicks({ "link-back": () => table.act(back), "link-forward": () => table.act(play(["step"])) });
  return ({ position }) => factsOf(position).switch.choice === "puyo" && showChain(chainOf(position), words);
};
