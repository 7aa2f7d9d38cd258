// The Paint tool's brushes.
import { html } from "../dom";
import { BRUSHES, calmed } from "../table/state";
import { still } from "../table/still";
import type { Part } from "./part";

const SWATCH = 120;

export const palettePart: Part = (host, { table }) => {
  host.setAttribute("role", "radiogroup");
  host.dataset.label = "brush";
  const radios = BRUSHES.map((brush) => {
    const radio = html("input", { type: "radio", name: "brush", value: brush });
    radio.addEventListener("change", () =>
      table.act((state) => calmed(state, { brush, news: (words) => words.brushIs(words.pieces[brush]) })),
    );
    host.append(html("label", {}, radio));
    return { brush, radio };
  });

  return (state, words) => {
    if (state.tool !== "paint") return;
    for (const { brush, radio } of radios) {
      // Drawn when first seen, since most boards are never painted.
      if (!radio.previousSibling) radio.before(still(`board=${encodeURIComponent(brush)}`, "pieces", SWATCH));
      Object.assign(radio, { checked: brush === state.brush, title: words.pieces[brush] });
      radio.setAttribute("aria-label", radio.title);
    }
  };
};
