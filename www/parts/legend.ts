// What the marks on the board come to.
import type { Split } from "#core";
import { html, write } from "../dom";
import { ask, factsOf } from "../table/position";
import type { State } from "../table/state";
import type { Words } from "../words";
import { mark, word } from "./controls";
import type { Part } from "./part";

const SHARES = [
  ["star", "star", "star-only", "starOnly"],
  ["cross", "cross", "cross-only", "crossOnly"],
  ["both", "star cross", "shared", "shared"],
] as const;

function counted({ position, picked, pointed }: State): [keyof Words["legend"], Split] {
  const { phase, cells, swaps } = factsOf(position);
  const preview = (picked || pointed) && ask(position, (now) => now.preview(picked, pointed));
  if (preview && (picked || preview.swaps.length > 0))
    return [preview.swaps.length === 1 ? "swap" : "gem", preview.cells];
  return phase === "still" ? ["swaps", swaps] : ["cells", cells];
}

export const legendPart: Part = (host) => {
  const title = html("p", { id: "legend-title", class: "caption" });
  const items = SHARES.map(([share, marks, id, name]) => {
    const count = html("b", { id });
    return { share, count, item: html("li", {}, mark(marks), count, " ", word(name)) };
  });
  host.append(title, html("ul", {}, ...items.map(({ item }) => item)));

  return (state, words) => {
    const { choice } = factsOf(state.position).switch;
    const [subject, split] = counted(state);
    const isPreview = subject === "swap" || subject === "gem";
    host.dataset.subject = subject;
    write(title, words.legend[subject]);
    for (const { share, count, item } of items) {
      write(count, String(split[share]));
      item.classList.toggle("unlit", !isPreview && ![share, choice].includes("both") && share !== choice);
    }
  };
};
