// Our own levels, and the best winning score of each under each rule.
// Links and saves name them, so a level that has been released never changes.
import { starsFor } from "#full";
import { storage } from "../../app/storage";
import { SIDES, type Side } from "../../ui/course";
import course from "./course.json";

export type LevelName = keyof typeof course;
export const NAMES = Object.keys(course) as LevelName[];

const VERSION = "1";

/** The rules differ much in pace, so each has its own colours and moves. */
export function courseFile(name: LevelName, side: Side): string {
  const { level, [side]: suited } = course[name];
  return JSON.stringify({ ...level, rule: side, ...suited });
}

/** `undefined` until the level has been won under that rule. */
export function bestOf(name: LevelName, side: Side): number | undefined {
  const [version, score] = storage.get(`level.best.${name}.${side}`)?.split(" ") ?? [];
  return version === VERSION && /^\d+$/.test(score ?? "") ? Number(score) : undefined;
}

export function keepWin(name: LevelName, side: Side, score: number): void {
  storage.set(`level.best.${name}.${side}`, `${VERSION} ${Math.max(score, bestOf(name, side) ?? 0)}`);
}

export const sidesWon = (name: LevelName): Side[] => SIDES.filter((side) => bestOf(name, side) !== undefined);

/** They are kept beside the file, since a save holds the file's hash. */
export const thresholdsOf = (name: LevelName, side: Side): number[] => course[name].stars[side];

/** The most that it has earned under any rule. */
export const starsWon = (name: LevelName): number =>
  Math.max(
    0,
    ...sidesWon(name).map((side) => starsFor(Uint32Array.from(thresholdsOf(name, side)), bestOf(name, side) ?? 0)),
  );

export const firstUnwon = (): LevelName => NAMES.find((name) => sidesWon(name).length === 0) ?? "gather";
