// A level's game in words.
import { type Cell, type Goal, type LevelTurn, type Piece, swapCount } from "#full";
import { sameCell } from "../board/hands";
import { joined, type Message, type Words } from "../words";
import { levelWords } from "../words/levels";
import { wayOf } from "../words/ways";
import { ruleName } from "./attempt";
import type { Session } from "./session";

export const goalName = ({ kind, color }: Goal, words: Words): string =>
  color ? words.pieces[color] : levelWords(words).goalNames[kind];

function turnTold({ steps, score, shuffle, stopped }: LevelTurn): Message {
  const gems = steps.flatMap(({ taken }) => taken).filter(({ kind }) => kind !== "nuisance").length;
  const fired = [...new Set(steps.flatMap((step) => step.fired.map(({ kind }) => kind)))];
  const made = [...new Set(steps.flatMap((step) => step.created.map(({ kind }) => kind)))];
  return joined(
    (words) => words.cleared(gems, steps.length, score),
    (words) => levelWords(words).happened(fired.slice(0, 2), made.slice(0, 2)),
    (words) => (stopped ? words.runaway(steps.length) : ""),
    (words) => (shuffle.length > 0 ? words.shuffled : ""),
  );
}

export function endingOf({ attempt: { game } }: Session): Message | undefined {
  const { status, movesLeft } = game.state;
  const ending = status === "won" ? "won" : movesLeft === 0 ? "outOfMoves" : "stuck";
  return status === "playing" ? undefined : (words) => levelWords(words).endings[ending];
}

/** While a turn is being shown, `scored` is how many of its steps have been seen. */
export function statusOf(session: Session, scored: number | undefined): Message {
  const { source, game } = session.attempt;
  const { turn, hint, news } = session.moment;
  const ending = endingOf(session);
  if (turn && scored !== undefined) return (words) => words.clearing;
  if (ending) return joined((words) => ending(words) + words.stop, turn && turnTold(turn));
  if (news) return news;
  if (hint) return (words) => levelWords(words).hintIs(hint[0], wayOf(...hint));
  if (turn) return turnTold(turn);
  if ("name" in source && game.actions().length === 0) return (words) => levelWords(words).course[source.name][1];
  const swaps = swapCount(game);
  return (words) => words.legalSwaps(swaps, ruleName(session.attempt, words));
}

/** What a sighted player reads off the bar. */
export function standingOf({ attempt: { game } }: Session): Message {
  const { goals, movesLeft } = game.state;
  return (words) =>
    levelWords(words).standing(
      movesLeft,
      goals.map((goal) => [goalName(goal, words), goal]),
    );
}

export function description({ attempt: { game }, moment }: Session, cell: Cell): Message {
  const sign = game.state.rows[cell[0]]?.[cell[1]] ?? "_";
  const kind = game.pieces().find((piece) => sameCell(piece.cell, cell))?.kind;
  const layers = game.layers().filter((layer) => sameCell(layer.cell, cell));
  return (words) => {
    const own = levelWords(words);
    const parts = [
      sign === "_" ? own.hole : words.pieces[sign as Piece],
      kind !== "gem" && kind !== "nuisance" && kind && own.kinds[kind],
      ...layers.map(own.layer),
    ];
    return words.cell(...cell, parts.filter(Boolean).join(own.comma), false, false, sameCell(moment.picked, cell));
  };
}
