// A puzzle on the page.
import type { Cell, Choice, GenerateOptions, Piece, PuzzleFile, PuzzleGame, PuzzleMove, PuzzleTurn } from "#full";
import { firstAim, freshSeed, Puzzle, rulesOf, type Solutions } from "#full";
import { borrow } from "../../app/memo";
import { type Action as AnyAction, actionOn, type Outcome } from "../../app/mode";
import { type Message, notesOn } from "../../i18n";
import type { Side } from "../../ui/course";
import { dailyOptions, type Lesson, lessonFile, today } from "./course";

export type File = ReturnType<Puzzle["toJSON"]>;
export type Aim = ReturnType<typeof firstAim>;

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
  line: PuzzleMove[];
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
  /** While the solutions are open: a search's progress or result for the puzzle `link`, or why it has none. */
  search?: { link?: string; found?: number | Solutions | Message } | undefined;
  /** While it is being made. `pairs` is what the author typed, which outlasts a spell of swaps. */
  maker?: { brush: Piece; pairs: string; isStroking?: boolean; fault?: Message | undefined } | undefined;
}

export type Action = AnyAction<State>;
export const action = actionOn<State>();

export const isAim = (move: PuzzleMove): move is Aim => typeof move[0] === "number";
export const hasPairs = ({ file }: Origin): boolean => file.swaps === undefined;
export const sideOf = ({ file }: Origin): Choice => rulesOf(file.rule)[0].choice;
export const playedOf = ({ game }: State): PuzzleMove[] => game.state.played;
export const isAiming = (state: State): boolean =>
  hasPairs(state) && !state.maker && state.game.state.status === "playing";

export const parsed = (source: PuzzleFile | string): Puzzle =>
  Puzzle.parse(typeof source === "string" ? source : JSON.stringify(source));
export const written = (file: PuzzleFile, format: "link" | "ips" | "pon2" = "link"): string =>
  borrow(parsed(file), (puzzle) => puzzle.write(format));

/** With the first `at` moves of `line` on the board. */
export function stateOf({ file, home, lesson, day }: Origin, line: PuzzleMove[] = [], at = line.length): State {
  const [game, next] = [borrow(parsed(file), (puzzle) => puzzle.start()), line[at]];
  for (const move of line.slice(0, at)) game.play(move);
  return { file, home, lesson, day, game, line, aim: next && isAim(next) ? next : firstAim(), transient: {} };
}

/** A puzzle as it was written, with as many of its moves as are legal. */
export function read(source: PuzzleFile | string): Origin & { line: PuzzleMove[]; news: Message | undefined } {
  using puzzle = parsed(source);
  const [{ played = [], ...file }, { notes }] = [puzzle.toJSON(), puzzle];
  return { file, home: file.rule, line: [...played], news: notesOn(notes) };
}

export const practice = (board: string): Origin => read({ board, seed: freshSeed() });

export const ofLesson = (lesson: Lesson, side: Side): Origin => ({ ...read(lessonFile(lesson, side)), lesson });

export const making = (origin: Origin): State => ({
  ...stateOf(origin),
  maker: { brush: "R", pairs: origin.file.pairs?.join(" ") ?? "" },
  search: {},
});

/** The game that has today's puzzle, or else an empty board that waits for it. */
export function daily(): Outcome<State> {
  const [day, empty] = [today(), read({ board: Array(6).fill("......"), swaps: 1 })];
  const state = { ...stateOf({ ...empty, day }), isAwaited: true };
  return { state, opens: "last", accepts: (other) => !other.isAwaited };
}

export const wantedPuzzle = ({ isAwaited, day, transient }: State): GenerateOptions | undefined =>
  isAwaited && day ? dailyOptions(day) : transient.generating;
