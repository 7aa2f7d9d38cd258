// The ways to another puzzle: the course, the generator, and a pasted link.
import { button, html, type Markup, targetOf } from "../../ui/controls";
import { course } from "../../ui/course";
import type { GameView } from "../../ui/game-view";
import { reopening } from "../../ui/keeping";
import * as actions from "./actions";
import { LESSONS, sidesSolved, today } from "./course";
import { askAnother } from "./jobs";
import type { State } from "./state";
import { lessonTitle } from "./status";

type View = GameView<State>;

export function menu(view: View): Markup {
  const [{ state, words, opening }, { puzzles }] = [view, view.words];
  const practise = (): void => (reopening(view, "practice") ?? opening(actions.openPractice))();
  const entries = LESSONS.map((lesson) => ({
    title: lessonTitle(lesson, words),
    finished: sidesSolved(lesson),
    isCurrent: lesson === state.lesson,
    open: opening(actions.openLesson(lesson)),
  }));
  const dailyName = puzzles.daily + (sidesSolved(today()).length > 0 ? " ✓" : "");
  return html`<div class="card panel menu">
    <h2>${puzzles.solvedCount(entries.filter(({ finished }) => finished.length > 0).length, LESSONS.length)}</h2>
    ${course(words, entries)}
    <div class="buttons">
      ${button(dailyName, opening(actions.openDaily), { isPressed: state.day === today() })}
      ${button(puzzles.another, state.file.goal ? opening(askAnother) : false)}
      ${button(words.practise, practise)}${button(puzzles.makePuzzle, opening(actions.openMaker))}
    </div>
  </div>`;
}

export function pasteBox({ words, host, send }: View): Markup {
  const submit = (event: Event): void => {
    event.preventDefault();
    const text = String(new FormData((event.target as HTMLElement).closest("form") ?? undefined).get("link"));
    if (text.trim()) host.paste?.(text);
  };
  // A paste takes the place of whatever was there.
  const pasted = (event: ClipboardEvent): void => {
    targetOf(event).value = event.clipboardData?.getData("text") ?? "";
    submit(event);
  };
  // Any action ends the notice of an earlier text's fault.
  const typed = (): void => send((state) => ({ state }));
  return html`<form class="card buttons paste" @submit=${submit}>
    <label class="panel">${words.puzzles.pasteLabel}
      <input type="text" name="link" autocomplete="off" spellcheck="false" autocapitalize="off" @paste=${pasted} @input=${typed}>
    </label>
    <button>${words.puzzles.openLink}</button>
  </form>`;
}
