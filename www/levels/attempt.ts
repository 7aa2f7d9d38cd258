// One game of one level: how it comes onto the page, and its link.
import { Level, type LevelGame, readLink, rulesOf } from "#full";
import { Address, writePairs } from "../address";
import { SIDES, type Side } from "../course";
import type { Arrival } from "../navigation";
import { refusing } from "../refusals";
import type { Message, Words } from "../words";
import { levelWords } from "../words/levels";
import { fileOf, type LevelName, NAMES } from "./course";
import { firstUnwon, keepSave, waitingSave } from "./progress";

/** One of the course, or a designer's JSON, whose rule decides what each side of the switch stands for. */
export type Source = { name: LevelName } | { design: string };

export interface Attempt {
  source: Source;
  side: Side;
  /** The level under that side's rule, as JSON. */
  file: string;
  game: LevelGame;
}

/** The games of designs, by their files. They last for this visit, and in the address. */
const designSaves = new Map<string, string>();

export const parsed = (file: string): Level => refusing(() => Level.parse(file));

/** Throws if a design cannot be played under that side's rule. */
export function fileUnder(source: Source, side: Side): string {
  if ("name" in source) return fileOf(source.name, side);
  using level = parsed(source.design);
  using changed = refusing(() => level.withRule(rulesOf(level.rule)[1][SIDES.indexOf(side)] ?? side));
  return JSON.stringify(changed);
}

/** A design, and the side that its own rule is on. */
export function designed(text: string): [Source, Side] {
  using level = parsed(text);
  return [{ design: JSON.stringify(level) }, rulesOf(level.rule)[0].choice as Side];
}

function attempt(source: Source, side: Side, open: (level: Level, file: string) => LevelGame): Attempt {
  const file = fileUnder(source, side);
  using level = parsed(file);
  return { source, side, file, game: refusing(() => open(level, file)) };
}

export const dealt = (source: Source, side: Side, seed?: number): Attempt =>
  attempt(source, side, (level) => level.start(seed));

export const resumed = (source: Source, side: Side, save: string): Attempt =>
  attempt(source, side, (level) => level.resume(save));

/** The game that was left unfinished there, or else a new one. Storage may hold anything. */
export const waitingOrNew = (source: Source, side: Side, seed?: number): Attempt =>
  attempt(source, side, (level, file) => {
    const save = "name" in source ? waitingSave(source.name, side) : designSaves.get(file);
    const game = save ? new Address([]).attempt(() => level.resume(save)) : undefined;
    if (game?.state.status === "playing") return game;
    game?.free();
    return level.start(seed);
  });

export function shelve({ source, side, file, game }: Attempt): void {
  if ("name" in source) keepSave(source.name, side, game.save());
  else designSaves.set(file, game.save());
}

function placeIn(address: Address): [Source, Side] {
  const text = address.take("level")?.trim() ?? "";
  const name = NAMES.find((known, at) => known === text.toLowerCase() || String(at + 1) === text);
  const side = address.oneOf("rule", SIDES);
  const isName = /^\w*$/.test(text);
  const design = isName ? undefined : address.attempt(() => designed(text));
  if (design) return [design[0], side ?? design[1]];
  if (isName && text !== "" && !name) address.faults.push((words) => levelWords(words).noSuchLevel(text.slice(0, 20)));
  return [{ name: name ?? firstUnwon() }, side ?? "star"];
}

export function openLink({ pairs }: Arrival): [Attempt, complaint: Message | undefined] {
  const address = new Address(readLink(pairs));
  const [source, side] = placeIn(address);
  const [seed, save] = [address.wholeNumber("seed", 0, 2 ** 32 - 1), address.take("played")];
  const opened =
    (save === undefined ? undefined : address.attempt(() => resumed(source, side, save))) ??
    address.attempt(() => (seed === undefined ? waitingOrNew(source, side) : dealt(source, side, seed))) ??
    waitingOrNew({ name: firstUnwon() }, side);
  return [opened, address.complaint()];
}

/** A link to the level alone. */
export function levelPairs({ source, side, file }: Attempt): string {
  if ("name" in source) return writePairs({ level: source.name, rule: side });
  // Markdown would take these for emphasis.
  return `level=${encodeURIComponent(file).replaceAll("*", "%2A").replaceAll("_", "%5F")}`;
}

export function pairsOf(attempt: Attempt): string {
  const { game } = attempt;
  const played = game.actions().length > 0 ? game.save() : undefined;
  return `${levelPairs(attempt)}&${writePairs({ seed: game.state.seed, played })}`;
}

/** The side's name, or the rule's own if that is not what the side usually stands for. */
export function ruleName({ side, file }: Pick<Attempt, "side" | "file">, words: Words): string {
  const { rule } = JSON.parse(file);
  return rule === side || rule === "star+cross" ? words[side] : rule;
}
