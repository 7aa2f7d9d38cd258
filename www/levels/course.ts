// Our own levels. Links and saves name them, so a level that has been released never changes.
import type { Side } from "../course";
import course from "./course.json";

export type LevelName = keyof typeof course;

export const NAMES = Object.keys(course) as LevelName[];

/** The rules differ much in pace, so each has its own colours and moves. */
export function fileOf(name: LevelName, side: Side): string {
  const { level, [side]: suited } = course[name];
  return JSON.stringify({ ...level, rule: side, ...suited });
}
