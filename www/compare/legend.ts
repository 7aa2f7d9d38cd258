// What the marks on the board come to, and each rule in a sentence.
import type { Split } from "#core";
import { canvas, element, write } from "../dom";
import { words } from "../language";
import { ask, factsOf } from "../table/position";
import type { State } from "../table/state";
import { still } from "../table/still";
import type { Panel } from "./panel";

const DIAGRAMS = { star: "board=..R/.R./R..&rule=star", cross: "board=.../GG./.GG&rule=cross" };
const DIAGRAM_CELL = 80;

function counted({ position, picked, pointed }: State): [keyof typeof words.legend, Split] {
  const { phase, cells, swaps } = factsOf(position);
  const preview = (picked || pointed) && ask(position, (now) => now.preview(picked, pointed));
  if (preview && (picked || preview.swaps.length > 0))
    return [preview.swaps.length === 1 ? "swap" : "gem", preview.cells];
  return phase === "still" ? ["swaps", swaps] : ["cells", cells];
}

export const legendPanel: Panel = () => {
  for (const [name, link] of Object.entries(DIAGRAMS)) still(link, "matches", DIAGRAM_CELL, canvas(`${name}-diagram`));

  return (state) => {
    const { choice, lineSize, diagonals, groupSize } = factsOf(state.position).switch;
    const [subject, split] = counted(state);
    const isPreview = subject === "swap" || subject === "gem";
    element("legend").dataset.subject = subject;
    write(element("legend-title"), words.legend[subject]);
    for (const [part, id] of [
      ["star", "star-only"],
      ["cross", "cross-only"],
      ["both", "shared"],
    ] as const) {
      write(element(id), String(split[part]));
      element(id).parentElement?.classList.toggle(
        "unlit",
        !isPreview && ![part, choice].includes("both") && part !== choice,
      );
    }
    write(element("star-sentence"), words.starSentence(lineSize, diagonals));
    write(element("cross-sentence"), words.crossSentence(groupSize));
  };
};
