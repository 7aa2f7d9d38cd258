// The comparison: one board, and the Swap, Explain and Paint tools.
import type { Cell } from "#core";
import { element, find, showPartsFor } from "../dom";
import { Explainer } from "../explain";
import { paintTool } from "../paint/brush";
import { connectExamples } from "../paint/examples";
import { connectTextBox } from "../paint/text-box";
import { nameOf, showRule } from "../rule-switch";
import { connectStatistics } from "../statistics";
import { show } from "../surface";
import type { View } from "../view";
import type { Message } from "../words";
import { connectChain } from "./chain";
import { followKeyboard } from "./keyboard";
import { connectLegend } from "./legend";
import { openLink, writeLink } from "./link";
import { followPointer, type Tool } from "./pointer";
import { connectSettings } from "./settings";
import { connectActions, swapTool } from "./swap";
import { Table } from "./table";

export interface Comparison extends View {
  /** Takes up Explain on this cell, at the next `enter`. */
  aimAt(cell: Cell | undefined): void;
}

export function comparison(): Comparison {
  const table = new Table();
  const chosen = (): string => find("input[name=tool]:checked", HTMLInputElement).value;
  const explainer = new Explainer(table, () => chosen() === "explain");
  const tools: Record<string, Tool> = { swap: swapTool(table), explain: explainer, paint: paintTool(table) };
  const tool = (): Tool | undefined => tools[document.body.dataset.mode ?? ""];
  let opened = false;

  function takeUpTool(news?: Message): void {
    showPartsFor(chosen());
    show(table);
    table.changed(news, chosen() === "swap" && table.isDead() ? undefined : tool()?.advice);
  }

  followPointer(table, tool);
  followKeyboard(table, tool);
  connectActions(table);
  connectLegend(table);
  connectChain(table);
  connectStatistics(table);
  connectSettings(table, () => chosen() === "paint");
  connectTextBox(table, () => tool() !== undefined);
  connectExamples(table, (cell) => {
    if (cell) explainer.focus(cell);
    else if (chosen() === "explain") find("input[value=swap]", HTMLInputElement).click();
  });
  table.onChange(() => showRule(table.game.rule));
  table.onRest((board) => writeLink(table, board));
  element("tools").addEventListener("change", () => {
    takeUpTool();
    if (chosen() === "paint") element("palette").scrollIntoView({ block: "nearest" });
  });

  return {
    enter(address) {
      const news = address || !opened ? openLink(table, address ?? new Map()) : undefined;
      if (!opened) table.game.clearHistory();
      opened = true;
      takeUpTool(news);
    },
    aimAt(cell) {
      find("input[value=explain]", HTMLInputElement).checked = true;
      explainer.focus(cell);
    },
    leave: () => explainer.pause(),
    choose(choice) {
      table.setRule(nameOf(choice, table.pair));
      table.changed();
    },
    refresh: () => table.refresh(),
  };
}
