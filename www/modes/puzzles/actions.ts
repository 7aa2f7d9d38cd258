// What a player does to a puzzle.
import { type Cell, type Choice, type Input, type PuzzleMove, playPuzzleMove, rulesOf, steer } from "#full";
import { borrow } from "../../app/memo";
import type { Message } from "../../i18n";
import { SIDES } from "../../ui/course";
import { pickOrSwap, setTransient } from "../../ui/swapping";
import { keepSolved, type Lesson, today } from "./course";
import {
  type Action,
  action,
  daily,
  isAim,
  isAiming,
  making,
  type Origin,
  ofLesson,
  parsed,
  playedOf,
  practice,
  read,
  type State,
  sideOf,
  stateOf,
} from "./state";

export const set = action(setTransient<State>);

/** The same puzzle, at another point. */
const moved = (state: State, line: PuzzleMove[], at: number): State => ({ ...state, ...stateOf(state, line, at) });

export const play = action((state, move: PuzzleMove) => {
  if (state.game.state.status !== "playing") return { state };
  const before = playedOf(state);
  const { game } = stateOf(state, before);
  const { turn, timeline } = playPuzzleMove(game, move);
  const refusal: Message = ({ puzzles }) => (isAim(move) ? puzzles.cannotDrop : puzzles.cannotSwap);
  if (!turn) return { ...set({}, refusal)(state), playback: { timeline } };
  const { played } = game.state;
  const isForeseen = String(played.at(-1)) === String(state.line[before.length]);
  const [isShown, name] = [isForeseen && state.isShown === true, state.lesson ?? state.day];
  if (turn.status === "solved" && name && !isShown) keepSolved(name, sideOf(state));
  const next = moved(state, isForeseen ? state.line : played, played.length);
  return { state: { ...next, isShown, transient: { turn } }, playback: { timeline }, saves: !isShown };
});

export const give = action((state, input: Input) => {
  if (!isAiming(state) || input === "down") return { state, isQuiet: true };
  if (input === "drop") return play(state.aim)(state);
  return set({ hint: state.transient.hint })({ ...state, aim: steer(state.aim, input) });
});

export const swap = (a: Cell, b: Cell): Action => play([a, b]);

export const pick = action((state, cell: Cell) => pickOrSwap(state, cell, swap, state.game.state.status === "playing"));

/** Forward makes them again. */
export const restart: Action = (state) => ({ state: moved(state, state.line, 0) });

export const undo: Action = (state) => ({
  state: moved(state, state.line, playedOf(state).length - 1),
  news: (words) => words.undone,
});

export const showSolution = action((state, moves: PuzzleMove[]) => ({
  state: { ...stateOf(state, moves, 0), isShown: true, search: state.search },
  opens: "new",
  news: (words) => words.puzzles.stepThrough,
}));

export function underRule(origin: Origin, choice: Choice): Origin {
  if (origin.lesson && choice !== "puyo") return ofLesson(origin.lesson, choice);
  const rule = choice === "puyo" ? choice : (rulesOf(origin.home)[1][SIDES.indexOf(choice)] ?? choice);
  using puzzle = parsed(origin.file);
  return { ...origin, file: borrow(puzzle.withRule(rule), (other) => other.toJSON()) };
}

/** Each rule has a game of its own. Practice is played again under the other, as far as its moves are legal. */
export const chooseRule = action((state, choice: Choice) => {
  if (state.isAwaited) return { state };
  const origin = underRule(state, choice);
  if (state.maker) return { state: { ...state, ...stateOf(origin) }, undoable: true };
  if (origin.file.goal) return { state: stateOf(origin), opens: "last" };
  const { line, news } = read({ ...origin.file, played: state.line });
  const accepts = (other: State): boolean => String(other.line.slice(0, line.length)) === String(line);
  return { state: stateOf(origin, line, playedOf(state).length), news, opens: "last", accepts };
});

export const openLesson = action((state, lesson: Lesson) => {
  const side = sideOf(state);
  return { state: stateOf(ofLesson(lesson, side === "puyo" ? "cross" : side)), opens: "waiting" };
});

export const openDaily: Action = (state) => (state.day === today() && !state.isShown ? { state } : daily());

export const openPractice: Action = () => ({
  state: stateOf(practice("")),
  opens: "new",
  news: (words) => words.puzzles.howToDrop,
});

/** From the puzzle shown, or from the stack that was built in practice. A design of it that was left is taken up again. */
export const openMaker: Action = ({ file, home, game }) => {
  const board = file.goal ? file.board : game.state.rows.join("/").replaceAll("O", "🟠");
  return { state: making({ ...read({ ...file, board }), home }), opens: "last" };
};
