// Boards that each teach one thing.
import { type Cell, Position } from "#core";
import type { Words } from "../../i18n";
import { button, html, type Markup } from "../../ui/controls";
import { begun } from "./actions";
import type { View } from "./parts";
import { factsOf } from "./position";
import { action } from "./state";

type Name = keyof Words["tools"]["examples"];

/** The board, the cell worth explaining (a chain has none: it is for resolving), and the rule to see it under. */
const EXAMPLES: Record<Name, [text: string, cell: Cell | undefined, rule: string]> = {
  crossing: ["YOYBG/BRPRP/OBRPB/PRGRG/OGBOB", [2, 2], "both"],
  bent: ["YROYR/RGPOY/YGGRB/RYGPR/ORPBO", [2, 1], "both"],
  diagonal: ["GRGYO/OYOBG/PGBYP/YBROG/OYOGP", [2, 2], "both"],
  square: ["BGBPR/GYYRO/RYYPG/GBROB/ORPBR", [2, 2], "both"],
  twoPlusTwo: ["PGBGY/OPRPB/PGRRG/BPBYP/GOYPO", [2, 2], "both"],
  pair: ["YPYPY/GOOGP/YBPBG/GPBYP", [1, 1], "cross"],
  diverging: ["YGRBG/GYYYY/RRBGB/GYGRB/BYRGR", undefined, "both"],
  stairs: ["......../.GBYPOC./.RGBYPOC/.RGBYPOC/RRGBYPOC", undefined, "cross"],
  puyo: [`${"....../".repeat(8)}....@./.GBYP@/.RGBYP/.RGBYP/RRGBYP`, undefined, "puyo"],
};

export const openExample = action((state, name: Name) => {
  const [text, cell, rule] = EXAMPLES[name];
  const { position } = Position.open(`board=${text}&rule=${rule}&refill=off`);
  const tool = !cell && state.tool === "explain" ? "swap" : state.tool;
  return begun(state, position, (words) => words.tools.examples[name][1], { cell, tool });
});

export function examples(view: View): Markup {
  const [{ tools }, rows] = [view.words, factsOf(view.state.position).rows.join("/")];
  const names = Object.keys(EXAMPLES) as Name[];
  const shown = names.find((name) => EXAMPLES[name][0] === rows);
  return html`<section class="card panel examples">
    <h2>${tools.examplesTitle}</h2>
    <div class="buttons">${names.map((name) => button(tools.examples[name][0], view.opening(openExample(name)), { isPressed: name === shown }))}</div>
    <p>${shown && tools.examples[shown][1]}</p>
  </section>`;
}
