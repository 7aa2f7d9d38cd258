// The Puzzles view: the course, a linked or generated puzzle, practice, and making one.
import { freshSeed, landingOf, rulesOf } from "#full";
import { square } from "../board/shapes";
import { button, element, keepingFocus, onClicks, write } from "../dom";
import { words } from "../language";
import { addMarkup } from "../markup";
import { beginEntry, showAddress } from "../navigation";
import { browser } from "../storage";
import type { Frame, View } from "../view";
import { notify, say } from "../voice";
import { puzzleWords } from "../words/puzzles";
import { isAim } from "./aim";
import { type Controls, mountControls, wantsSteering } from "./controls";
import { dailyOptions, type Lesson, today } from "./course";
import { mountLinks } from "./links";
import { Maker } from "./maker";
import markup from "./markup.html";
import { lessonAfter, mountPanel, showEnding, sideToTry } from "./panel";
import { Session } from "./session";
import { SolutionList } from "./solutions";
import { asWritten, lessonTask, type Opening, opened, openLink, pairsOf, practice, sideOf, underSide } from "./task";
import { fieldTold, statusOf } from "./telling";

/** The generator takes long over more. */
const MOST_GENERATED_MOVES = 4;

/** The first click of two may bring another button under the pointer. */
function ignoreStraySecondClicks(host: HTMLElement): void {
  let first: Element | null | undefined;
  const heard = (event: MouseEvent): void => {
    const target = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail < 2) first = target;
    else if (target !== first) event.stopPropagation();
  };
  host.addEventListener("click", heard, { capture: true });
}

function hintMarks({ game, moment: { hint } }: Session): SVGElement[] {
  if (!hint) return [];
  return isAim(hint)
    ? landingOf(game, hint).map(({ row, col }) => square([row, col], "hint"))
    : hint.map((cell) => square(cell, "hint"));
}

