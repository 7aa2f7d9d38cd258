// What a player does to a puzzle.
import { type Cell, type Choice, fieldRows, type Input, type PuzzleMove, playPuzzleMove, rulesOf, steer } from "#full";
import type { Message } from "../../i18n";
import { SIDES } from "../../ui/course";
import { pickOrSwap, setTransient } from "../../ui/swapping";
import { branching } from "./branches";
import { keepSolved, type Lesson, today } from "./course";
import {
  type Action,
  action,
  daily,
  isAim,
  isAiming,
  type Line,
  making,
  type Origin,
  ofLesson,
  parsed,
  playedOf,
  practice,
  read,
  type State,
  type Step,
  sideOf,
  stateOf,
  UNNAMED,
} from "./state";

export const set = action(setTransient<State>);

/** The same puzzle, at another point. */
const moved = (state: State, line: Line, at: number): State => ({ ...state, ...stateOf(state, line, at) });

/** With the pair held where the line puts it. That would give away the moves of a link. */
function aimed(state: State): State {
  const next = state.line[playedOf(state).length];
  return next && isAim(next) ? { ...state, aim: next } : state;
}

export const play = action((state, move: Step) => {
  if (state.game.state.status !== "playing") return { state };
  const before = playedOf(state);
  const { game } = stateOf(state, before);
  const { turn, timeline } = playPuzzleMove(game, move);
  const refusal: Message = ({ puzzles }) => (isAim(move) ? puzzles.cannotDrop : puzzles.cannotSwap);
  if (!turn) return { ...set({}, refusal)(state), playback: { timeline } };
  const played: Line = game.state.played;
  const isForeseen = String(played.at(-1)) === String(state.line[before.length]);
  const [isShown, name] = [isForeseen && state.isShown === true, state.lesson ?? state.day];
  if (turn.status === "solved" && name && !isShown) keepSolved(name, sideOf(state));
  const { line, branches } = branching(state, played);
  const next = moved(state, line, played.length);
  return {
    state: { ...(isShown ? aimed(next) : next), branches, isShown, transient: { turn } },
    playback: { timeline },
    saves: !isShown,
  };
});

export const give = action((state, input: Input) => {
  if (!isAiming(state) || input === "down") return { state, isQuiet: true };
  if (input === "drop") return play(state.aim)(state);
  return set({ hint: state.transient.hint })({ ...state, aim: steer(state.aim, input) });
});

/** A row of it. */
export const dropNuisance: Action = (state) =>
  isAiming(state) && !state.file.goal ? play([1, 1, 1, 1, 1, 1])(state) : { state, isQuiet: true };

export const swap = (a: Cell, b: Cell): Action => play([a, b]);

export const pick = action((state, cell: Cell) => pickOrSwap(state, cell, swap, state.game.state.status === "playing"));

/** Forward makes them again. */
export const restart: Action = (state) => ({ state: moved(state, state.line, 0) });

export const undo: Action = (state) => ({
  state: aimed(moved(state, state.line, playedOf(state).length - 1)),
  news: (words) => words.undone,
});

export const showSolution = action((state, moves: PuzzleMove[]) => ({
  state: { ...aimed(stateOf(state, moves, 0)), isShown: true, isListing: true, search: state.search },
  opens: "new",
}));

export function underRule(origin: Origin, choice: Choice): Origin {
  if (origin.lesson && choice !== "puyo") return ofLesson(origin.lesson, choice);
  const rule = choice === "puyo" ? choice : (rulesOf(origin.home)[1][SIDES.indexOf(choice)] ?? choice);
  using puzzle = parsed(origin.file);
  using other = puzzle.withRule(rule);
  return { ...origin, file: read(other.write("json")).file };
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
  const board = file.goal ? file.board : fieldRows(game, false).join("/").replaceAll("O", "🟠");
  // The first thing to make of a stack is a puzzle, which endless pairs cannot be.
  const supply = file.seed === undefined ? {} : { seed: undefined, colors: undefined, pairs: [] };
  // What is made of someone else's puzzle does not go out under their name.
  return { state: making({ ...read({ ...file, ...supply, ...UNNAMED, board }), home }), opens: "last" };
};
