// The design's JSON, beside the board: to type in, to import and to export.
import { live } from "lit-html/directives/live.js";
import { findLink, Level } from "#full";
import { borrow } from "../../../app/memo";
import { button, html, type Markup, targetOf } from "../../../ui/controls";
import type { GameView } from "../../../ui/game-view";
import type { State } from "../state";
import { applyDraft, fileOf, laidOut, paste, reportOn, type } from "./draft";

/** Far more than any level. */
const MAX_FILE = 1 << 20;

export function text(view: GameView<State>): Markup {
  const { state, words, send } = view;
  const [own, json] = [words.levels.designer, state.draft?.text ?? ""];
  const [, isFault] = reportOn(json);
  const pasted = (event: ClipboardEvent): void => {
    const copied = event.clipboardData?.getData("text") ?? "";
    if (!findLink(copied)) return;
    event.preventDefault();
    view.host.paste?.(copied);
  };
  const load = async (event: Event): Promise<void> => {
    const input = targetOf(event);
    const loaded = await input.files?.[0]?.slice(0, MAX_FILE).text();
    input.value = "";
    if (loaded !== undefined) send(paste(loaded));
  };
  // A sound level goes out as the engine writes it, with its version.
  const exported = (): string =>
    isFault ? json : `${borrow(Level.parse(json), (level) => laidOut(level.toJSON()))}\n`;
  const save = (): void => {
    const href = `data:application/json,${encodeURIComponent(exported())}`;
    Object.assign(document.createElement("a"), { href, download: `${fileOf(state)?.name ?? "level"}.json` }).click();
  };
  const choose = ({ target }: MouseEvent): void => (target as Element).parentElement?.querySelector("input")?.click();
  return html`<textarea rows="16" wrap="off" spellcheck="false" autocapitalize="off" aria-label=${own.jsonLabel} aria-invalid=${isFault}
      .value=${live(json)} @paste=${pasted} @input=${(event: Event) => send(type(targetOf(event).value))} @change=${() => send(applyDraft)}></textarea>
    <div class="buttons">
      ${button(own.importFile, choose)}${button(own.exportFile, save)}${button(own.copyJson, () => view.copy(exported))}
      <input type="file" hidden accept=".json,application/json,text/plain" @change=${load}>
    </div>`;
}
