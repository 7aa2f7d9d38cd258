// Our own levels. Links and saves name them, so a level that has been released never changes.
import course from "./course.json";

export type LevelName = keyof typeof course;
export type Side = "star" | "cross" | "both";

export const NAMES = Object.keys(course) as LevelName[];
export const SIDES: Side[] = ["star", "cross", "both"];

/** The rules differ much in pace, so each has its own colours and moves. */
export function fileOf(name: LevelName, side: Side): string {
  const { level, [side]: suited } = course[name];
  return JSON.stringify({ ...level, rule: side, ...suited });
}
