// The tools, and the buttons under the board.
import { button, element, find, onClicks } from "../dom";
import { deal, hint, play } from "../table/actions";
import { factsOf } from "../table/position";
import { calmed, redo, TOOLS, undo } from "../table/state";
import type { Panel } from "./panel";

export const buttonsPanel: Panel = ({ table }) => {
  onClicks({
    deal: () => table.act(deal),
    undo: () => table.act(undo),
    redo: () => table.act(redo),
    hint: () => table.act(hint),
    step: () => table.act(play(["step"])),
    resolve: () => table.act(play(["resolve"])),
    shuffle: () => table.act(play(["shuffle"])),
    "to-game": () => button("to-play").click(),
  });
  const radios = TOOLS.map((tool) => {
    const radio = find(`#tools [value=${tool}]`, HTMLInputElement);
    radio.addEventListener("change", () => {
      table.act((state) => calmed(state, { tool }));
      element(tool === "paint" ? "palette" : "rules").scrollIntoView({ block: "nearest" });
    });
    return radio;
  });

  return ({ position, tool, past, future }) => {
    const { canStep, legal, well } = factsOf(position);
    for (const radio of radios) radio.checked = radio.value === tool;
    button("undo").disabled = past.length === 0;
    button("redo").disabled = future.length === 0;
    button("hint").disabled = legal === 0;
    button("step").disabled = button("resolve").disabled = !canStep;
    button("shuffle").hidden = canStep || legal > 0 || tool !== "swap";
    element("borrowed").hidden = !well;
  };
};
