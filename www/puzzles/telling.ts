// A puzzle in words.
import { type Cell, landingOf, type Piece, type PuzzleMove } from "#full";
import { sameCell } from "../board/hands";
import { joined, type Message } from "../words";
import { puzzleWords } from "../words/puzzles";
import { wayOf } from "../words/ways";
import { isAim } from "./aim";
import type { Session } from "./session";

export function goalOf({ task: { file }, game }: Session): Message {
  const { movesLeft, status } = game.state;
  return (words) => {
    const own = puzzleWords(words);
    const aim = file.goal ? own.goal(file.goal, words) : own.practice;
    return file.swaps === undefined || status === "solved" ? aim : `${aim}${own.swapsLeft(movesLeft ?? 0)}`;
  };
}

/** Where a move's gems would go. */
export function moveTold({ game }: Session, move: PuzzleMove): Message {
  if (!isAim(move)) return (words) => puzzleWords(words).swapAt(move[0], wayOf(...move));
  const gems = landingOf(game, move).sort((a, b) => a.col - b.col || b.row - a.row);
  return (words) =>
    gems.length === 0
      ? puzzleWords(words).cannotDrop
      : puzzleWords(words).dropAt(gems.map(({ col, color }) => [words.pieces[color], col + 1]));
}

/** While a move is being shown, `scored` is how many of its steps have been seen. */
export function statusOf(session: Session, scored: number | undefined): Message {
  const { task, game, moment, hasPairs } = session;
  const [{ turn, hint, news }, { status, played, movesLeft }] = [moment, game.state];
  if (turn && turn.chains > 0 && scored !== undefined) return (words) => words.clearing;
  const cleared: Message = (words) => (turn?.chains ? words.cleared(turn.gems, turn.chains, turn.score) : "");
  if (news) return news;
  if (session.isMaking) return (words) => words.howTo.paint;
  if (status === "solved") return joined((words) => puzzleWords(words).solved, cleared);
  if (status === "over") {
    const ending =
      movesLeft === 0 ? (task.file.goal ? "outOfMoves" : "noMorePairs") : hasPairs ? "fieldFull" : "noSwap";
    return joined(cleared, (words) => puzzleWords(words).endings[ending]);
  }
  if (hint) {
    const told = moveTold(session, hint);
    return (words) => puzzleWords(words).hintIs(told(words));
  }
  if (turn?.chains) return cleared;
  if (session.isShown) return (words) => puzzleWords(words).stepThrough;
  const { lesson } = task;
  if (lesson && played.length === 0) return (words) => puzzleWords(words).lessons[lesson][1];
  return (words) => (hasPairs ? puzzleWords(words).howToDrop : words.howTo.swap);
}

export function description({ game, moment }: Session, cell: Cell): Message {
  const piece = game.state.rows[cell[0]]?.[cell[1]] as Piece;
  return (words) => words.cell(...cell, words.pieces[piece], false, false, sameCell(moment.picked, cell));
}

/** The field for a screen reader: each column from the floor up. */
export function fieldTold({ game }: Session): Message {
  const rows = game.state.rows.reverse();
  const stacks = [...(rows[0] ?? "")].map((_, col) =>
    rows.map((row) => row[col] as Piece).filter((piece) => piece !== "."),
  );
  return (words) => puzzleWords(words).field(stacks.map((stack) => stack.map((piece) => words.pieces[piece])));
}
