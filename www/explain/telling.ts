// The engine's lesson, in words. Step 0 is the start, then comes one step a probe, then the verdict.
import type { Lesson, Probe, Working } from "#core";
import { joined, type Message } from "../words";
import { wayOf } from "../words/ways";

/** A lesson part of the way through. */
export interface Moment {
  lesson: Lesson;
  made: Probe[];
  current: Probe | undefined;
  working: Working;
  finished: boolean;
}

export const lastStepOf = (lessons: Lesson[]): number =>
  Math.max(...lessons.map(({ unchecked, probes }) => (unchecked ? 0 : probes.length + 1)));

export function momentOf(lesson: Lesson, step: number): Moment {
  const made = lesson.probes.slice(0, step);
  const working = lesson.states[made.length] as Working;
  return { lesson, made, current: lesson.probes[step - 1], working, finished: step >= lastStepOf([lesson]) };
}

export const gemName = (number: number): string => (number === 0 ? "X" : `#${number}`);

export const titleOf =
  (lesson: Lesson): Message =>
  (words) =>
    lesson.forgetful ? words.bugged : words[lesson.kind];

function starSentence({ lesson: { size, removable }, made, current, finished }: Moment): Message {
  const line = made.at(-1)?.direction;
  if (finished) return (words) => (removable && line ? words.starYes(size, line) : words.starNo(size));
  if (!current || !line) return (words) => words.starStart(size);
  const { direction: last, count = 0 } = made.at(-2) ?? {};
  return joined(
    (words) => (last && last !== line ? words.starTurn(count, last, line) : ""),
    (words) => words.starProbe(wayOf(current.from, current.cell), current.result === "same", current.count),
  );
}

function crossSentence({ lesson, made, current, working, finished }: Moment): Message {
  const { listed, taken, countedAgain } = working;
  if (finished && lesson.isWrong) return (words) => words.crossWrong;
  if (finished && lesson.removable) return (words) => words.crossYes(lesson.size);
  if (finished) return (words) => words.crossNo(listed.length, lesson.size);
  if (!current) return (words) => words.crossStart(lesson.goal);
  const isJustTaken = taken !== lesson.states[made.length - 1]?.taken;
  const way = wayOf(current.from, current.cell);
  return joined(
    (words) => (isJustTaken ? words.crossTake(gemName(listed[taken - 1] ?? 0)) : ""),
    (words) =>
      countedAgain ? words.crossAgain(way, current.count) : words.crossProbe(way, current.result, current.count),
  );
}

export function sentenceOf(moment: Moment): Message {
  const { unchecked, kind } = moment.lesson;
  if (unchecked) return (words) => words.unchecked[unchecked];
  return kind === "star" ? starSentence(moment) : crossSentence(moment);
}

/** One check's sentence; or, for two side by side, how far they are and then their verdicts. */
export function checkStatus(lessons: Lesson[], step: number): Message {
  const [first, second] = lessons;
  if (first && (!second || first.unchecked)) return sentenceOf(momentOf(first, step));
  if (step < lastStepOf(lessons)) return (words) => words.stepOf(step, lastStepOf(lessons));
  return (words) =>
    lessons
      .map((lesson) => words.summary(titleOf(lesson)(words), lesson.removable, lesson.probes.length))
      .join(words.gap);
}
