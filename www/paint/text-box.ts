// The board as text, as a link and as a picture.
import type { Format } from "#core";
import type { Panel } from "../compare/panel";
import { element, find, html, onClicks, write } from "../dom";
import { words } from "../language";
import { linkTo } from "../navigation";
import { copy } from "../share";
import { load } from "../table/actions";
import { pairsOf } from "../table/link";
import { ask, factsOf } from "../table/position";
import type { State } from "../table/state";
import { still } from "../table/still";
import { notify } from "../voice";
import { messageOf } from "../words";

const PNG_CELL = 96;

/** Several rows, JSON or a link, as against a few cells for the row being edited. */
const isWholeBoard = (text: string): boolean => /[\n\r/[=]/.test(text.trim());

export const textPanel: Panel = ({ table, isShown }) => {
  const box = find("#board-text", HTMLTextAreaElement);
  const formats = find("#copy-as", HTMLSelectElement);

  /** The state with anything typed loaded, unless that was refused. */
  function loaded(): State | undefined {
    table.act((state) => state);
    return table.state.draft ? undefined : table.state;
  }

  async function copyOf(textOf: (state: State) => string): Promise<void> {
    const state = loaded();
    try {
      if (state) table.set({ report: await copy(textOf(state)) });
    } catch (error) {
      table.set({ report: messageOf(error) });
    }
  }

  onClicks({
    "load-text": loaded,
    "copy-text": () => copyOf(({ position }) => factsOf(position).text),
    "copy-link": () => copyOf((state) => linkTo(pairsOf(state))),
    "save-png"() {
      const state = loaded();
      if (state)
        html("a", { href: still(state.position, "matches", PNG_CELL).toDataURL(), download: "gemfall.png" }).click();
    },
  });
  formats.addEventListener("change", () => {
    const format = formats.value as Format;
    formats.value = "";
    void copyOf(({ position }) => ask(position, (now) => now.write(format)));
  });
  box.addEventListener("input", () => table.set({ draft: { text: box.value }, report: undefined }));
  box.addEventListener("keydown", (event) => event.key === "Escape" && table.set({ draft: undefined }));

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || !isShown() || (event.target instanceof HTMLInputElement && event.target.type === "number")) return;
    if (event.target === box) {
      if (!isWholeBoard(text)) return;
      event.preventDefault();
      table.set({ draft: { text } });
      loaded();
      return;
    }
    try {
      table.set(load(text)(table.state));
      notify(undefined);
    } catch (error) {
      notify(messageOf(error));
    }
  });

  return ({ position, draft, report }) => {
    const { text, height } = factsOf(position);
    if (box.value !== (draft?.text ?? text)) box.value = draft?.text ?? text;
    box.rows = Math.max(3, Math.min(height, 8));
    box.setAttribute("aria-invalid", String(draft?.fault !== undefined));
    write(element("text-report"), (draft?.fault ?? report)?.(words) ?? "");
  };
};
