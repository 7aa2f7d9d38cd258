// A level's game in words.
import { type Cell, type Goal, type LevelFile, type LevelState, type LevelTurn, levelFacts, type Piece } from "#full";
import { joined, type Message, type Words, wayOf } from "../../i18n";
import { sameCell } from "../../ui/board/input";
import { type LevelName, NAMES } from "./course";
import { ruleName, type State } from "./state";

/** A ready kind has a name in each language. Any other is its designer's text. */
export const blockName = (name: string, { levels: { blocks } }: Words): string =>
  Object.hasOwn(blocks, name) ? blocks[name as keyof typeof blocks] : name;

export function goalName({ kind, color, name, special }: Goal, words: Words): string {
  if (name !== undefined) return blockName(name, words);
  return color ? words.pieces[color] : special ? words.levels.fired[special] : words.levels.goalNames[kind];
}

export const courseTitle = (name: LevelName, { levels }: Words): string =>
  `${NAMES.indexOf(name) + 1}. ${levels.course[name][0]}`;

export const titleOf = ({ source: { name }, file }: State, words: Words): string =>
  name ? courseTitle(name, words) : JSON.parse(file).name || words.levels.customLevel;

export function lessonOf({ source: { name }, file, game }: State, { levels }: Words): string {
  const lesson = name ? levels.course[name][1] : JSON.parse(file).hint;
  return typeof lesson === "function" ? lesson(levelFacts(game).recipes) : (lesson ?? "");
}

export const endingOf = ({ status, ending }: LevelState, { levels }: Words): string | undefined =>
  status === "playing" ? undefined : levels.endings[ending ?? "won"];

function turnTold({ steps, score, shuffle, stopped }: LevelTurn): Message {
  const links = steps.filter(({ chain }) => chain > 0);
  const gems = links.flatMap(({ taken }) => taken).filter(({ color, kind }) => color || kind === "prism").length;
  const fired = [...new Set(links.flatMap((step) => step.fired.map(({ kind }) => kind)))];
  const made = [...new Set(links.flatMap((step) => step.created.map(({ kind }) => kind)))];
  return joined(
    (words) => words.cleared(gems, links.length, score),
    (words) => words.levels.happened(fired.slice(0, 2), made.slice(0, 2)),
    steps.some(({ chain, created }) => chain === 0 && created.length > 0) && ((words) => words.levels.spread),
    stopped && ((words) => words.runaway(links.length)),
    shuffle.length > 0 && ((words) => words.shuffled),
  );
}

export function aimsOf({ file, game }: State): Message {
  const { goals = [], kinds = {}, moves }: LevelFile = JSON.parse(file);
  const aim = (goal: Goal, at: number, words: Words): string =>
    words.levels.aim(
      goal,
      goalName(goal, words),
      goals[at]?.count === undefined,
      kinds[goal.sign ?? ""]?.exits === true,
    );
  return (words) =>
    words.levels.aims(
      game.state.goals.map((goal, at) => aim(goal, at, words)),
      moves ?? undefined,
    );
}

export function statusOf(state: State, news: Message | undefined, isShowing: boolean): Message {
  const [{ turn, hint }, now] = [state.transient, state.game.state];
  if (turn && isShowing) return (words) => words.clearing;
  if (now.status !== "playing") return joined((words) => endingOf(now, words) + words.stop, turn && turnTold(turn));
  if (news) return news;
  if (typeof hint === "object") return (words) => words.hintIs(words.swapAt(hint[0], words.ways[wayOf(...hint)]));
  if (turn) return turnTold(turn);
  if (state.game.actions().length === 0) return aimsOf(state);
  return (words) => words.legalSwaps(levelFacts(state.game).swaps, ruleName(state, words));
}

/** What a sighted player reads off the bar, and the shortest fuse. */
export function standingOf({ game }: State): Message {
  const { goals, movesLeft } = game.state;
  const named = (words: Words): [string, Goal][] => goals.map((goal) => [goalName(goal, words), goal]);
  const fuses = game.pieces().flatMap(({ fuse }) => fuse ?? []);
  return joined(
    (words) => words.levels.standing(movesLeft, named(words)),
    fuses.length > 0 && ((words) => words.levels.shortestFuse(Math.min(...fuses))),
  );
}

/** The entry, exit, portal or belt on a cell. */
export function routesAt(
  { entries, exits, portals, belts }: LevelFile,
  cell: Cell,
  { levels }: Words,
): (string | false | undefined)[] {
  const isHere = (place: readonly number[]): boolean => sameCell(place as Cell, cell);
  const [portal, belt] = [portals?.find(({ from }) => isHere(from)), belts?.find((cells) => cells.some(isHere))];
  const next = belt?.[(belt.findIndex(isHere) + 1) % belt.length];
  return [
    entries?.some(isHere) && levels.key.entries[0],
    exits?.some(isHere) && levels.key.exits[0],
    portal && levels.leadsTo(levels.key.portals[0], portal.to as Cell),
    next && levels.leadsTo(levels.key.belts[0], next as Cell),
  ];
}

export function description({ game, file, transient }: State, cell: Cell): Message {
  const sign = game.state.rows[cell[0]]?.[cell[1]] ?? "_";
  const { kind, name, left = 1, fuse } = game.pieces().find((piece) => sameCell(piece.cell, cell)) ?? {};
  const layers = game.layers().filter((layer) => sameCell(layer.cell, cell));
  return (words) =>
    words.cell(...cell, [
      sign === "_" ? words.levels.hole : words.pieces[sign as Piece],
      name !== undefined && words.levels.layered(blockName(name, words), left),
      kind !== "gem" && kind !== "nuisance" && kind !== "block" && kind && words.levels.kinds[kind],
      fuse !== undefined && words.levels.fuse(fuse),
      ...layers.map((layer) => words.levels.layered(words.levels.layers[layer.kind], layer.left)),
      ...routesAt(JSON.parse(file), cell, words),
      sameCell(transient.picked, cell) && words.selected,
    ]);
}
