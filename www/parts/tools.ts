// The Swap / Explain / Paint switch.
import { html } from "../dom";
import { calmed, TOOLS } from "../table/state";
import { word } from "./controls";
import type { Part } from "./part";

export const toolsPart: Part = (host, { table }) => {
  host.setAttribute("role", "radiogroup");
  host.dataset.label = "tool";
  const radios = TOOLS.map((tool) => {
    const radio = html("input", { type: "radio", name: "tool", value: tool, autocomplete: "off" });
    radio.addEventListener("change", () => table.act((state) => calmed(state, { tool })));
    host.append(html("label", {}, radio, word(tool)));
    return radio;
  });
  return ({ tool }) => {
    for (const radio of radios) radio.checked = radio.value === tool;
  };
};
