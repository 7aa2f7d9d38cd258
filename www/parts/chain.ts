// A Puyo chain, link by link, with a way forward and back through it.
import type { Stride, Trace } from "#core";
import { html, write } from "../dom";
import { memo } from "../memo";
import { play } from "../table/actions";
import { ask, factsOf } from "../table/position";
import { type Action, moved } from "../table/state";
import type { Phrase, Words } from "../words";
import { iconButton, word } from "./controls";
import type { Part, Render } from "./part";

const COLUMNS: Phrase[] = ["linkColumn", "gems", "bonusColumn", "score", "sentColumn"];

const chainOf = memo((position: string): Trace => ask(position, (now) => now.cascade()));

const stepBack: Action = (state) => {
  const { stops, place = 0 } = chainOf(state.position);
  return moved(state, stops[place - 1] ?? state.position);
};

function underPuyo(render: (chain: Trace, words: Words) => void): Render {
  const show = memo(render);
  return ({ position }, words) => factsOf(position).switch.choice === "puyo" && show(chainOf(position), words);
}

export const chainBarPart: Part = (host, { table }) => {
  const back = iconButton("link-back", "back", "linkBack", () => table.act(stepBack));
  const forward = iconButton("link-forward", "forward", "linkForward", () => table.act(play(["step"])));
  const total = html("b", { id: "chain-total" });
  host.append(back, forward, total);

  return underPuyo(({ steps, place = 0 }, words) => {
    back.disabled = place === 0;
    forward.disabled = place === steps.length;
    const sum = (part: (step: Stride) => number): number => steps.reduce((all, step) => all + part(step), 0);
    const [score, sent] = [sum((step) => step.score), sum((step) => step.puyo?.nuisance ?? 0)];
    const [links, isAllClear] = [steps.filter((step) => step.puyo).length, steps.some((step) => step.allClear)];
    write(total, words.chainTotal(links, score, sent, isAllClear));
  });
};

export const chainTablePart: Part = (host) => {
  const body = html("tbody");
  const titles = COLUMNS.map((name) => html("th", { scope: "col", "data-word": name }));
  const links = html("table", { id: "links" }, html("thead", {}, html("tr", {}, ...titles)), body);
  host.append(links, word("puyoNote", "small"));

  return underPuyo(({ steps, place = 0 }) => {
    const rows = steps.flatMap(({ chain, gems, score, puyo }, index) => {
      if (!puyo) return [];
      const bonus = `${puyo.chainPower} + ${puyo.colorBonus} + ${puyo.groupBonus}`;
      const cells = [gems, bonus, score.toLocaleString("en"), puyo.nuisance].map((value) => html("td", {}, value));
      return html("tr", { "aria-current": index === place - 1 }, html("th", { scope: "row" }, chain), ...cells);
    });
    body.replaceChildren(...rows);
    links.hidden = rows.length === 0;
  });
};
