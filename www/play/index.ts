// The Play view: starting games, and the buttons around them.
import { type Cell, FallingGame, type FallingOptions, type GameKind } from "#core";
import { type Address, hashOf, oneOf, ruleIn, wholeNumber, writeAddress } from "../address";
import { sameCell } from "../compare/table";
import { button, element, find, showPartsFor } from "../dom";
import { overlay } from "../overlay";
import { nameOf, pairOf, showGists, showRule, USUAL_PAIR } from "../rule-switch";
import { copy } from "../share";
import { board, show } from "../surface";
import type { View } from "../view";
import { notify, say } from "../voice";
import { type Message, messageOf, words } from "../words";
import { Computer } from "./computer";
import { Controls } from "./controls";
import { showPanel } from "./panel";
import { Session } from "./session";
import { toggleSound } from "./sound";

function gameIn(address: Address): FallingGame {
  const record = address.get("replay");
  if (record !== undefined) return FallingGame.replay(record.replaceAll(" ", "+"));
  const options = {
    colors: wholeNumber(address, "colors", 0, 255),
    rule: ruleIn(address),
    seed: wholeNumber(address, "seed", 0, 2 ** 32 - 1),
  };
  return new FallingGame(oneOf(address, "game", ["columns", "puyo"]) ?? "columns", options);
}

/** `explain` takes a position, and the cell to ask about, to the comparison. */
export function playView(explain: (position: Address, cell?: Cell) => void): View {
  const picker = find("#game", HTMLSelectElement);
  const isShown = (): boolean => document.body.dataset.mode === "play";
  const controls = new Controls({
    isShown,
    give: (input) => session.give(input),
    togglePause,
    confirm: () => !session.isRunning && goOn(),
  });
  const around = { computer: new Computer(), beforeTick: () => controls.tick(), changed: tell };
  let session = new Session(new FallingGame("columns"), around);
  /** The record being watched, which the address keeps. */
  let replay: string | undefined;

  function tell(): void {
    if (!isShown()) return;
    const { state, isPaused, isWatched, isRunning } = session;
    const { kind, rule, colors, seed, isOver, isReplaying } = state;
    picker.value = `${kind} ${colors}`;
    showRule(rule);
    showGists(pairOf(rule, USUAL_PAIR));
    showPanel(state);
    element("curtain").hidden = isRunning;
    element("curtain-title").textContent = isOver ? words.gameOver : words.paused;
    button("resume").textContent = isOver ? words.playAgain : words.resume;
    button("share").hidden = !isOver;
    button("pause").setAttribute("aria-pressed", String(isPaused));
    button("watch").textContent = isWatched ? words.takeOver : words.watch;
    button("watch").classList.toggle("primary", isWatched);
    button("pause").disabled = isOver;
    button("watch").disabled = isReplaying || (isOver && !isWatched);
    button("suggest").disabled = isOver || isReplaying || isWatched;
    const doing: Message = (words) =>
      isReplaying ? words.replaying : isWatched ? words.watching : words.howToPlay[kind];
    say(
      isOver ? (words) => words.finalScore(state.score, state.bestChain) : isPaused ? (words) => words.paused : doing,
    );
    writeAddress(`#game=${kind}`, replay ? { replay } : { rule, colors, seed });
  }

  function begin(game: FallingGame): void {
    const { isWatched } = session;
    session.close();
    replay = undefined;
    session = new Session(game, around);
    // First, so that nothing paints the game that was just freed.
    present();
    if (isWatched && !session.state.isReplaying) session.watch(true);
  }

  function present(): void {
    controls.release();
    overlay(session.size());
    show(session);
    session.pause(session.isPaused || document.hidden);
    board.focus({ preventScroll: true });
  }

  function restart(changes: FallingOptions = {}): void {
    const { kind, rule, colors } = session.state;
    begin(new FallingGame(kind, { rule, colors, ...changes }));
  }

  function togglePause(): void {
    if (!session.state.isOver) session.pause(!session.isPaused);
  }

  function goOn(): void {
    notify(undefined);
    if (session.state.isOver) restart();
    else session.pause(false);
  }

  const actions: Record<string, () => void> = {
    pause: togglePause,
    restart: () => restart(),
    resume: goOn,
    watch: () => session.watch(!session.isWatched),
    suggest: () => session.hint(),
    sound: () => button("sound").setAttribute("aria-pressed", String(toggleSound())),
    async share() {
      const hash = hashOf(`#game=${session.state.kind}`, { replay: session.game.record() });
      say(await copy(location.href.split("#")[0] + hash));
    },
    examine() {
      const { kind, rule, colors, pause } = session.state;
      using well = session.game.board;
      // The piece as it would land, or the chain as it began: that is where there is something to explain.
      const { gems, clears } = session.game.ghost();
      const landed = gems.filter(({ row }) => row >= 0);
      for (const { row, col, color } of landed) well.set(row, col, color);
      const cells = landed.map(({ row, col }): Cell => [row, col]);
      const rows = (pause > 0 ? session.game.landing()?.rows : undefined) ?? well.rows();
      const position = {
        board: rows.join("/"),
        rule: kind === "puyo" && rule === "cross" ? "puyo" : rule,
        colors: `${colors}`,
        refill: "off",
      };
      explain(
        new Map(Object.entries(position)),
        cells.find((cell) => clears.some((other) => sameCell(cell, other))) ?? cells[0],
      );
    },
  };
  for (const [id, action] of Object.entries(actions)) {
    button(id).addEventListener("click", () => {
      // Back to the board, or the next Space would press this button again.
      board.focus({ preventScroll: true });
      action();
    });
  }
  // The list takes the arrow keys for as long as it has the focus.
  picker.addEventListener("focus", () => session.isRunning && session.pause(true));
  picker.addEventListener("change", () => {
    const [kind, colors] = picker.value.split(" ");
    if (kind === session.state.kind) restart({ colors: Number(colors) });
    else begin(new FallingGame(kind as GameKind, { colors: Number(colors) }));
  });
  document.addEventListener(
    "visibilitychange",
    () => document.hidden && isShown() && session.isRunning && session.pause(true),
  );

  return {
    enter(address) {
      showPartsFor("play");
      notify(undefined);
      try {
        if (address) begin(gameIn(address));
        replay = address ? address.get("replay") : replay;
      } catch (error) {
        const cause = messageOf(error);
        notify((words) => words.brokenGame(cause(words)));
        begin(new FallingGame(address?.get("game") === "puyo" ? "puyo" : "columns"));
        // Time to read the notice, which pushes the game down the screen.
        session.isPaused = true;
      }
      present();
    },
    leave() {
      around.computer.forget();
      session.isPaused = !session.state.isOver;
    },
    choose: (choice) => restart({ rule: nameOf(choice, USUAL_PAIR) }),
    refresh: tell,
  };
}
