// A check part of the way through, and in words.
import type { Lesson, Probe, Working } from "#core";
import { joined, type Message, type Words, wayOf } from "../../../i18n";
import { factsOf, lastStepOf, lessonsIn } from "../position";
import type { State } from "../state";

export interface Moment {
  lesson: Lesson;
  made: Probe[];
  current: Probe | undefined;
  working: Working;
  finished: boolean;
}

export const arePair = (lessons: Lesson[]): boolean => lessons.length > 1 && !lessons[0]?.unchecked;

export function momentOf(lesson: Lesson, step: number): Moment {
  const made = lesson.probes.slice(0, step);
  const working = lesson.states[made.length] as Working;
  return { lesson, made, current: lesson.probes[step - 1], working, finished: step >= lastStepOf([lesson]) };
}

export const gemName = (number: number): string => (number === 0 ? "X" : `#${number}`);

export const titleOf = (lesson: Lesson, words: Words): string =>
  lesson.forgetful ? words.tools.bugged : words[lesson.kind];

function starSentence({ lesson: { size, removable }, made, current, finished }: Moment): Message {
  const line = made.at(-1)?.direction;
  if (finished) return ({ tools }) => (removable && line ? tools.starYes(size, line) : tools.starNo(size));
  if (!current || !line) return ({ tools }) => tools.starStart(size);
  const { direction: last, count = 0 } = made.at(-2) ?? {};
  return joined(last && last !== line && (({ tools }) => tools.starTurn(count, last, line)), ({ tools, ways }) =>
    tools.starProbe(ways[wayOf(current.from, current.cell)], current.result === "same", current.count),
  );
}

function crossSentence({ lesson, made, current, working, finished }: Moment): Message {
  const { listed, taken, countedAgain } = working;
  if (finished && lesson.isWrong) return ({ tools }) => tools.crossWrong;
  if (finished && lesson.removable) return ({ tools }) => tools.crossYes(lesson.size);
  if (finished) return ({ tools }) => tools.crossNo(listed.length, lesson.size);
  if (!current) return ({ tools }) => tools.crossStart(lesson.goal);
  const [isJustTaken, way] = [taken !== lesson.states[made.length - 1]?.taken, wayOf(current.from, current.cell)];
  return joined(isJustTaken && (({ tools }) => tools.crossTake(gemName(listed[taken - 1] ?? 0))), ({ tools, ways }) =>
    countedAgain
      ? tools.crossAgain(ways[way], current.count)
      : tools.crossProbe(ways[way], current.result, current.count),
  );
}

export function sentenceOf(moment: Moment): Message {
  const { unchecked, kind } = moment.lesson;
  if (unchecked) return (words) => words.tools.unchecked[unchecked];
  return kind === "star" ? starSentence(moment) : crossSentence(moment);
}

/** One check's sentence; or, for two side by side, how far they are and then their verdicts. */
function checkStatus(lessons: Lesson[], step: number): Message {
  if (lessons[0] && !arePair(lessons)) return sentenceOf(momentOf(lessons[0], step));
  if (step < lastStepOf(lessons)) return (words) => words.tools.stepOf(step, lastStepOf(lessons));
  return (words) =>
    lessons.map((one) => words.tools.summary(titleOf(one, words), one.removable, one.probes.length)).join(words.gap);
}

/** The Explain tool's status. Of two checks side by side, what each has just done is only spoken. */
export function checkWords(state: State): [status: Message, spoken: Message | false] {
  const [lessons, { probe }, { highlighted }] = [lessonsIn(state), state, factsOf(state.position)];
  const isOpening = probe === 0 && (!state.cell || lessons.length > 1) && !lessons[0]?.unchecked;
  const counted: Message | false =
    probe === 0 && highlighted > 0 && ((words) => words.compare.highlighted(highlighted));
  const going = lessons.filter((lesson) => probe <= lastStepOf([lesson]));
  const spoken: Message = (words) =>
    going.map((one) => `${titleOf(one, words)}: ${sentenceOf(momentOf(one, probe))(words)}`).join(" ");
  const check: Message = isOpening ? (words) => words.tools.howToExplain : checkStatus(lessons, probe);
  return [joined(counted, check), arePair(lessons) && spoken];
}
