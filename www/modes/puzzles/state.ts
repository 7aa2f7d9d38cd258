// A puzzle on the page.
import type {
  Cell,
  Choice,
  FoundPairs,
  GenerateOptions,
  NuisanceCounts,
  Piece,
  PuzzleFileV2,
  PuzzleGame,
  PuzzleGoal,
  PuzzleMove,
  PuzzleTurn,
  Solutions,
} from "#full";
import { firstAim, freshSeed, Puzzle, rulesOf } from "#full";
import { borrow } from "../../app/memo";
import { type Action as AnyAction, actionOn, type Outcome } from "../../app/mode";
import { type Message, notesOn } from "../../i18n";
import type { Side } from "../../ui/course";
import { dailyOptions, type Lesson, lessonFile, today } from "./course";

export type File = Omit<PuzzleFileV2, "goal"> & { board: string; rule: string; goal?: PuzzleGoal };
export type Aim = ReturnType<typeof firstAim>;

/** A move, or in practice a drop of nuisance. */
export type Step = PuzzleMove | NuisanceCounts;
export type Line = Step[];
/** `%` is hard nuisance. */
export type Brush = Piece | "%";
export type Kind = "pairs" | "seed" | "swaps";

/** A search for pairs. It has `progress` while it runs. */
export interface Finding {
  question: string;
  progress?: number | undefined;
  result?: FoundPairs;
  fault?: Message;
}

export interface Maker {
  brush: Brush;
  /** The pairs and names as the author typed them. */
  pairs: string;
  names: { title?: string; author?: string };
  /** Whether the author has left the field of pairs, so that half a pair is a fault. */
  hasTypedAll?: boolean;
  /** The rows under a brush that is still down. */
  stroke?: string | undefined;
  /** The design as it was last left under each kind of moves, newest first. */
  left: File[];
  /** How many pairs to find. */
  moves?: number;
  finding?: Finding | undefined;
  fault?: Message | undefined;
}

/** Which puzzle it is. */
export interface Origin {
  /** With no moves played. */
  file: File;
  /** The rule that it came with, which decides what each side of the switch stands for. */
  home: string;
  lesson?: Lesson | undefined;
  day?: string | undefined;
}

export interface State extends Origin {
  /** It never changes: a move is made on a copy. */
  game: PuzzleGame;
  /** The moves on the board, and then those that Forward would make: the undone, a link's or a solution's. */
  line: Line;
  /** In practice, the lines that were undone and played over. */
  branches?: Line[] | undefined;
  aim: Aim;
  /** Whether the line is a solution that was shown, which earns no mark. */
  isShown?: boolean;
  /** What the next action ends. */
  transient: {
    picked?: Cell | undefined;
    hint?: PuzzleMove | "wanted" | undefined;
    turn?: PuzzleTurn;
    generating?: GenerateOptions;
  };
  /** Whether it only stands in for the puzzle of the day, which is still to be made. */
  isAwaited?: boolean;
  /** Whether the solutions are open. */
  isListing?: boolean | undefined;
  /** A search's progress or result for the puzzle `link`, or why it has none. */
  search?: { link: string; found: number | Solutions | Message } | undefined;
  /** While it is being made. */
  maker?: Maker | undefined;
}

export type Action = AnyAction<State>;
export const action = actionOn<State>();

export const isAim = (move: Step): move is Aim => typeof move[1] === "string";
export const isNuisance = (move: Step): move is NuisanceCounts => move.length === 6;
export const kindOf = (file: File): Kind => (file.swaps ? "swaps" : file.pairs ? "pairs" : "seed");
export const hasPairs = ({ file }: Origin): boolean => file.swaps === undefined;
export const sideOf = ({ file }: Origin): Choice => rulesOf(file.rule)[0].choice;
export const playedOf = ({ game }: State): Line => game.state.played;
export const nextShown = (state: State): Step | undefined =>
  state.isShown ? state.line[playedOf(state).length] : undefined;
export const isAiming = (state: State): boolean =>
  hasPairs(state) && !state.maker && state.game.state.status === "playing";

export const parsed = (source: PuzzleFileV2 | string): Puzzle =>
  Puzzle.parse(typeof source === "string" ? source : JSON.stringify(source));
export const written = (file: PuzzleFileV2): string => borrow(parsed(file), (puzzle) => puzzle.write("link"));

export const UNNAMED = { title: undefined, author: undefined };

/** Its names are left out, so that typing one does not begin the search again. */
export const searchLink = ({ file }: State): string => written({ ...file, ...UNNAMED });
export const foundOf = (state: State): number | Solutions | Message =>
  state.search?.link === searchLink(state) ? state.search.found : 0;

/** With the first `at` moves of `line` on the board. */
export function stateOf({ file, home, lesson, day }: Origin, line: Line = [], at = line.length): State {
  const game = borrow(parsed(file), (puzzle) => puzzle.start());
  for (const move of line.slice(0, at)) game.play(move);
  return { file, home, lesson, day, game, line, aim: firstAim(), transient: {} };
}

/** A puzzle as it was written, with as many of its moves as are legal. */
export function read(source: PuzzleFileV2 | string): Origin & { line: Line; news: Message | undefined } {
  using puzzle = parsed(source);
  const [{ played = [], version: _, ...file }, { notes }] = [puzzle.toJSON(), puzzle];
  return { file, home: file.rule, line: [...played], news: notesOn(notes) };
}

export const practice = (board: string): Origin => read({ board, seed: freshSeed() });

export const ofLesson = (lesson: Lesson, side: Side): Origin => ({ ...read(lessonFile(lesson, side)), lesson });

/** A drop is six digits, or if a count has two, has full stops between them. */
export const typedPairs = (pairs: File["pairs"] = []): string =>
  pairs.map((one) => (typeof one === "string" ? one : one.join(Math.max(...one) > 9 ? "." : ""))).join(" ");

export const making = (origin: Origin, left: File[] = []): State => ({
  ...stateOf(origin),
  maker: { brush: "R", pairs: typedPairs(origin.file.pairs), names: {}, left },
});

/** The game that has today's puzzle, or else an empty board that waits for it. */
export function daily(): Outcome<State> {
  const [day, empty] = [today(), read({ board: Array(6).fill("......"), swaps: 1 })];
  const state = { ...stateOf({ ...empty, day }), isAwaited: true };
  return { state, opens: "last", accepts: (other) => !other.isAwaited };
}

export const wantedPuzzle = ({ isAwaited, day, transient }: State): GenerateOptions | undefined =>
  isAwaited && day ? dailyOptions(day) : transient.generating;
