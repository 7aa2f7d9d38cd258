// What every view shows around its board.
import type { Switch } from "#core";
import type { Message } from "../i18n";
import type { BoardProps } from "./board";
import { button, html, type Markup, ruleSwitch } from "./controls";
import type { GameView } from "./game-view";

export const rules = <State>(view: GameView<State>, shown: Switch): Markup =>
  ruleSwitch(view.words, shown, (choice) => view.send(view.mode.chooseRule(choice)));

/** `over` covers the board, as an ending does. */
export function tray<State>(view: GameView<State>, props: Partial<BoardProps>, over?: Markup): Markup {
  const frame = () => view.mode.frame(view.state);
  return html`<div class="tray">${view.board({ frame, label: view.words.boardLabel, ...props })}${over}</div>`;
}

/** `spoken` is for screen readers alone. */
export function status<State>(view: GameView<State>, message: Message, spoken?: Message | false): Markup {
  const { words } = view;
  return html`<p class="status" role="status" aria-busy=${String(view.scored() !== undefined)}>${message(words)}</p>
    <p class="unseen" aria-live="polite">${(view.spoken ?? (spoken || undefined))?.(words)}</p>`;
}

export const undoButton = <State>({ words, session }: GameView<State>): Markup =>
  button(words.undo, session.step("undo"), { icon: "undo" });

export const redoButton = <State>({ words, session }: GameView<State>, name = words.redo): Markup =>
  button(name, session.step("redo"), { icon: "redo" });
