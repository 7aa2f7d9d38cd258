// A puzzle in words.
import { type Cell, landingOf, type Piece, type PuzzleMove } from "#full";
import { joined, type Message, type Words, wayOf } from "../../i18n";
import { sameCell } from "../../ui/board/input";
import { LESSONS, type Lesson } from "./course";
import { hasPairs, isAim, type State, wantedPuzzle } from "./state";

export const lessonTitle = (lesson: Lesson, { puzzles }: Words): string =>
  `${LESSONS.indexOf(lesson) + 1}. ${puzzles.lessons[lesson][0]}`;

export function goalOf({ file, isAwaited }: State, words: Words): string {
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
  if (turn && turn.chains > 0 && isShowing) return (words) => words.clearing;
  const cleared: Message = (words) => (turn?.chains ? words.cleared(turn.gems, turn.chains, turn.score) : "");
  if (news) return news;
  if (wantedPuzzle(state)) return (words) => words.puzzles.generating;
  if (state.maker) return (words) => words.howToPaint;
  if (status === "solved") return joined((words) => words.puzzles.solved, cleared);
  if (status === "over") {
    const ending =
      movesLeft === 0 ? (state.file.goal ? "outOfMoves" : "noMorePairs") : hasPairs(state) ? "fieldFull" : "noSwap";
    return joined(cleared, (words) => words.puzzles.endings[ending]);
  }
  if (typeof hint === "object") return (words) => words.hintIs(moveTold(state, hint)(words));
  if (turn?.chains) return cleared;
  if (state.isShown) return (words) => words.puzzles.stepThrough;
  if (lesson && played.length === 0) return (words) => words.puzzles.lessons[lesson][1];
  return ({ puzzles }) => (hasPairs(state) ? puzzles.howToDrop : puzzles.howToSwap);
}

export function description({ game, transient }: State, cell: Cell): Message {
  const piece = game.state.rows[cell[0]]?.[cell[1]] as Piece;
  return (words) => words.cell(...cell, [words.pieces[piece], sameCell(transient.picked, cell) && words.selected]);
}

/** The field for a screen reader: each column from the floor up. */
export function fieldTold({ game }: State, { puzzles, pieces }: Words): string {
  const rows = game.state.rows.reverse();
  const stack = (col: number): Piece[] => rows.map((row) => row[col] as Piece).filter((piece) => piece !== ".");
  return puzzles.field([...(rows[0] ?? "")].map((_, col) => stack(col).map((piece) => pieces[piece])));
}
