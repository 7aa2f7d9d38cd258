// The comparison's whole state, and its history.
import type { Cell, Hint, Move, Piece, Position, Stride, Swap } from "#core";
import type { Message } from "../words";
import { edited } from "./position";

export const TOOLS = ["swap", "explain", "paint"] as const;
export type Tool = (typeof TOOLS)[number];

export const BRUSHES: readonly Piece[] = ["R", "G", "B", "Y", "P", "O", "C", "W", "@", "#", "."];

/** What a link holds. */
export interface Linked {
  position: string;
  tool: Tool;
  /** Whether a swap must match, and is then resolved. */
  clears: boolean;
  marksSwaps: boolean;
  brush: Piece;
  /** The cell to explain, if one was chosen, and how many steps of its check have been taken. */
  cell: Cell | undefined;
  probe: number;
  forgets: boolean;
}

/** What the next action ends. */
interface Passing {
  picked: Cell | undefined;
  pointed: Swap | undefined;
  hint: Hint | undefined;
  news: Message | undefined;
  /** The move to animate. It has been made already. */
  replay: { from: string; move: Move; steps: Stride[] } | undefined;
  /** Whether the explained check is stepping on by itself. */
  isRunning: boolean;
  /** Whether the brush's present stroke has changed a cell, and so has its one undo. */
  isStroking: boolean;
  /** What the text box has to say. */
  report: Message | undefined;
  /** How copying the link or the embed code went. */
  shared: Message | undefined;
}

/** A position to go back or forward to. The rules and the refill go with it only if that change set them. */
interface Change {
  position: string;
  hasSettings: boolean;
}

export interface State extends Linked, Passing {
  past: Change[];
  future: Change[];
  /** Text typed in the box and not yet loaded, with why it cannot be, once that is known. */
  draft: { text: string; fault?: Message } | undefined;
}

export type Action = (state: State) => State;

export const USUAL: Omit<Linked, "position"> = {
  tool: "swap",
  clears: true,
  marksSwaps: true,
  brush: "R",
  cell: undefined,
  probe: 0,
  forgets: false,
};

const CALM: Passing = {
  picked: undefined,
  pointed: undefined,
  hint: undefined,
  news: undefined,
  replay: undefined,
  isRunning: false,
  isStroking: false,
  report: undefined,
  shared: undefined,
};

const MOST_UNDONE = 1000;

export const stateOf = (linked: Linked): State => ({ ...linked, ...CALM, past: [], future: [], draft: undefined });

export const calmed = (state: State, changes: Partial<State> = {}): State => ({ ...state, ...CALM, ...changes });

const withSettingsOf = (link: string, other: string): string =>
  edited(link, (position) => position.adoptSettings(other));

/** A change of rule or refill, which is no step of the history: undo leaves it be. */
export const retuned = (state: State, change: (position: Position) => void): State =>
  calmed(state, { position: edited(state.position, change), probe: 0 });

/** At another position, from which undo comes back. */
export function moved(state: State, position: string, changes: Partial<State> = {}): State {
  if (position === state.position) return calmed(state, changes);
  const hasSettings = withSettingsOf(state.position, position) !== state.position;
  const past = [...state.past.slice(1 - MOST_UNDONE), { position: state.position, hasSettings }];
  return calmed(state, { position, past, future: [], probe: 0, ...changes });
}

/** As `moved`, but one undo takes back the change before it too. */
export function amended(state: State, position: string, changes: Partial<State>): State {
  const before = state.past.at(-1)?.position ?? state.position;
  return moved({ ...state, position: before, past: state.past.slice(0, -1) }, position, changes);
}

function travelled(state: State, from: "past" | "future", to: "past" | "future", news: Message): State {
  const change = state[from].at(-1);
  if (!change) return calmed(state);
  return calmed(state, {
    position: change.hasSettings ? change.position : withSettingsOf(change.position, state.position),
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], { ...change, position: state.position }],
    probe: 0,
    news,
  });
}

export const undo: Action = (state) => travelled(state, "past", "future", (words) => words.undone);
export const redo: Action = (state) => travelled(state, "future", "past", (words) => words.redone);
