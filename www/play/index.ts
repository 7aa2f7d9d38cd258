// The Play view: which game is on the page, and the buttons around it.
import { type FallingOptions, type GameKind, positionOf, rulesOf } from "#full";
import { writePairs } from "../address";
import { type MountedBoard, mountBoard } from "../board";
import { button, element, find, keepingFocus, onClicks } from "../dom";
import { words } from "../language";
import { addMarkup } from "../markup";
import { beginEntry, linkTo, showAddress } from "../navigation";
import { copy } from "../share";
import { browser, tab } from "../storage";
import type { Frame, View } from "../view";
import { notify, say } from "../voice";
import { messageOf } from "../words";
import { playWords } from "../words/play";
import { followGestures } from "./gestures";
import { Keys } from "./keys";
import markup from "./markup.html";
import { gameBefore, newGame, type Opening, openLink, pairsOf, replayOf, waitingOrNew } from "./openings";
import { hintMarks, showPanel, statusOf } from "./panel";
import { Session } from "./session";
import { keep, keepBestScore } from "./shelf";
import { toggleSound } from "./sound";
import { Well } from "./well";

/** The gestures are explained over a browser's first game, for so many pieces. */
const TAUGHT_PIECES = 3;

export function playView(frame: Frame): View {
  addMarkup(markup, playWords);
  const picker = find("#game", HTMLSelectElement);
  /** The rule that each game in the list was last played under. */
  const lastRules = new Map<string, string>();
  let session: Session;
  let board: MountedBoard<Well> | undefined;
  let life: AbortController | undefined;
  let taughtUntil = 0;

  const focusBoard = (): void => board?.canvas.focus({ preventScroll: true });
  const stop = (): void => (session.isRunning ? session.pause(true) : undefined);

  function render(): void {
    if (!board) return;
    const shown = board;
    const { game, now, isOwn, replay } = session;
    keepingFocus(document, shown.canvas, () => {
      frame.show("play", "play", rulesOf(now.rule)[0]);
      if (!replay) keep("game", now, { record: game.record(), isOwn });
      // Not in mid-chain, where it would run ahead of the score.
      if (isOwn && (now.pause === 0 || session.isPaused)) keepBestScore(now);
      showPanel(session);
      element("gestures").hidden = !session.isRunning || session.isWatched || now.pieces >= taughtUntil;
    });
    shown.canvas.setAttribute("aria-label", playWords(words).wellLabel);
    shown.mark(...hintMarks(session));
    say(statusOf(session));
    showAddress(pairsOf(session));
    tab.set("play", pairsOf({ ...session, isPaused: true }));
    lastRules.set(picker.value, now.rule);
    shown.repaint();
  }

  function unmount(): void {
    life?.abort();
    board?.destroy();
    board = undefined;
  }

  function mount(): void {
    life = new AbortController();
    const { signal } = life;
    const give: Session["give"] = (input, repeats) => session.give(input, repeats);
    const keys = new Keys({ give, togglePause, confirm, focusBoard }, signal);
    board = mountBoard(element("grid"), (canvas) => new Well(canvas, session, () => keys.tick()));
    Object.assign(board.canvas, { id: "board", tabIndex: 0 }).setAttribute("role", "application");
    followGestures(element("tray"), board.cellSize, give, signal);
    for (const type of ["blur", "pagehide"]) addEventListener(type, stop, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && stop(), { signal });

    const teaches = matchMedia("(any-pointer: coarse)").matches && !browser.get("gestures") && !session.replay;
    if (teaches) browser.set("gestures", "explained");
    taughtUntil = teaches ? session.now.pieces + TAUGHT_PIECES : 0;
    session.isPaused ||= document.hidden && !session.now.isOver;
    render();
    focusBoard();
  }

  function seat(opening: Opening): void {
    // The first call comes before there is a session.
    (session as Session | undefined)?.close();
    session = new Session(opening, render);
  }

  /** Shelves the present game, and then opens another. The computer goes on with a game that is new. */
  function change(open: () => Opening | undefined, reassurance?: "gameWaits" | "restarted"): void {
    const { isWatched, replay, now } = session;
    stop();
    notify(undefined);
    const opening = open();
    if (!opening) return;
    unmount();
    seat(opening);
    session.isWatched = isWatched && !opening.isPaused && !opening.replay;
    const wasBegun = !replay && now.pieces > 0 && !now.isOver;
    if (reassurance && wasBegun && !opening.isPaused) session.news = (words) => playWords(words)[reassurance];
    // Back then returns to the replay, which is on no shelf.
    if (replay && !opening.replay) beginEntry();
    mount();
  }

  const settings = (): FallingOptions => ({ rule: session.now.rule, colors: session.now.colors });
  const rewound = (): Opening | undefined => session.replay && replayOf(session.replay.record);
  const playAgain = (): void => change(() => (session.replay ? waitingOrNew : newGame)(session.now.kind, settings()));

  function togglePause(): void {
    notify(undefined);
    session.pause(!session.isPaused);
  }

  function confirm(): void {
    if (session.now.isOver) playAgain();
    else if (session.isPaused) togglePause();
  }

  const actions: Record<string, () => unknown> = {
    pause: togglePause,
    resume: togglePause,
    again: playAgain,
    restart: () => change(() => rewound() ?? newGame(session.now.kind, settings()), "restarted"),
    rewind: () => change(rewound),
    "take-back"() {
      try {
        change(() => gameBefore(session.game));
      } catch (error) {
        notify(messageOf(error));
      }
    },
    watch: () => session.watch(!session.isWatched),
    suggest: () => session.askHint(),
    sound: () => button("sound").setAttribute("aria-pressed", String(toggleSound())),
    async share() {
      session.news = await copy(linkTo(writePairs({ game: session.now.kind, replay: session.game.record() })));
      render();
    },
    examine() {
      const [position, cell] = positionOf(session.game);
      frame.go("compare", `${position}&${writePairs({ tool: "explain", cell: cell?.join() })}`);
    },
  };
  // Back to the board first, or the next Space would press the button again.
  for (const id of Object.keys(actions)) button(id).addEventListener("click", focusBoard);
  onClicks(actions);
  picker.addEventListener("focus", stop);
  button("to-levels").addEventListener("click", () => frame.go("levels"));
  picker.addEventListener("change", () => {
    if (picker.value === "levels") return frame.go("levels");
    const [choice, [kind, colors]] = [picker.value, picker.value.split(" ")];
    const rule = lastRules.get(choice) ?? (kind === session.now.kind ? session.now.rule : undefined);
    change(() => waitingOrNew(kind as GameKind, { colors: Number(colors), rule }), "gameWaits");
  });

  return {
    enter(arrival) {
      const last = tab.get("play");
      const wanted = arrival ?? (session || !last ? undefined : { pairs: last, isReturn: true });
      if (wanted) {
        const [opening, complaint] = openLink(wanted);
        if (complaint) notify((words) => words.brokenLink(complaint(words)));
        seat(opening);
      } else if (!session) seat(waitingOrNew("columns"));
      mount();
    },
    stop,
    leave() {
      unmount();
      stop();
      // The address is another view's by now, so only the shelf hears of this pause.
      if (!session.replay) keep("game", session.now, { record: session.game.record(), isOwn: session.isOwn });
    },
    choose: (rule) => change(() => waitingOrNew(session.now.kind, { ...settings(), rule }), "gameWaits"),
    render,
  };
}
