// The board as text, as a simulator's link and as a picture.
import type { Format } from "#full";
import type { Panel } from "../compare/panel";
import { element, find, html, onClicks, write } from "../dom";
import { arrived } from "../engine";
import { memo } from "../memo";
import { copy } from "../share";
import { factsOf } from "../table/position";
import type { State } from "../table/state";
import { still } from "../table/still";
import { notify } from "../voice";
import { withFull } from "../waiting";
import { messageOf } from "../words";
import { load } from "./draft";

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
    "save-png"() {
      const state = loaded();
      if (state)
        html("a", { href: still(state.position, "matches", PNG_CELL).toDataURL(), download: "gemfall.png" }).click();
    },
  });
  formats.addEventListener("change", () => {
    const format = formats.value as Format;
    formats.value = "";
    withFull(({ Position }) =>
      copyOf(({ position }) => {
        using now = new Position(position);
        return now.write(format);
      }),
    );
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
    withFull((full) => {
      try {
        table.set(load(text, full)(table.state));
        notify(undefined);
      } catch (error) {
        notify(messageOf(error));
      }
    });
  });

  const fetchReader = memo((isWanted: boolean) => isWanted && withFull(() => table.set({})));

  return ({ position, tool, draft, report }, words) => {
    fetchReader((tool === "paint" || draft !== undefined) && !arrived);
    box.disabled = !arrived;
    const { text, height } = factsOf(position);
    if (box.value !== (draft?.text ?? text)) box.value = draft?.text ?? text;
    box.rows = Math.max(3, Math.min(height, 8));
    box.setAttribute("aria-invalid", String(draft?.fault !== undefined));
    write(element("text-report"), (draft?.fault ?? report)?.(words) ?? "");
  };
};
