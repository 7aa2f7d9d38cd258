// The Swap tool, and the buttons under the board.
import { type Cell, freshSeed, type Turn } from "#core";
import { button, element, input } from "../dom";
import { overlay, square } from "../overlay";
import { repaint } from "../surface";
import { say } from "../voice";
import { type Message, messageOf } from "../words";
import type { Tool } from "./pointer";
import { sameCell, type Table } from "./table";

const areNeighbours = (a: Cell, b: Cell): boolean => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;

function shuffle(table: Table): void {
  try {
    table.played(table.game.shuffle());
  } catch (error) {
    table.changed(undefined, messageOf(error));
  }
}

function hint(table: Table): void {
  table.painter.skip();
  table.changed();
  using board = table.game.board;
  const [best] = board.hints(table.game.rule);
  if (!best) return;
  overlay(table.size(), ...best.swap.map((cell) => square(cell, "hint")));
  say((words) => words.bestSwap(...best.swap, best.gems, best.chains));
}

export function swapTool(table: Table): Tool {
  const { game, painter } = table;
  /** The cell that the present press landed on, unless that press made a swap. */
  let grabbed: Cell | undefined;

  function swap(a: Cell, b: Cell): void {
    grabbed = undefined;
    const turn = input("auto-clear").checked ? game.swap(a, b) : game.swapFreely(a, b);
    if (turn) table.played(turn);
    else if (game.refill && table.isDead()) shuffle(table);
    else table.changed((words) => words.refused);
  }

  return {
    advice: (words) => words.howToSwap,
    press(cell) {
      const chosen = painter.selection;
      if (chosen && areNeighbours(chosen, cell)) return swap(chosen, cell);
      grabbed = game.rows()[cell[0]]?.[cell[1]] === "#" ? undefined : cell;
      painter.selection = sameCell(chosen, cell) ? undefined : grabbed;
      repaint();
    },
    drag(from, to) {
      if (sameCell(grabbed, from)) swap(from, to);
      return false;
    },
  };
}

export function connectActions(table: Table): void {
  const { game } = table;
  const play = (turn: Turn | undefined): void => (turn ? table.played(turn) : table.changed());
  const travel = (moved: boolean, news: Message): void => table.changed(moved ? news : undefined);
  const actions: Record<string, () => void> = {
    deal() {
      table.deal(freshSeed());
      table.changed();
    },
    undo: () => travel(game.undo(), (words) => words.undone),
    redo: () => travel(game.redo(), (words) => words.redone),
    step: () => play(game.step()),
    resolve: () => play(game.resolve()),
    shuffle: () => shuffle(table),
    hint: () => hint(table),
  };
  for (const [id, action] of Object.entries(actions)) button(id).addEventListener("click", action);

  // These follow the game at once, so that a turn can be undone while it is still being shown.
  table.onChange(() => {
    const dead = table.isDead();
    button("undo").disabled = !game.canUndo;
    button("redo").disabled = !game.canRedo;
    button("step").disabled = button("resolve").disabled = game.isStill;
    button("shuffle").hidden = !dead;
    button("resolve").hidden = dead;
  });
  table.onRest(() => {
    element("score").textContent = game.score.toLocaleString("en");
  });
}
