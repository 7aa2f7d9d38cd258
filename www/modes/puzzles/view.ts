// What stands around a puzzle's board.
import { rulesOf } from "#full";
import { joined, notesOn } from "../../i18n";
import { button, html, type Markup, PRIMARY } from "../../ui/controls";
import type { GameView } from "../../ui/game-view";
import { keeping } from "../../ui/keeping";
import { redoButton, rules, status, tray, undoButton } from "../../ui/parts";
import { pad } from "../../ui/steering";
import { cellInput } from "../../ui/swapping";
import * as actions from "./actions";
import { branchList } from "./branches";
import { firstUnsolved, LESSONS, sidesSolved } from "./course";
import { marks, queue } from "./field";
import { askAnother, askHint } from "./jobs";
import { liftBrush, paint } from "./maker/edits";
import { finder } from "./maker/finder";
import { brushes, finishing, makerForm } from "./maker/form";
import { menu, pasteBox } from "./menu";
import { solutions } from "./solutions";
import { hasPairs, isAiming, parsed, playedOf, type State, sideOf } from "./state";
import { description, fieldTold, goalOf, lessonTitle, moveTold, statusOf, tally } from "./status";

type View = GameView<State>;

const PAD = { left: "←", right: "→", turnBack: "Z", turn: "X ↑", drop: "↓" };
const CONFETTI = 14;

/** Which puzzle it is, over what it asks. */
function heading({ state, words, session, send }: View, isWon: boolean): Markup {
  const [{ file, lesson, day, maker, isAwaited, game }, { puzzles }] = [state, words];
  const { status: stage, movesLeft } = game.state;
  const cancel = (): void => {
    const played = session.lastShown((other) => !other.maker && !other.isShown);
    if (played) session.show(played);
    else send(actions.openLesson(firstUnsolved()));
    send(actions.set({}, (now) => now.puzzles.designKept));
  };
  const isItsDesign = (other: State): boolean => !!other.maker && JSON.stringify(other.file) === JSON.stringify(file);
  const { before } = session.game;
  const design = !maker && (before && isItsDesign(before.state) ? before : session.lastShown(isItsDesign));
  const credit = [
    file.title && html`<bdi>${file.title}</bdi>`,
    file.author && html`<bdi>${puzzles.by(file.author)}</bdi>`,
  ];
  const own = lesson ? lessonTitle(lesson, words) : day ? `${puzzles.daily} ${day}` : credit;
  const countsSwaps = !hasPairs(state) && stage !== "solved" && !isAwaited;
  return html`<div class="heading">
    ${maker ? html`<h2 class="name">${puzzles.makePuzzle}</h2>${button(words.cancel, cancel)}` : html`<p class="name">${file.goal || day ? own : [credit, html`<bdi>${tally(state, words)}</bdi>`]}</p>`}
    ${design && button(puzzles.edit, () => session.show(design))}
    <h2 class="goal ${isWon ? "met" : ""}">${goalOf(state, words)}${countsSwaps && ` · ${puzzles.swapsLeft(movesLeft ?? 0)}`}</h2>
  </div>`;
}

const celebration = ({ words }: View): Markup =>
  html`<p class="win" aria-hidden="true">
    ${Array.from({ length: CONFETTI }, (_, at) => html`<i .style=${`--turn:${at / CONFETTI}turn`}></i>`)}
    <b>★ ${words.puzzles.solved}</b>
  </p>`;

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

function buttons(view: View): Markup {
  const { state, words, session, sending } = view;
  const [{ file, maker }, { status: stage, played }, { puzzles }] = [state, state.game.state, words];
  const playing = [
    button(puzzles.forward, session.step("redo"), { icon: "redo", class: "forward" }),
    button(words.hint, sending(stage === "playing" && askHint), { icon: "hint" }),
    button(puzzles.fromStart, sending(played.length > 0 && actions.restart), { icon: "start" }),
    !file.goal &&
      hasPairs(state) &&
      button(puzzles.addNuisance, sending(stage === "playing" && actions.dropNuisance), { name: puzzles.nuisanceKey }),
  ];
  return html`<div class="buttons actions">${undoButton(view)}${maker ? redoButton(view) : playing}</div>`;
}

/** A puzzle's links have no moves, which would give its answer away. Those of practice do. */
function simulatorLinks(view: View): Markup {
  const { file } = view.state;
  const shared = { ...file, played: file.goal ? [] : playedOf(view.state) };
  const copy = (format: "ips" | "pon2"): void => {
    using puzzle = parsed(shared);
    view.copy(
      () => puzzle.write(format),
      joined(({ copied }) => copied, notesOn(puzzle.notesFor(format))),
    );
  };
  const copying = (format: "ips" | "pon2"): Markup => button(view.words.puzzles.copyFor(format), () => copy(format));
  return hasPairs(view.state) && file.rule === "puyo" && [copying("ips"), copying("pon2")];
}

export function render(view: View): Markup {
  const { state, words, session } = view;
  const [{ file, game, maker, lesson }, isShowing, pairs] = [state, view.scored() !== undefined, hasPairs(state)];
  const hasEnded = game.state.status !== "playing" && !isShowing && !maker && !state.isAwaited;
  const [isWon, steers] = [hasEnded && game.state.status === "solved", pairs && !maker];
  const input = {
    ...cellInput(view, { ...actions, description }, maker && paint),
    release: () => view.send(liftBrush),
  };
  const board = { ...(steers ? { label: fieldTold(state, words) } : { input }), marks: marks(state, isShowing) };
  const offersPuyo = [state.home, file.rule].includes("puyo") || (pairs && !lesson && !state.day);
  const kinds = [pairs && "pairs", steers && "steered", lesson && "taught", maker && "making", isWon && "won"];
  const [told, tip] = [statusOf(state, session.news, isShowing), lesson && words.puzzles.lessons[lesson][1]];
  const side = maker
    ? [makerForm(view), file.pairs && finder(view), finishing(view), file.goal && solutions(view), menu(view)]
    : [branchList(view), menu(view), file.goal && solutions(view)];
  return html`<div class="game puzzles ${kinds.filter(Boolean).join(" ")}">
    ${rules(view, { ...rulesOf(state.home)[0], choice: sideOf(state), offersPuyo })}
    <div class="stage">
      ${heading(view, isWon)}${tray(view, board, isWon && !state.isShown && celebration(view))}${pairs && queue(view)}
      ${buttons(view)}
      ${maker ? brushes(view) : hasEnded || (state.isShown && !pairs) ? ending(view) : pairs && pad(words, PAD)}
      <div class="readout">
        ${status(view, told, isAiming(state) && moveTold(state, state.aim))}
        ${tip !== told(words) && tip && html`<p class="tip">${tip}</p>`}
      </div>
    </div>
    <div class="side">${side}${pasteBox(view)}${keeping(view, simulatorLinks(view))}</div>
  </div>`;
}
