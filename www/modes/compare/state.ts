// The comparison's state, to and from a link.
import { type Cell, type Hint, type Opened, type Piece, Position, type StepSummary, type Swap } from "#core";
import type { GemfallError, Report } from "#full";
import { type Link, writePairs } from "../../app/link";
import { type Action as AnyAction, actionOn, type Outcome } from "../../app/mode";
import { type Message, messageOf, notesOn, Refusal } from "../../i18n";
import { type Compared, edited, factsOf, lastStepOf, lessonsIn } from "./position";

export const TOOLS = ["swap", "explain", "paint"] as const;
export const BRUSHES: readonly Piece[] = ["R", "G", "B", "Y", "P", "O", "C", "W", "@", "#", "."];

/** What a link holds beside the position. */
interface Settings {
  tool: (typeof TOOLS)[number];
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
interface Transient {
  picked?: Cell | undefined;
  pointed?: Swap | undefined;
  hint?: Hint | "wanted" | undefined;
  /** Those of the move being shown. */
  steps?: StepSummary[];
  /** Whether the explained check is stepping on by itself. */
  isRunning?: boolean;
  /** Whether the brush's present stroke has changed a cell, and so has its one undo. */
  isStroking?: boolean;
  /** The step that a small board's animation began at. */
  trialStart?: number | undefined;
}

export interface State extends Settings {
  position: string;
  /** The position before the first move on this board. */
  start: string;
  transient: Transient;
  /** The step that each small board is at, for as long as the position is this one. */
  trials?: { position: string } & Record<Compared, number>;
  hasChosenRule?: boolean;
  /** Text typed in the box and not yet loaded, with why it cannot be, once that is known. */
  draft?: { text: string; fault?: Message } | undefined;
  /** The last text that was loaded without its pairs and goal, and the position that it gave. */
  puzzle?: { text: string; position: string };
  /** While their fold is open: the figures so far for the survey `key`, and how that ended. */
  statistics?: { key?: string; found?: (Report | GemfallError)[]; ending?: "done" | "cancelled" | Message } | undefined;
}

export type Action = AnyAction<State>;
export const action = actionOn<State>();

const USUAL = { tool: "swap", clears: true, marksSwaps: true, brush: "R", probe: 0, forgets: false } as const;

/** The state after an action. */
export const next = (state: State, changes: Partial<State> = {}): State => ({ ...state, transient: {}, ...changes });

function cellIn(text: string, position: string): Cell {
  const { width, height } = factsOf(position);
  const [, row = Number.NaN, col = Number.NaN] = text.match(/^\s*(\d+)\s*,\s*(\d+)\s*$/)?.map(Number) ?? [];
  if (row < height && col < width) return [row, col];
  throw new Refusal((words) => words.compare.notACell(height - 1, width - 1));
}

/** `Reader` is the full engine's, where there is one: only that forgives. */
export function fromLink(link: Link, Reader: { open(pairs: string): unknown } = Position): Outcome<State> {
  const opened = Reader.open(link.pairs) as Opened;
  for (const key of link.values.keys()) if (!opened.rest.some(([left]) => left === key)) link.take(key);
  link.faults.push(...opened.faults.map(messageOf));
  const position = link.attempt(() => edited(opened.position, () => {})) ?? Position.open("").position;
  const cell = link.read("cell", (text) => cellIn(text, position));
  const forgets = link.isOn("forget") ?? USUAL.forgets;
  // As a link's last sign, the eraser is taken for a full stop.
  if (link.values.get("brush") === "") link.values.set("brush", ".");
  const [, start, text] = link.local?.match(/^(.*)\n?([\s\S]*)/) ?? [];
  const state = {
    position,
    start: start || position,
    transient: {},
    draft: text ? { text } : undefined,
    tool: link.oneOf("tool", TOOLS) ?? USUAL.tool,
    clears: link.isOn("clear") ?? USUAL.clears,
    marksSwaps: link.isOn("marks") ?? USUAL.marksSwaps,
    brush: link.oneOf("brush", BRUSHES) ?? USUAL.brush,
    cell,
    probe: link.wholeNumber("probe", 0, lastStepOf(lessonsIn({ position, cell, forgets }))) ?? USUAL.probe,
    forgets,
  };
  return { state, news: notesOn(opened.notes) };
}

export const toLocal = ({ start, draft }: State): string => `${start}\n${draft?.text ?? ""}`;

export function toLink(state: State): string {
  const { width, height } = factsOf(state.position);
  const unusual = <Key extends keyof typeof USUAL>(key: Key): Settings[Key] | undefined =>
    state[key] === USUAL[key] ? undefined : state[key];
  const rest = writePairs({
    tool: unusual("tool"),
    clear: unusual("clears"),
    marks: unusual("marksSwaps"),
    brush: unusual("brush"),
    cell: state.cell && state.cell[0] < height && state.cell[1] < width ? String(state.cell) : undefined,
    probe: unusual("probe"),
    forget: unusual("forgets"),
  });
  return rest ? `${state.position}&${rest}` : state.position;
}

/** A position under the rules of another, with its own refill. */
export function underRulesOf(link: string, other: string): string {
  const { refill } = factsOf(link);
  return edited(link, (position) => {
    position.adoptSettings(other);
    position.setRefill(refill);
  });
}
