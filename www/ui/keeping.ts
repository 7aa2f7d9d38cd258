// The folds that every view of the page ends with: sharing, and the recent games.
import { type Save, waitingOf } from "../app/saves";
import { button, cached, html, type Markup } from "./controls";
import type { GameView } from "./game-view";
import { drawn } from "./picture";

const THUMBNAIL = 112;

function reopen<State>(view: GameView<State>, save: Save): void {
  const game = view.session.gameOf(save);
  if (game) view.session.show(game);
  view.reveal();
}

/** A listener that opens the game which waits under a pin, unless there is none or it is the one shown. */
export function reopening<State>(view: GameView<State>, pin: string): (() => void) | undefined {
  if (view.mode.summary(view.state).pin === pin && view.session.game.revision > 0) return undefined;
  const save = waitingOf(view.session.saves?.list().filter((one) => one.pin === pin) ?? []);
  return save && (() => reopen(view, save));
}

function recentGame<State>(view: GameView<State>, save: Save): Markup {
  const { mode, words, session } = view;
  return cached(`${save.id} ${save.revision} ${words.tag}`, () => {
    const state = session.saves?.stateOf(save);
    if (!state) return undefined;
    const frame = mode.frame(state);
    const cell = Math.ceil(THUMBNAIL / Math.max(frame.width, frame.height));
    const time = new Date(save.time).toLocaleString(words.tag, { dateStyle: "medium", timeStyle: "short" });
    return html`<li><button type="button" @click=${() => reopen(view, save)}>
      ${drawn(frame, cell, mode.Renderer)}<span>${mode.summary(state).title(words).filter(Boolean).join(" · ")} <small>${time}${save.isOver && ` · ${words.finished}`}</small></span>
    </button></li>`;
  });
}

/** `more` is the mode's other ways to share. */
export function keeping<State>(view: GameView<State>, more?: Markup): Markup {
  const { words, session } = view;
  const share = (): Markup => {
    const copying = (which: 0 | 1) => () => view.copyLink(view.mode.shareLinks(view.state)[which]);
    return html`<div class="buttons">
      ${button(words.shareStart, copying(0))}${button(words.sharePlayed, copying(1))}${more}
    </div>`;
  };
  const recent = (): Markup => {
    const saves = session.saves?.list().filter(({ id }) => id !== session.game.id) ?? [];
    return html`<ul class="recent">${saves.map((save) => recentGame(view, save))}</ul>
      ${saves.length === 0 && html`<p class="note">${words.noRecent}</p>`}`;
  };
  return html`${view.fold("share", words.share, share)}${view.fold("recent", words.recent, recent)}`;
}
