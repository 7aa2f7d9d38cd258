// The Paint tool's brushes.
import type { Panel } from "../compare/panel";
import { element, html } from "../dom";
import { words } from "../language";
import { BRUSHES, calmed } from "../table/state";
import { still } from "../table/still";

const SWATCH = 120;

export const palettePanel: Panel = ({ table }) => {
  const radios = BRUSHES.map((brush) => {
    const radio = html("input", { type: "radio", name: "brush", value: brush });
    radio.addEventListener("change", () =>
      table.act((state) => calmed(state, { brush, news: (words) => words.brushIs(words.pieces[brush]) })),
    );
    element("palette").append(html("label", {}, still(`board=${encodeURIComponent(brush)}`, "pieces", SWATCH), radio));
    return { brush, radio };
  });

  return (state) => {
    for (const { brush, radio } of radios) {
      Object.assign(radio, { checked: brush === state.brush, title: words.pieces[brush] });
      radio.setAttribute("aria-label", radio.title);
    }
  };
};
