// Our own puzzles, the puzzle of the day, and which of them this browser has solved.
import type { GenerateOptions, PuzzleFile } from "#full";
import { storage } from "../../app/storage";
import { SIDES, type Side } from "../../ui/course";
import course from "./course.json";

/** Links name them, so one that has been released never changes. */
export type Lesson = keyof typeof course;
export const LESSONS = Object.keys(course) as Lesson[];

const VERSION = "1";

/** Cross may have a goal of its own, on the same board. */
export function lessonFile(lesson: Lesson, side: Side): PuzzleFile {
  const { crossGoal, ...file }: PuzzleFile & { crossGoal?: string } = course[lesson];
  return { ...file, rule: side, goal: (side === "cross" && crossGoal) || file.goal };
}

/** By the visitor's own calendar, as in 2026-12-26. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** From Sunday. Star and cross solve each in a different way. */
const WEEK = [
  { goal: "chain,4", moves: 3 },
  { goal: "chain,2", moves: 1, swaps: true },
  { goal: "chain,3", moves: 2 },
  { goal: "clear,R", moves: 2, swaps: true },
  { goal: "chain,4", moves: 2 },
  { goal: "chain,3", moves: 2, swaps: true },
  { goal: "chain,3", moves: 3 },
] as const;

export const dailyOptions = (day: string): GenerateOptions => ({
  ...(WEEK[new Date(day).getUTCDay()] ?? WEEK[0]),
  contrast: true,
  seed: Number(day.replaceAll("-", "")),
  version: 1,
});

/** `name` is a lesson or a day. */
export const keepSolved = (name: string, side: string): boolean =>
  storage.set(`puzzle.solved.${name}.${side}`, VERSION);

export const sidesSolved = (name: string): Side[] =>
  SIDES.filter((side) => storage.get(`puzzle.solved.${name}.${side}`) === VERSION);

export const firstUnsolved = (): Lesson => LESSONS.find((lesson) => sidesSolved(lesson).length === 0) ?? "one";
