import "./dispose";
import { readAddress } from "./address";
import { connectLegend } from "./compare/legend";
import { openLink, writeLink } from "./compare/link";
import { followPointer } from "./compare/pointer";
import { connectSettings } from "./compare/settings";
import { connectActions, swapTool } from "./compare/swap";
import { Table } from "./compare/table";
import { element } from "./dom";
import { loadEngine } from "./engine";
import { nameOf, onChoice, showRule } from "./rule-switch";
import { show } from "./surface";
import { notify } from "./voice";
import { messageOf, showWords } from "./words";

function start(): void {
  const table = new Table();
  const tool = swapTool(table);
  followPointer(table, () => tool);
  connectActions(table);
  connectLegend(table);
  connectSettings(table);
  table.onChange(() => showRule(table.game.rule));
  table.onRest(() => writeLink(table));
  onChoice((choice) => {
    table.setRule(nameOf(choice, table.pair));
    table.changed();
  });
  addEventListener("hashchange", (event) => {
    openLink(table, readAddress(event.newURL));
    table.changed();
  });

  element("app").hidden = false;
  openLink(table, readAddress());
  table.game.clearHistory();
  show(table);
  table.changed(undefined, table.isDead() ? undefined : (words) => words.howToSwap);
}

showWords();
loadEngine().then(start, (error: unknown) => notify(messageOf(error)));
