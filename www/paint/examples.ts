// Boards that each teach one thing.
import { Board, type Cell } from "#core";
import type { Table } from "../compare/table";
import { element, html } from "../dom";
import { type Words, words } from "../words";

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

export function connectExamples(table: Table, focus: (cell: Cell | undefined) => void): void {
  const buttons = (Object.keys(EXAMPLES) as Name[]).map((name) => {
    const [text, cell, rule] = EXAMPLES[name];
    const button = html("button", { type: "button" });
    button.addEventListener("click", () => {
      using board = Board.parse(text);
      table.setRule("both");
      table.setRule(rule);
      table.game.refill = false;
      table.load(board);
      focus(cell);
      table.changed((words) => words.examples[name][1]);
      element("rules").scrollIntoView({ block: "nearest" });
    });
    return { name, text, button };
  });
  element("examples").append(...buttons.map(({ button }) => button));

  table.onRest((board) => {
    const shown = buttons.find(({ text }) => text === board.rows().join("/"));
    for (const { name, button } of buttons) {
      button.textContent = words.examples[name][0];
      button.setAttribute("aria-pressed", String(name === shown?.name));
    }
    element("example-lesson").textContent = shown ? words.examples[shown.name][1] : "";
  });
}