export function puzzlesView(frame: Frame): View {
  addMarkup(markup, puzzleWords);
  let session: Session;
  let controls: Controls | undefined;
  const maker = new Maker(() => session);
  const showPanel = mountPanel(openLesson);
  const solutions = new SolutionList((moves) => {
    controls?.settle();
    session.showSolution(moves);
    scrollTo(0, 0);
    button("puzzle-forward").focus({ preventScroll: true });
  });
  mountLinks(() => controls && session.task, open);

  /** What keeps pace with the animation. */
  function tell(): void {
    const [{ scored } = { scored: undefined }, wasOpen] = [controls?.board.scene, element("puzzle-end").hidden];
    element("status").setAttribute("aria-busy", String(scored !== undefined));
    say(statusOf(session, scored));
    const hadFocus = controls?.board.canvas.matches(":focus-visible") || element("puzzle-pad").matches(":focus-within");
    showEnding(session, scored !== undefined);
    if (wasOpen && hadFocus)
      element("puzzle-end").querySelector<HTMLElement>("button:not([hidden])")?.focus({ preventScroll: true });
  }

  function render(): void {
    if (!controls) return;
    if (controls.steers !== wantsSteering(session)) {
      const hadFocus = document.activeElement === controls.board.canvas;
      controls.destroy();
      controls = mountControls(session, maker, tell);
      if (hadFocus) controls.board.canvas.focus({ preventScroll: true });
    }
    const [{ board, steers }, { task, game, moment, hasPairs }] = [controls, session];
    keepingFocus(document, board.canvas, () => {
      const offersPuyo = task.home === "puyo" || (hasPairs && !task.lesson && !task.day);
      frame.show("puzzles", "puzzles", { ...rulesOf(task.home)[0], choice: sideOf(task), offersPuyo });
      document.body.classList.toggle("pairs", hasPairs);
      board.canvas.setAttribute("aria-label", steers ? fieldTold(session)(words) : words.boardLabel);
      showPanel(session);
      maker.render();
      solutions.render(task.file);
      write(element("puzzle-shared"), "");
      board.scene.show(game, moment.picked, session.isAiming ? session.aim : undefined);
      board.repaint();
      board.mark(...hintMarks(session));
      tell();
    });
    const pairs = pairsOf(session.standing.task, session.standing);
    showAddress(pairs);
    browser.set("puzzle.last", pairs);
  }

  /** Another puzzle. Back returns to the present one, unless the course has it. */
  function open(opening: Opening): void {
    controls?.settle();
    notify(undefined);
    if (!session.task.lesson) beginEntry();
    solutions.fold.open = opening.isMaking === true;
    session.open(opening);
    scrollTo(0, 0);
    controls?.board.canvas.focus({ preventScroll: true });
  }

  function openLesson(lesson: Lesson): void {
    const side = sideOf(session.task);
    open({ task: lessonTask(lesson, side === "puyo" ? "cross" : side) });
  }

  function openDaily(): void {
    const day = today();
    scrollTo(0, 0);
    session.generate(dailyOptions(day), (task) => open({ task: { ...task, day } }));
  }

  function openAnother(): void {
    const { goal, rule, swaps, pairs = [] } = session.task.file;
    if (!goal) return;
    const moves = Math.max(1, Math.min(swaps ?? pairs.length, MOST_GENERATED_MOVES));
    scrollTo(0, 0);
    session.generate({ goal, rule, moves, swaps: swaps !== undefined, seed: freshSeed() }, (task) => open({ task }));
  }

  const choose: View["choose"] = (choice) => {
    controls?.settle();
    const [task, { standing }] = [underSide(session.task, choice), session];
    // Practice is played again under the other rule, as far as its moves are legal.
    const kept = !task.file.goal && !session.isMaking && opened({ ...task.file, played: standing.task.file.played });
    session.open(
      kept
        ? { ...standing, task: { ...task, file: kept.task.file }, news: kept.news }
        : { task, isMaking: session.isMaking },
    );
  };

  const restart = (): void => session.undo(Infinity);
  const actions: Record<string, () => unknown> = {
    "puzzle-undo": () => (session.isMaking ? maker.undo() : session.undo()),
    "puzzle-forward": () => controls && session.future[0] && session.play(controls.board.scene, session.future[0]),
    "puzzle-hint": () => session.askHint(),
    "puzzle-restart": restart,
    "other-rule": () => choose(sideToTry(session) ?? "star"),
    "next-puzzle"() {
      const next = lessonAfter(session);
      if (session.game.state.status !== "solved") restart();
      else if (next) openLesson(next);
      else openAnother();
    },
    daily: openDaily,
    another: openAnother,
    "to-practice": () => open({ task: practice("") }),
    "to-maker"() {
      const [{ file, home }, { rows }] = [session.task, session.game.state];
      const board = file.goal ? file.board : rows.join("/").replaceAll("O", "🟠");
      open({ task: { ...asWritten({ ...file, board }).task, home }, isMaking: true });
    },
    "make-done": () => maker.isSound() && open({ task: session.task }),
  };
  for (const id of Object.keys(actions)) button(id).addEventListener("click", () => controls?.settle());
  onClicks(actions);
  // Or Enter would press that button again, and not drop the pair.
  element("puzzle-stage").addEventListener("click", ({ detail }) => {
    if (detail > 0 && controls?.steers) controls.board.canvas.focus({ preventScroll: true });
  });
  for (const id of ["puzzles", "puzzle-stage"]) ignoreStraySecondClicks(element(id));

  return {
    enter(arrival) {
      const pairs = arrival?.pairs ?? (session ? undefined : (browser.get("puzzle.last") ?? "puzzle="));
      if (pairs !== undefined) {
        const [opening, complaint] = openLink(pairs);
        if (complaint && arrival) notify((words) => words.brokenLink(complaint(words)));
        solutions.fold.open = opening.isMaking === true;
        if (session) session.open(opening);
        else session = new Session(opening, render);
      }
      controls = mountControls(session, maker, tell);
      render();
      if (controls.steers) controls.board.canvas.focus({ preventScroll: true });
      if (/(^|[#&])puzzle=daily\b/.test(pairs ?? "")) openDaily();
    },
    stop: () => controls?.settle(),
    leave() {
      controls?.destroy();
      controls = undefined;
      session.set({});
      solutions.render(undefined);
      document.body.classList.remove("pairs");
      element("status").removeAttribute("aria-busy");
    },
    choose,
    render,
  };
}
