// What stands around a puzzle's board.
import { landingOf, rulesOf } from "#full";
import { borrow } from "../../app/memo";
import { joined, type Message, notesOn } from "../../i18n";
import { square } from "../../ui/board";
import { button, html, type Markup, PRIMARY } from "../../ui/controls";
import { course } from "../../ui/course";
import type { GameView } from "../../ui/game-view";
import { keeping, reopening } from "../../ui/keeping";
import { rules, status, tray, undoButton } from "../../ui/parts";
import { picture } from "../../ui/picture";
import { pad } from "../../ui/steering";
import { cellInput } from "../../ui/swapping";
import * as actions from "./actions";
import { LESSONS, sidesSolved, today } from "./course";
import { askAnother, askHint } from "./jobs";
import { brushes, makerForm, paint } from "./maker";
import { solutions } from "./solutions";
import { hasPairs, isAim, isAiming, parsed, type State, sideOf, written } from "./state";
import { description, fieldTold, goalOf, lessonTitle, moveTold, statusOf } from "./status";

type View = GameView<State>;

const MAX_QUEUE = 9;
const PAD = { left: "←", right: "→", turnBack: "Z", turn: "X ↑", drop: "↓" };

function queue({ state, words }: View): Markup {
  const pairs = state.game.state.queue;
  const shown = pairs.slice(0, pairs.length > MAX_QUEUE ? MAX_QUEUE - 1 : MAX_QUEUE);
  return html`<ol class="queue" aria-label=${words.puzzles.pairsToCome}>
    ${shown.map(([pivot, other]) => html`<li>${picture(`${other}/${pivot}`)}<span class="unseen">${words.pieces[pivot]}${words.comma}${words.pieces[other]}</span></li>`)}
    ${shown.length < pairs.length && html`<li>+${pairs.length - shown.length}</li>`}
  </ol>`;
}

/** What to do once the puzzle has ended. */
function ending({ state, words, session, sending }: View): Markup {
  const [{ lesson, day, game }, { puzzles }] = [state, words];
  const buttons = (...all: Markup[]): Markup => html`<div class="buttons ending">${all}</div>`;
  if (state.isShown)
    return buttons(button(puzzles.leaveSolution, session.game.before && (() => session.leave()), PRIMARY));
  if (game.state.status !== "solved") return buttons(button(words.tryAgain, sending(actions.restart), PRIMARY));
  const [name, other] = [lesson ?? day, sideOf(state) === "star" ? "cross" : "star"] as const;
  const [isToTry, after] = [name && !sidesSolved(name).includes(other), lesson && LESSONS[LESSONS.indexOf(lesson) + 1]];
  const onward = sending(after ? actions.openLesson(after) : askAnother);
  return buttons(
    isToTry && button(puzzles.tryUnder(words[other]), sending(actions.chooseRule(other)), PRIMARY),
    button(after ? puzzles.nextPuzzle : puzzles.another, onward, isToTry ? {} : PRIMARY),
  );
}

function menu(view: View): Markup {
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

function pasteBox({ words, host }: View): Markup {
  const submit = (event: Event): void => {
    event.preventDefault();
    const text = String(new FormData((event.target as HTMLElement).closest("form") ?? undefined).get("link"));
    if (text.trim()) host.paste?.(text);
  };
  // The field has its new text only after the paste event.
  const pasted = (event: InputEvent): unknown => event.inputType === "insertFromPaste" && submit(event);
  return html`<form class="card buttons paste" @submit=${submit}>
    <label class="panel">${words.puzzles.pasteLabel}
      <input type="text" name="link" autocomplete="off" spellcheck="false" autocapitalize="off" @input=${pasted}>
    </label>
    <button>${words.puzzles.openLink}</button>
  </form>`;
}

export function render(view: View): Markup {
  const { state, words, session, sending } = view;
  const [{ file, game, maker }, { hint }, { puzzles }] = [state, state.transient, words];
  const { status: stage, played, movesLeft } = game.state;
  const [isShowing, pairs] = [view.scored() !== undefined, hasPairs(state)];
  const [hasEnded, steers] = [stage !== "playing" && !isShowing && !maker && !state.isAwaited, pairs && !maker];
  const hinted =
    typeof hint === "object" &&
    (isAim(hint)
      ? landingOf(game, hint).map(({ row, col }) => square([row, col], "hint"))
      : hint.map((cell) => square(cell, "hint")));
  const board = steers
    ? { label: fieldTold(state, words) }
    : { input: cellInput(view, { ...actions, description }, maker && paint) };
  const offersPuyo = state.home === "puyo" || (pairs && !state.lesson && !state.day);
  const copiedFor = (format: "ips" | "pon2"): Message =>
    joined(({ copied }) => copied, notesOn(borrow(parsed(file), (puzzle) => puzzle.notesFor(format))));
  const copyFor = (format: "ips" | "pon2"): Markup =>
    button(puzzles.copyFor(format), () => view.copy(() => written(file, format), copiedFor(format)));
  const countsSwaps = !pairs && stage !== "solved" && !state.isAwaited;
  return html`<div class="game puzzles ${pairs ? "pairs" : ""} ${steers ? "steered" : ""}">
    ${rules(view, { ...rulesOf(state.home)[0], choice: sideOf(state), offersPuyo })}
    <div class="stage">
      <h2 class="goal ${hasEnded && stage === "solved" ? "met" : ""}">${goalOf(state, words)}${countsSwaps && ` · ${puzzles.swapsLeft(movesLeft ?? 0)}`}</h2>
      ${tray(view, { ...board, marks: hinted })}${pairs && queue(view)}
      <div class="buttons actions">
        ${undoButton(view)}${button(puzzles.forward, session.step("redo"), { icon: "redo", class: "forward" })}
        ${button(words.hint, sending(stage === "playing" && !maker && askHint), { icon: "hint" })}
        ${button(puzzles.fromStart, sending(played.length > 0 && actions.restart), { icon: "start" })}
      </div>
      ${maker ? brushes(view) : hasEnded || (state.isShown && !pairs) ? ending(view) : pairs && pad(words, PAD)}
      <div class="readout">${status(view, statusOf(state, session.news, isShowing), isAiming(state) && moveTold(state, state.aim))}</div>
    </div>
    <div class="side">
      ${maker && makerForm(view)}${!maker && menu(view)}${file.goal && solutions(view)}${maker && menu(view)}
      ${pasteBox(view)}${keeping(view, file.pairs && file.rule === "puyo" && [copyFor("ips"), copyFor("pon2")])}
    </div>
  </div>`;
}
