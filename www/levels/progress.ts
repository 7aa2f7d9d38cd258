// What this browser keeps of the course: for each level and rule, the best winning score and the game that waits.

import { SIDES, type Side } from "../course";
import { browser } from "../storage";
import { type LevelName, NAMES } from "./course";

const VERSION = "1";

/** `undefined` until the level has been won under that rule. */
export function bestOf(name: LevelName, side: Side): number | undefined {
  const [version, score] = browser.get(`level.best.${name}.${side}`)?.split(" ") ?? [];
  return version === VERSION && /^\d+$/.test(score ?? "") ? Number(score) : undefined;
}

export function keepWin(name: LevelName, side: Side, score: number): void {
  browser.set(`level.best.${name}.${side}`, `${VERSION} ${Math.max(score, bestOf(name, side) ?? 0)}`);
}

export const sidesWon = (name: LevelName): Side[] => SIDES.filter((side) => bestOf(name, side) !== undefined);

export const firstUnwon = (): LevelName => NAMES.find((name) => sidesWon(name).length === 0) ?? "gather";

export const waitingSave = (name: LevelName, side: Side): string | undefined =>
  browser.get(`level.game.${name}.${side}`);

export const keepSave = (name: LevelName, side: Side, save: string): void =>
  browser.set(`level.game.${name}.${side}`, save);
