// A level's game in words.
import { type Cell, type Goal, type LevelTurn, levelFacts, type Piece } from "#full";
import { joined, type Message, type Words, wayOf } from "../../i18n";
import { sameCell } from "../../ui/board/input";
import { type LevelName, NAMES } from "./course";
import { ruleName, type State } from "./state";

export const goalName = ({ kind, color }: Goal, words: Words): string =>
  color ? words.pieces[color] : words.levels.goalNames[kind];

export const titleOf = (name: LevelName | undefined, { levels }: Words): string =>
  name ? `${NAMES.indexOf(name) + 1}. ${levels.course[name][0]}` : levels.customLevel;

function turnTold({ steps, score, shuffle, stopped }: LevelTurn): Message {
  const gems = steps.flatMap(({ taken }) => taken).filter(({ kind }) => kind !== "nuisance").length;
  const fired = [...new Set(steps.flatMap((step) => step.fired.map(({ kind }) => kind)))];
  const made = [...new Set(steps.flatMap((step) => step.created.map(({ kind }) => kind)))];
  return joined(
    (words) => words.cleared(gems, steps.length, score),
    (words) => words.levels.happened(fired.slice(0, 2), made.slice(0, 2)),
    stopped && ((words) => words.runaway(steps.length)),
    shuffle.length > 0 && ((words) => words.shuffled),
  );
}

export function statusOf(state: State, news: Message | undefined, isShowing: boolean): Message {
  const [{ name }, { turn, hint }, { ending, swaps }] = [state.source, state.transient, levelFacts(state.game)];
  if (turn && isShowing) return (words) => words.clearing;
  if (ending) return joined((words) => words.levels.endings[ending] + words.stop, turn && turnTold(turn));
  if (news) return news;
  if (typeof hint === "object") return (words) => words.hintIs(words.swapAt(hint[0], words.ways[wayOf(...hint)]));
  if (turn) return turnTold(turn);
  if (name && state.game.actions().length === 0) return (words) => words.levels.course[name][1];
  return (words) => words.legalSwaps(swaps, ruleName(state, words));
}

/** What a sighted player reads off the bar. */
export function standingOf({ game }: State): Message {
  const { goals, movesLeft } = game.state;
  const named = (words: Words): [string, Goal][] => goals.map((goal) => [goalName(goal, words), goal]);
  return (words) => words.levels.standing(movesLeft, named(words));
}

export function description({ game, transient }: State, cell: Cell): Message {
  const sign = game.state.rows[cell[0]]?.[cell[1]] ?? "_";
  const kind = game.pieces().find((piece) => sameCell(piece.cell, cell))?.kind;
  const layers = game.layers().filter((layer) => sameCell(layer.cell, cell));
  return (words) =>
    words.cell(...cell, [
      sign === "_" ? words.levels.hole : words.pieces[sign as Piece],
      kind !== "gem" && kind !== "nuisance" && kind && words.levels.kinds[kind],
      ...layers.map(words.levels.layer),
      sameCell(transient.picked, cell) && words.selected,
    ]);
}
