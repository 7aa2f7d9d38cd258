// Boards that each teach one thing.
import { type Cell, Position } from "#core";
import type { Panel } from "../compare/panel";
import { element, html, write } from "../dom";
import { words } from "../language";
import { factsOf } from "../table/position";
import { type Action, moved } from "../table/state";
import type { Words } from "../words";

type Name = keyof Words["examples"];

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

const open =
  (name: Name): Action =>
  (state) => {
    const [text, cell, rule] = EXAMPLES[name];
    const { position } = Position.open(`board=${text}&rule=${rule}&refill=off`);
    const tool = !cell && state.tool === "explain" ? "swap" : state.tool;
    return moved(state, position, { cell, tool, draft: undefined, news: (words) => words.examples[name][1] });
  };

export const examplesPanel: Panel = ({ table }) => {
  const buttons = (Object.keys(EXAMPLES) as Name[]).map((name) => {
    const button = html("button", { type: "button" });
    button.addEventListener("click", () => {
      table.act(open(name));
      element("rules").scrollIntoView({ block: "nearest" });
    });
    return { name, button };
  });
  element("examples").append(...buttons.map(({ button }) => button));

  return ({ position }) => {
    const rows = factsOf(position).rows.join("/");
    const shown = buttons.find(({ name }) => EXAMPLES[name][0] === rows)?.name;
    for (const { name, button } of buttons) {
      write(button, words.examples[name][0]);
      button.setAttribute("aria-pressed", String(name === shown));
    }
    write(element("example-lesson"), shown ? words.examples[shown][1] : "");
  };
};
