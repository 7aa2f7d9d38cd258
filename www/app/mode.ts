// What the shell asks of a mode: data and functions, which need no canvas and no document.
import type { Choice, Timeline } from "#core";
import type { GemfallError } from "#full";
import type { Message, Words } from "../i18n";
import type { Link } from "./link";
import type { Store } from "./storage";
import type { Request, tasks } from "./tasks";

export type ViewName = "compare" | "levels" | "falling" | "puzzles" | "versus";

/** Throwing a `Refusal` or a `GemfallError` changes nothing, and shows the cause. */
export type Action<State> = (state: State) => Outcome<State>;

/** Makes a function of a state and some arguments into one that takes the arguments, and gives an action. */
export function actionOn<State>() {
  return <Given extends unknown[]>(act: (state: State, ...given: Given) => Outcome<State>) =>
    (...given: Given): Action<State> =>
    (state) =>
      act(state, ...given);
}

export interface Outcome<State> {
  state: State;
  /** What has just happened, for the status line. */
  news?: Message | undefined;
  /** The state is the visitor's work. From now on this game is saved. */
  saves?: boolean;
  /** As `saves`, and the shell keeps the state before, for Undo. */
  undoable?: boolean;
  /**
   * The state is of another game, and the present one is set aside. Undo leads back only from a `new` one. With
   * `waiting`, an unfinished game of that variant opens in its place, if there is one. With `last`, so does a finished one.
   */
  opens?: "new" | "next" | "waiting" | "last" | undefined;
  /** Whether that other game will do. */
  accepts?: (other: State) => boolean;
  /** The animation of what happened, on the main board unless another is named. */
  playback?: { timeline: Timeline | undefined; board?: string };
  /** It is no act of the visitor's, such as a hover or a job's progress: the news and any animation go on. */
  isQuiet?: boolean;
  /** A sound to make, where there is a page. */
  sound?: ((context: AudioContext) => void) | undefined;
}

/** Work for a worker, and the actions that take in its answers. */
export interface Job<State> {
  request: Request;
  answered(answer: never, isDone: boolean): Action<State>;
  failed(cause: Message, error?: GemfallError): Action<State>;
}

type Answer<Result> = Result extends Generator<infer Progress, infer Last> ? Progress | Last : Result;

export const job = <State, Task extends keyof typeof tasks>(
  request: [Task, ...Parameters<(typeof tasks)[Task]>],
  answered: (answer: Answer<ReturnType<(typeof tasks)[Task]>>, isDone: boolean) => Action<State>,
  failed: Job<State>["failed"],
): Job<State> => ({ request, answered, failed });

export interface Summary {
  /** Names the game in the list of recent ones, by those of the parts that are strings. */
  title(words: Words): (string | false | null | undefined)[];
  /** Games of one variant stand in for each other, as those of one level under one rule do. */
  variant?: string | undefined;
  /** The game that waits for each pin is kept however old it is. A mode has few pins. */
  pin?: string | undefined;
  isOver?: boolean;
  /** It is only being looked at, as a replay is, so the view's button does not come back to it. */
  isAside?: boolean;
}

/** A game that an earlier release stored under `key`. */
export interface OldSave {
  store: Store;
  key: string;
  link: string;
  local?: string;
}

export interface Mode<State> {
  name: ViewName;
  /** An empty link asks for a first game. Throws if the link cannot be opened at all. */
  fromLink(link: Link): Outcome<State>;
  toLink(state: State): string;
  /** What a save holds beyond the link. */
  toLocal?(state: State): string;
  /** The links to share: from the start, and with the moves. */
  shareLinks(state: State): [start: string, played: string];
  summary(state: State): Summary;
  chooseRule(choice: Choice): Action<State>;
  /** Its links are positions to look at, so even one from a game's own past opens as a new game beside it. */
  opensPastLinks?: boolean;
  /** For a state that holds its own moves: the action that takes one back, or makes it again. */
  undo?(state: State): Action<State> | undefined;
  redo?(state: State): Action<State> | undefined;
  /** A state that Undo or Redo returns to, with whatever they should leave as it is `now`. */
  restore?(snapshot: State, now: State): State;
  /** The action that stops whatever runs by itself, if anything does. */
  pause?(state: State): Action<State> | undefined;
  /** The work that this state wants done off the main thread. A job ends when no state wants it. */
  jobs?(state: State): (Job<State> | false | undefined)[];
  /** For pasted text that is no link of ours. */
  paste?(text: string): Action<State> | undefined;
  /** Oldest first. */
  oldSaves?(): OldSave[];
}

/** Sets part of the state, and nothing more. */
export const quietly =
  <State>(changes: Partial<NoInfer<State>>): Action<State> =>
  (state) => ({ state: { ...state, ...changes }, isQuiet: true });
