// The Levels view: the course, or a designer's own level.
import { rulesOf } from "#full";
import { type MountedBoard, mountBoard } from "../board";
import type { Hands } from "../board/hands";
import { square } from "../board/shapes";
import { speed } from "../compare/speed";
import type { Side } from "../course";
import { button, element, find, keepingFocus, onClicks, write } from "../dom";
import { words } from "../language";
import { addMarkup } from "../markup";
import { memo } from "../memo";
import { beginEntry, linkTo, showAddress } from "../navigation";
import { copy } from "../share";
import { browser } from "../storage";
import type { Frame, View } from "../view";
import { notify, say, whisper } from "../voice";
import { messageOf } from "../words";
import { levelWords } from "../words/levels";
import {
  type Attempt,
  dealt,
  levelPairs,
  openLink,
  pairsOf,
  parsed,
  type Source,
  shelve,
  waitingOrNew,
} from "./attempt";
import type { LevelName } from "./course";
import { mountDesigner } from "./designer";
import { Measurer } from "./difficulty";
import { showKey } from "./key";
import markup from "./markup.html";
import { levelAfter, mountLevels, showBar, showVerdict } from "./panel";
import { LevelPicture } from "./picture";
import { Session } from "./session";
import { description, standingOf, statusOf } from "./telling";

const switchOf = memo((source: Source, file: string) => {
  using own = parsed("design" in source ? source.design : file);
  return rulesOf(own.rule)[0];
});

export function levelsView(frame: Frame): View {
  addMarkup(markup, levelWords);
  let session: Session;
  let board: MountedBoard<LevelPicture> | undefined;
  const measurer = new Measurer();
  const showCourse = mountLevels(playLevel);
  const showDesigner = mountDesigner(() => board && session.attempt, showDesign);

  /** What keeps pace with the animation. */
  function tell(): void {
    const { scored } = board?.scene ?? {};
    const [verdict, wasOver] = [element("verdict"), !element("verdict").hidden];
    element("status").setAttribute("aria-busy", String(scored !== undefined));
    say(statusOf(session, scored));
    showBar(session, scored);
    showVerdict(session, scored !== undefined);
    // While a gem is picked, the cursor's own words stand.
    if (scored === undefined && !session.moment.picked) whisper(standingOf(session));
    if (!wasOver && !verdict.hidden && board?.canvas.matches(":focus-visible")) {
      find("button:not([hidden])", HTMLElement, verdict).focus({ preventScroll: true });
    }
  }

  function render(): void {
    if (!board) return;
    const [shown, { attempt, moment }] = [board, session];
    keepingFocus(document, shown.canvas, () => {
      frame.show("play", "levels", { ...switchOf(attempt.source, attempt.file), choice: attempt.side });
      shown.canvas.setAttribute("aria-label", words.boardLabel);
      shown.scene.show(attempt.game, moment.picked);
      shown.repaint();
      shown.mark(...(moment.hint ?? []).map((cell) => square(cell, "hint")));
      showCourse(session);
      showKey(words);
      showDesigner();
      measurer.render(attempt);
      write(element("level-shared"), "");
      tell();
    });
    showAddress(pairsOf(attempt));
    browser.set("level.last", levelPairs(attempt));
  }

  /** If the other game is refused, the page says why and stays as it was. */
  function change(open: (now: Attempt) => Attempt): void {
    board?.scene.skip();
    notify(undefined);
    try {
      session.seat(open(session.attempt));
    } catch (error) {
      notify(messageOf(error));
      render();
    }
  }

  function playLevel(name: LevelName): void {
    // Back then returns to the design, which may be nowhere else.
    if ("design" in session.attempt.source) beginEntry();
    change(({ side }) => waitingOrNew({ name }, side));
    scrollTo(0, 0);
  }

  function showDesign(source: Source, side: Side): void {
    const now = session.attempt;
    if (JSON.stringify(source) === JSON.stringify(now.source)) return;
    const ruleOf = (one: Source): unknown => "design" in one && JSON.parse(one.design).rule;
    // An edit that leaves the text's rule alone leaves the switch alone.
    change(({ game }) =>
      waitingOrNew(source, ruleOf(source) === ruleOf(now.source) ? now.side : side, game.state.seed),
    );
  }

  function dealAgain(): void {
    change(({ source, side }) => dealt(source, side));
    shelve(session.attempt);
  }

  function settle(): void {
    if (board?.scene.scored === undefined) return;
    board.scene.skip();
    board.repaint();
  }

  const hands: Hands = {
    settle,
    press() {},
    point() {},
    drag(from, to) {
      if (board) session.swap(board.scene, from, to);
      return false;
    },
    tap: (cell) => board && session.pick(board.scene, cell),
    describe: (cell) => whisper(description(session, cell)),
    cancel: () => session.set({}),
  };

  function undo(): void {
    settle();
    if (session.canUndo) session.undo();
  }

  onClicks({
    "level-undo": undo,
    "level-hint"() {
      settle();
      session.askHint();
    },
    "level-restart": dealAgain,
    "level-again": dealAgain,
    "next-level": () => playLevel(levelAfter(session) ?? "gather"),
    "to-falling": () => frame.go("play"),
    "to-course"() {
      element("course").scrollIntoView({ block: "center" });
      (document.querySelector<HTMLElement>('#course [aria-current="true"]') ?? button("to-falling")).focus();
    },
    async "share-level"() {
      write(element("level-shared"), (await copy(linkTo(levelPairs(session.attempt))))(words));
    },
  });

  return {
    enter(arrival) {
      const wanted = arrival ?? (session ? undefined : { pairs: browser.get("level.last") ?? "", isReturn: true });
      if (wanted) {
        const [attempt, complaint] = openLink(wanted);
        if (complaint && arrival) notify((words) => words.brokenLink(complaint(words)));
        if (session) session.seat(attempt);
        else session = new Session(attempt, render);
      }
      board = mountBoard(element("grid"), (canvas) => new LevelPicture(canvas, speed, tell), hands);
      Object.assign(board.canvas, { id: "board", tabIndex: 0 }).setAttribute("role", "application");
      render();
    },
    stop: settle,
    leave() {
      board?.destroy();
      board = undefined;
      session.set({});
      measurer.stop();
      element("status").removeAttribute("aria-busy");
    },
    choose: (side) => change(({ source, game }) => waitingOrNew(source, side as Side, game.state.seed)),
    render,
  };
}
