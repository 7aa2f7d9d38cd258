// The board as text, as a simulator's link, as a picture and as a tag for another page.
import { live } from "lit-html/directives/live.js";
import { readLink } from "#core";
import type { Format, Note } from "#full";
import { delivery, type Full, full } from "../../app/engine";
import { borrow } from "../../app/memo";
import { type Outcome, quietly } from "../../app/mode";
import { joined, messageOf, notesOn, Refusal } from "../../i18n";
import { button, html, type Markup, PRIMARY, select, targetOf } from "../../ui/controls";
import { drawnPosition } from "../../ui/picture";
import { begun } from "./actions";
import type { View } from "./parts";
import { factsOf, linkOf } from "./position";
import { type Action, action, type State, toLink } from "./state";

const FORMATS = { puyop: "puyop", ips: "ips", pndsng: "pndsng", nexus: "Puyo Nexus", inosendo: "inosendo" };
const PNG_CELL = 96;

/** Only the full engine reads and writes other forms, so nothing here is offered until it has arrived. */
const inFull = (position: string) => new (full as Full).Position(position);

/** Throws if the text holds no board. */
function loaded(state: State, text: string): [Outcome<State>, Note[]] {
  const [notes, position] = borrow(inFull(state.position), (now) => [now.load(text), linkOf(now as never)] as const);
  const puzzle = notes.some(({ code }) => code === "movesLeftOut") ? { puzzle: { text, position } } : {};
  const news = joined((words) => words.tools.loaded, notesOn(notes));
  return [{ ...begun(state, position, news, puzzle), saves: true }, notes];
}

/** Any words spell gems, so one row, or small letters that are not ours, make a board only in the box. */
export const paste = action((state, text: string) => {
  const [outcome, notes] = loaded(state, text);
  const isWord = (note: Note): boolean =>
    note.code === "relabelled" && note.pairs.some(([from]) => /^\p{Ll}$/u.test(from));
  if (factsOf(outcome.state.position).height > 1 && !notes.some(isWord)) return outcome;
  throw new Refusal((words) => words.tools.notABoard);
});

export const type = action((state, text: string) => ({ ...quietly<State>({ draft: { text } })(state), saves: true }));

/** Text that is refused stays in the box, with the cause. */
export const loadDraft: Action = (state) => {
  const { draft } = state;
  if (!draft?.text.trim() || draft.text === factsOf(state.position).text)
    return quietly<State>({ draft: undefined })(state);
  try {
    return loaded(state, draft.text)[0];
  } catch (error) {
    return quietly<State>({ draft: { ...draft, fault: messageOf(error) } })(state);
  }
};

export function textBox(view: View): Markup {
  const { state, words, send, host } = view;
  const [{ text }, { draft }, { tools }] = [factsOf(state.position), state, words];
  const leave = (): unknown => view.state.draft && send(loadDraft);
  const pasted = (event: ClipboardEvent): void => {
    const clip = event.clipboardData?.getData("text").trim() ?? "";
    // Rows go in at the caret, but a link or JSON stands alone, as does a whole board over the one shown.
    if (!/[[=]|:\/\//.test(clip) && (draft || !/[\n\r/]/.test(clip))) return;
    event.preventDefault();
    if (full?.findLink(clip)) host.paste?.(clip);
    else for (const action of [type(clip), loadDraft]) send(action);
  };
  const copyAs = (format: string): void =>
    view.copy(() => borrow(inFull(state.position), (position) => position.write(format as Format)));
  const savePng = (): void => {
    const href = drawnPosition(view.state.position, "matches", PNG_CELL).toDataURL();
    Object.assign(document.createElement("a"), { href, download: "gemfall.png" }).click();
  };
  return html`<div class="card panel">
    <label class="panel">${tools.boardText}
      <textarea class="board-text" rows="8" wrap="off" spellcheck="false" autocapitalize="off"
        ?disabled=${!full} aria-invalid=${draft?.fault !== undefined} .value=${live(draft?.text ?? text)}
        @input=${(event: Event) => send(type(targetOf(event).value))} @blur=${leave} @paste=${pasted}
        @keydown=${({ key }: KeyboardEvent) => key === "Escape" && send(quietly({ draft: undefined }))}></textarea>
    </label>
    <p class="remark ${draft?.fault ? "fault" : "note"}" aria-live="polite">${draft?.fault?.(words) ?? tools.letterKey}</p>
    <div class="buttons">
      ${button(tools.loadText, full && leave, PRIMARY)}
      ${button(tools.copyText, () => view.copy(() => text))}${button(tools.savePng, savePng)}
    </div>
    ${select(tools.copyAs, [["", tools.copyAs], ...(full ? Object.entries(FORMATS) : [])], "", copyAs)}
  </div>`;
}

/** The tag has no switch of tools, so it leaves out the Paint tool, which a reader could not put down. */
export function embedCode(state: State, language: string | undefined): string {
  const pairs = readLink(toLink({ ...state, tool: state.tool === "paint" ? "swap" : state.tool, brush: "R" }));
  // The engine writes no sign that an attribute must escape.
  const attributes = [...pairs, ...(language ? [["lang", language]] : [])].map(([key, value]) => ` ${key}="${value}"`);
  const script = `<script src="${delivery.elementAddress ?? "gemfall-board.js"}"></${"script"}>`;
  return `${script}\n<gemfall-board${attributes.join("")}></gemfall-board>`;
}
