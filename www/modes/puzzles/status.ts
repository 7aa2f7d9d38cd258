// A puzzle in words.
import { type Cell, fieldMatches, fieldRows, landingOf, type PuzzleMove } from "#full";
import { borrow } from "../../app/memo";
import { joined, type Message, notesOn, type Words, wayOf } from "../../i18n";
import { sameCell } from "../../ui/board/input";
import { LESSONS, type Lesson } from "./course";
import { pairsFault } from "./maker/edits";
import {
  type Brush,
  foundOf,
  hasPairs,
  isAim,
  isNuisance,
  nextShown,
  parsed,
  playedOf,
  type State,
  type Step,
  wantedPuzzle,
} from "./state";

const ARROWS: Record<string, string> = { up: "↑", right: "→", down: "↓", left: "←" };

/** A column and the other gem's side; or a row, a column and the way to swap. They count from 1. */
export function brief(move: Step): string {
  if (isNuisance(move)) return `●×${move.reduce((sum, count) => sum + count)}`;
  return isAim(move)
    ? `${move[0] + 1}${ARROWS[move[1]]}`
    : `${move[0][0] + 1},${move[0][1] + 1}${ARROWS[wayOf(...move)]}`;
}

export const pieceName = (piece: Brush, words: Words): string =>
  piece === "%" ? words.puzzles.hard : words.pieces[piece];

export function tally(state: State, words: Words): string {
  const [{ game }, moves] = [state, playedOf(state).filter((move) => !isNuisance(move))];
  return [words.points(game.state.score), words.moves(moves.length), words.puzzles.bestChain(game.bestChain)].join(
    " · ",
  );
}

export function impossibility({ file }: State): Message | undefined {
  const note = borrow(parsed(file), (puzzle) => puzzle.whyImpossible());
  return note && notesOn([note]);
}

export function searchTold(state: State): Message {
  const found = foundOf(state);
  if (typeof found === "function") return found;
  if (typeof found === "number") return (words) => words.puzzles.searching(0);
  const { solutions, groups = [], stopped, complete } = found;
  if (solutions.length === 0)
    return impossibility(state) ?? (({ puzzles }) => (complete ? puzzles.noSolution : puzzles.gaveUp));
  const isGrouped = groups.length < solutions.length;
  return joined(
    ({ puzzles }) => puzzles.found(solutions.length, stopped),
    isGrouped && (({ puzzles }) => puzzles.grouped(groups.length)),
  );
}

/** What an author needs to know of the design as it stands. */
export function designTold(state: State): Message | undefined {
  const { file, game } = state;
  const isEmpty = !/[^.]/.test(fieldRows(game, true).join(""));
  const lacksPairs = file.pairs && game.state.queue.length === 0;
  const count = file.goal && (lacksPairs ? ({ puzzles }: Words) => puzzles.noPairs : searchTold(state));
  const matches = fieldMatches(game) && (({ puzzles }: Words) => puzzles.alreadyMatches);
  if (pairsFault(state)) return pairsFault(state);
  return (count && !(isEmpty && lacksPairs)) || matches ? joined(count, matches) : undefined;
}

export const lessonTitle = (lesson: Lesson, { puzzles }: Words): string =>
  `${LESSONS.indexOf(lesson) + 1}. ${puzzles.lessons[lesson][0]}`;

export function goalOf({ file, isAwaited, maker }: State, words: Words): string {
  if (maker && !file.goal) return words.puzzles.noGoalYet;
  return isAwaited
    ? words.puzzles.daily
    : file.goal
      ? words.puzzles.goal(file.goal, words.pieces)
      : words.puzzles.practice;
}

/** Where a move's gems would go. */
export function moveTold({ game }: State, move: PuzzleMove): Message {
  if (!isAim(move)) return (words) => words.swapAt(move[0], words.ways[wayOf(...move)]);
  const gems = landingOf(game, move).sort((a, b) => a.col - b.col || b.row - a.row);
  return ({ puzzles, pieces }) =>
    gems.length === 0 ? puzzles.cannotDrop : puzzles.dropAt(gems.map(({ col, color }) => [pieces[color], col + 1]));
}

export function statusOf(state: State, news: Message | undefined, isShowing: boolean): Message {
  const [{ turn, hint }, { status, played, movesLeft }, { lesson }] = [state.transient, state.game.state, state];
  const next = nextShown(state);
  if (turn && turn.chains > 0 && isShowing) return (words) => words.clearing;
  const cleared: Message = (words) => (turn?.chains ? words.cleared(turn.gems, turn.chains, turn.score) : "");
  if (next && !hint && !isNuisance(next))
    return (words) => words.puzzles.step(played.length + 1, state.line.length, moveTold(state, next)(words));
  if (news) return news;
  if (wantedPuzzle(state)) return (words) => words.puzzles.generating;
  if (state.maker) return designTold(state) ?? ((words) => words.howToPaint);
  if (status === "solved") {
    const isUnmarked = state.isShown && (lesson ?? state.day) !== undefined;
    return joined((words) => words.puzzles.solved, isUnmarked ? (words) => words.puzzles.noMark : cleared);
  }
  if (status === "over") {
    const ending =
      movesLeft === 0 ? (state.file.goal ? "outOfMoves" : "noMorePairs") : hasPairs(state) ? "fieldFull" : "noSwap";
    return joined(cleared, (words) => words.puzzles.endings[ending]);
  }
  if (typeof hint === "object") return (words) => words.hintIs(moveTold(state, hint)(words));
  if (turn?.chains) return cleared;
  const why = impossibility(state);
  if (why) return why;
  if (played.length === 0 && state.game.hardCells().length > 0) return (words) => words.puzzles.hardGist;
  if (lesson) return (words) => words.puzzles.lessons[lesson][1];
  return ({ puzzles }) => (hasPairs(state) ? puzzles.howToDrop : puzzles.howToSwap);
}

export function description({ game, transient, maker }: State, cell: Cell): Message {
  const piece = fieldRows(game, maker !== undefined)[cell[0]]?.[cell[1]] as Brush;
  return (words) => words.cell(...cell, [pieceName(piece, words), sameCell(transient.picked, cell) && words.selected]);
}

/** The field for a screen reader: each column from the floor up. */
export function fieldTold({ game }: State, words: Words): string {
  const rows = fieldRows(game, false).reverse();
  const stack = (col: number): Brush[] => rows.map((row) => row[col] as Brush).filter((piece) => piece !== ".");
  return words.puzzles.field([...(rows[0] ?? "")].map((_, col) => stack(col).map((piece) => pieceName(piece, words))));
}
