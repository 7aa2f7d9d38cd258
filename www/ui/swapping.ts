// Picking and swapping gems, as every mode with a board of swaps does it.
import type { Cell } from "#core";
import type { Action, Outcome } from "../app/mode";
import type { Message } from "../i18n";
import { areNeighbours, type CellInput, sameCell } from "./board/input";
import type { GameView } from "./game-view";

/** `transient` is what the next action ends. */
type Picking = { transient: { picked?: Cell | undefined; hint?: unknown } };
type Swap<State> = (a: Cell, b: Cell) => Action<State>;

export function setTransient<State extends Picking>(
  state: State,
  transient: State["transient"],
  news?: Message,
): Outcome<State> {
  return { state: { ...state, transient }, news };
}

/** The first gem of a swap, or the second. A hint stays for as long as the board does. */
export function pickOrSwap<State extends Picking>(
  state: State,
  cell: Cell,
  swap: Swap<State>,
  canPick = true,
): Outcome<State> {
  const { picked, hint } = state.transient;
  if (picked && areNeighbours(picked, cell)) return swap(picked, cell)(state);
  return setTransient(state, { hint, picked: canPick && !sameCell(picked, cell) ? cell : undefined });
}

/** With `paint`, pointers and keys paint in place of swapping. */
export function cellInput<State extends Picking>(
  view: GameView<State>,
  mode: { swap: Swap<State>; pick(cell: Cell): Action<State>; description(state: State, cell: Cell): Message },
  paint?: ((cell: Cell, isInStroke: boolean) => Action<State>) | undefined,
): CellInput {
  return {
    press: (cell) => view.send(paint?.(cell, false)),
    drag(from, to) {
      view.send(paint?.(to, true) ?? mode.swap(from, to));
      return paint !== undefined;
    },
    tap: (cell) => paint ?? view.send(mode.pick(cell)),
    describe: (cell) => view.announce(mode.description(view.state, cell)),
    cancel: () => view.send((state) => setTransient(state, {})),
  };
}
