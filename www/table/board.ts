// A table's board: the tools' use of pointers and keys, and the picture that follows the state.
import type { Cell, Piece } from "#core";
import { mountBoard } from "../board";
import { areNeighbours, type Hands, sameCell } from "../board/hands";
import { square } from "../board/shapes";
import { wantsStillness } from "../board/surface";
import { boardMarks } from "../explain/marks";
import { memo } from "../memo";
import { joined, type Message } from "../words";
import { dab, explain, pick, seek, swap } from "./actions";
import { Picture } from "./picture";
import { ask, factsOf, lessonsOf } from "./position";
import { calmed, type State } from "./state";
import type { Table } from "./table";

const PROBE_TIME = 1300;

export interface Surroundings {
  speed(): number;
  /** For screen readers alone: what a sighted visitor reads off the board. */
  whisper(message: Message): void;
  /** The animation has reached another step, or its end. */
  progressed(): void;
}

export interface TableBoard {
  readonly canvas: HTMLCanvasElement;
  /** How many steps of the last move have been seen to score, until its animation ends. */
  scored(): number | undefined;
  cellSize(): number;
  render(state: State): void;
  destroy(): void;
}

function description({ position, picked }: State, cell: Cell): Message {
  const piece = factsOf(position).rows[cell[0]]?.[cell[1]] as Piece;
  const isPicked = sameCell(picked, cell);
  const [matches, { swaps }] = ask(position, (now) => [now.matchesAt(...cell), now.preview(cell, undefined)] as const);
  return joined(
    (words) => words.cell(...cell, words.pieces[piece], ...matches, isPicked),
    (words) => (isPicked ? swaps.map(words.prospect).join(words.gap) : ""),
  );
}

function handsOn(table: Table, around: Surroundings, skip: () => void): Hands {
  return {
    settle() {
      skip();
      table.act((state) => ({ ...state, isStroking: false }));
    },
    press: (cell) => table.state.tool === "paint" && table.act(dab(cell)),
    drag(from, to) {
      const { tool } = table.state;
      if (tool !== "explain") table.act(tool === "paint" ? dab(to) : swap(from, to));
      return tool === "paint";
    },
    tap(cell) {
      const { tool } = table.state;
      if (tool !== "paint") table.act(tool === "swap" ? pick(cell) : explain(cell, !wantsStillness()));
    },
    point(cell, edge) {
      const { tool, picked, marksSwaps } = table.state;
      const isBeside = picked && cell && areNeighbours(picked, cell);
      const wanted = isBeside ? ([picked, cell] satisfies [Cell, Cell]) : marksSwaps ? edge : undefined;
      const pointed = tool === "swap" ? wanted : undefined;
      if (String(pointed) !== String(table.state.pointed)) table.set({ pointed });
    },
    describe: (cell) => around.whisper(description(table.state, cell)),
    cancel: () => table.act(calmed),
  };
}

export function mountTableBoard(host: HTMLElement, table: Table, around: Surroundings): TableBoard {
  const pictureOn = (canvas: HTMLCanvasElement): Picture => new Picture(canvas, around.speed, around.progressed);
  const board = mountBoard(
    host,
    pictureOn,
    handsOn(table, around, () => board.scene.skip()),
  );
  const picture: Picture = board.scene;
  board.canvas.tabIndex = 0;
  board.canvas.setAttribute("role", "application");

  let timer: number | undefined;
  const runCheck = memo((isRunning: boolean, probe: number, _cell: Cell | undefined) => {
    clearTimeout(timer);
    if (isRunning) timer = window.setTimeout(() => table.act(seek(probe + 1, true)), PROBE_TIME / around.speed());
  });
  // A move that was made before this board was mounted has been seen already.
  let animated = table.state.replay;
  const show = memo(picture.show.bind(picture));

  return {
    canvas: board.canvas,
    scored: () => picture.scored,
    cellSize: board.cellSize,
    render(state) {
      const { position, tool, replay } = state;
      show(position, state.marksSwaps && tool !== "explain" ? "swaps" : "matches", state.picked, state.pointed);
      if (replay !== animated) picture.skip();
      if (replay && replay !== animated) picture.play(replay.from, replay.move);
      animated = replay;
      board.repaint();
      const hinted = state.hint?.swap.map((cell) => square(cell, "hint")) ?? [];
      const lessons = tool === "explain" && lessonsOf(position, state.cell, state.forgets);
      board.mark(...(lessons ? boardMarks(lessons, state.probe, picture.size()) : hinted));
      runCheck(state.isRunning, state.probe, state.cell);
    },
    destroy() {
      clearTimeout(timer);
      board.destroy();
    },
  };
}
