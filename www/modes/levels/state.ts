// One game of one level, to and from a link.
import {
  type Cell,
  type Difficulty,
  Level,
  type LevelGame,
  type LevelTurn,
  type Player,
  rulesOf,
  type Swap,
} from "#full";
import { type Link, MAX_SEED, writePairs } from "../../app/link";
import { borrow } from "../../app/memo";
import { type Action as AnyAction, actionOn, type OldSave, type Outcome } from "../../app/mode";
import { storage } from "../../app/storage";
import { type Message, Refusal, type Words } from "../../i18n";
import { entryNamed, SIDES, type Side } from "../../ui/course";
import { courseFile, firstUnwon, type LevelName, NAMES } from "./course";

/** One of the course, or a designer's JSON, whose rule decides what each side of the switch stands for. */
export type Source = { name: LevelName; design?: never } | { name?: never; design: string };

export interface State {
  source: Source;
  side: Side;
  /** The level under that side's rule, as JSON. */
  file: string;
  /** It never changes: a move is made on a copy. */
  game: LevelGame;
  /** What the next action ends. */
  transient: { picked?: Cell | undefined; hint?: Swap | "wanted" | undefined; turn?: LevelTurn; doneBefore?: number[] };
  /** A design's text, and whether the rest of the state has yet to follow it. */
  draft?: { text: string; isPending?: boolean } | undefined;
  /** While the design is being painted, and not played. */
  designer?: Designer | undefined;
}

export interface Designer {
  palette: "cells" | "gems" | "layers" | "specials" | "blocks" | "routes";
  brush: string;
  /** What the brushes of layers and of fuses give. */
  layers: number;
  fuse: number;
  /** The cells of the portal or belt that is being drawn. */
  path: Cell[];
  /** Of the last stroke: whether it takes paint off, has drawn a belt, and has an Undo yet. */
  isRemoving: boolean;
  isDragged: boolean;
  hasUndo: boolean;
  player: Player;
  wantedRate: number;
  showsLeftovers: boolean;
  /** What has been measured, and of which player and levels. */
  figures?: { key: string; found?: Difficulty[]; fault?: Message };
}

export const DESIGNER: Designer = {
  palette: "cells",
  brush: "_",
  layers: 1,
  fuse: 9,
  path: [],
  isRemoving: false,
  isDragged: false,
  hasUndo: false,
  player: "quick",
  wantedRate: 60,
  showsLeftovers: true,
};

export const DESIGN_PIN = "design";

export type Action = AnyAction<State>;
export const action = actionOn<State>();

/** Throws if a design cannot be played under that side's rule. */
export function fileUnder({ name, design }: Source, side: Side): string {
  if (name) return courseFile(name, side);
  using level = Level.parse(design);
  return borrow(level.withRule(rulesOf(level.rule)[1][SIDES.indexOf(side)] ?? side), JSON.stringify);
}

/** A design, and the side that its own rule is on. */
export function designed(text: string): [Source, Side] {
  using level = Level.parse(text);
  return [{ design: JSON.stringify(level) }, rulesOf(level.rule)[0].choice as Side];
}

/** From a seed, a save, or with neither a fresh seed. */
export function dealt(source: Source, side: Side, from?: number | string): State {
  const file = fileUnder(source, side);
  using level = Level.parse(file);
  return { source, side, file, game: typeof from === "string" ? level.resume(from) : level.start(from), transient: {} };
}

function sourceIn(text: string): [Source, Side] {
  if (!/^\w*$/.test(text)) return designed(text);
  const name = text ? entryNamed(NAMES, text) : firstUnwon();
  if (name) return [{ name }, "star"];
  throw new Refusal((words) => words.levels.noSuchLevel(text.slice(0, 20)));
}

export function fromLink(link: Link): Outcome<State> {
  const [source, ownSide] = sourceIn(link.take("level")?.trim() ?? "");
  const [side, seed] = [link.oneOf("rule", SIDES) ?? ownSide, link.wholeNumber("seed", 0, MAX_SEED)];
  const resumed = link.read("played", (save) => dealt(source, side, save));
  const state = { ...(resumed ?? dealt(source, side, seed)), draft: link.local ? { text: link.local } : undefined };
  return { state, opens: resumed || seed !== undefined ? undefined : "waiting" };
}

// Markdown would take these for emphasis.
const escaped = (json: string): string => encodeURIComponent(json).replaceAll("*", "%2A").replaceAll("_", "%5F");

/** `level` is how to write a design. */
export function linkOf({ source, side, game }: State, level: string | undefined, withMoves: boolean): string {
  const played = withMoves && game.actions().length > 0 ? game.save() : undefined;
  const rule = level && designed(level)[1] === side ? undefined : side;
  return writePairs({ level: level ? escaped(level) : source.name, rule, seed: game.state.seed, played });
}

export function oldSaves(): OldSave[] {
  const stored = (key: string): string => storage.get(key) ?? "";
  const games = storage.keys("level.game.").map((key) => {
    const [level, rule] = key.split(".").slice(2);
    return { key, link: writePairs({ level, rule, played: stored(key) }) };
  });
  const designs = ["level.before", "level.design"].map((key) => {
    try {
      return { key, link: `level=${escaped(designed(stored(key))[0].design ?? "")}`, local: stored(key) };
    } catch {
      return { key, link: "level=", local: stored(key) };
    }
  });
  // The last level shown goes last, as the game that waits there if there is one.
  const last = stored("level.last");
  const waiting = games.find(({ link }) => link.startsWith(`${last}&`));
  const all = [...designs, ...games.filter((game) => game !== waiting), ...(waiting ? [waiting] : [])];
  return [...all, { key: "level.last", link: waiting?.link ?? last }].flatMap((save) =>
    stored(save.key) ? { ...save, store: storage } : [],
  );
}

/** The side's name, or the rule's own if that is not what the side usually stands for. */
export function ruleName({ side, file }: Pick<State, "side" | "file">, words: Words): string {
  const { rule } = JSON.parse(file);
  return rule === side || rule === "star+cross" ? words[side] : rule;
}
