// Before any move: what each rule would make of the board as it stands.
import { element, find, html } from "../dom";
import { words } from "../language";
import { memo } from "../memo";
import { ask, factsOf } from "../table/position";
import type { Words } from "../words";
import type { Panel } from "./panel";

const showOutcomes = memo((position: string, words: Words) => {
  const rows = ask(position, (now) => now.outcomes()).map(({ choice, chains, gems }) => {
    const cells = [html("th", { scope: "row" }, words[choice]), html("td", {}, chains), html("td", {}, gems)];
    return html("tr", { "aria-current": choice === factsOf(position).switch.choice }, ...cells);
  });
  find("#outcomes tbody", HTMLElement).replaceChildren(...rows);
});

export const outcomesPanel: Panel =
  () =>
  ({ position, tool }) => {
    const { hasOrigin, cells } = factsOf(position);
    const isWanted = tool === "swap" && !hasOrigin && cells.star + cells.cross + cells.both > 0;
    element("outcomes").hidden = !isWanted;
    if (isWanted) showOutcomes(position, words);
  };
