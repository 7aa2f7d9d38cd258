// One rule's check of one cell, told step by step. Everything here is read from the engine's probes.
import { type Board, type Cell, type Explanation, explainForgetfully, type Probe } from "#core";
import { sameCell } from "../compare/table";
import { isCross, sizeOf } from "../rule-switch";
import { joined, type Message, type Way } from "../words";

export interface Lesson extends Explanation {
  kind: "star" | "cross";
  rule: string;
  size: number;
  cell: Cell;
  forgetful: boolean;
  /** What the rule really says, which differs from `removable` when the bug bites. */
  truth: boolean;
  /** False for a cell that the rule does not check at all. */
  checked: boolean;
}

/** A lesson part of the way through. Step 0 is the start, then one step a probe, then the verdict. */
export interface Moment {
  lesson: Lesson;
  made: Probe[];
  current: Probe | undefined;
  finished: boolean;
}

export function lessonOf(board: Board, rule: string, cell: Cell, forget: boolean): Lesson {
  const kind = isCross(rule) ? "cross" : "star";
  const forgetful = forget && kind === "cross";
  const right = board.explain(rule, ...cell);
  const shown = forgetful ? explainForgetfully(board, rule, cell) : right;
  const checked = right.probes.length > 0;
  return { ...shown, kind, rule, size: sizeOf(rule), cell, forgetful, truth: right.removable, checked };
}

export const lastStep = (lesson: Lesson): number => lesson.probes.length + 1;

export function momentOf(lesson: Lesson, step: number): Moment {
  const finished = step >= lastStep(lesson) || !lesson.checked;
  return { lesson, made: lesson.probes.slice(0, step), current: lesson.probes[step - 1], finished };
}

function wayOf({ from, cell }: Probe): Way {
  const part = (delta: number, names: string[]): string => names[Math.sign(delta) + 1] ?? "";
  return (part(cell[0] - from[0], ["up", "", "down"]) + part(cell[1] - from[1], ["left", "", "right"])) as Way;
}

/** The checked gem is X; any other goes by the number of the probe that found it. */
export function gemName({ cell, probes }: Lesson, gem: Cell): string {
  return sameCell(gem, cell) ? "X" : `#${probes.findIndex((probe) => sameCell(probe.cell, gem)) + 1}`;
}

/** Every gem that has been on the cross check's work list, oldest first, and how many were taken off it. */
export function workList({ lesson, made }: Moment): { listed: Cell[]; taken: number } {
  const listed = [lesson.cell, ...made.filter((probe) => probe.result === "same").map((probe) => probe.cell)];
  // A gem probes each neighbour once, so a repeat means that the bug took the same gem again.
  let around: Probe[] = [];
  let taken = 0;
  for (const probe of made) {
    if (!sameCell(around[0]?.from, probe.from) || around.some(({ cell }) => sameCell(cell, probe.cell))) {
      around = [];
      taken++;
    }
    around.push(probe);
  }
  return { listed, taken };
}

function starSentence({ lesson: { size, removable }, made, current, finished }: Moment): Message {
  const line = made.at(-1)?.direction;
  if (finished) return (words) => (removable && line ? words.starYes(size, line) : words.starNo(size));
  if (!current || !line) return (words) => words.starStart(size);
  const { direction: last, count = 0 } = made.at(-2) ?? {};
  return joined(
    (words) => (last && last !== line ? words.starTurn(count, last, line) : ""),
    (words) => words.starProbe(wayOf(current), current.result === "same", current.count),
  );
}

function crossSentence(moment: Moment): Message {
  const { lesson, made, current, finished } = moment;
  const { listed, taken } = workList(moment);
  if (finished && lesson.removable !== lesson.truth) return (words) => words.crossWrong;
  if (finished)
    return (words) => (lesson.removable ? words.crossYes(lesson.size) : words.crossNo(listed.length, lesson.size));
  if (!current) return (words) => words.crossStart(lesson.size - 1);
  const justTaken = taken > workList(momentOf(lesson, made.length - 1)).taken;
  const again = current.result === "same" && listed.filter((gem) => sameCell(gem, current.cell)).length > 1;
  const way = wayOf(current);
  return joined(
    (words) => (justTaken ? words.crossTake(gemName(lesson, current.from)) : ""),
    (words) => (again ? words.crossAgain(way, current.count) : words.crossProbe(way, current.result, current.count)),
  );
}

export function sentenceOf(moment: Moment): Message {
  if (!moment.lesson.checked) return (words) => words.notChecked;
  return moment.lesson.kind === "star" ? starSentence(moment) : crossSentence(moment);
}

/** Which line of the pseudocode in `words` is running. */
export function codeLine({ lesson, current, finished }: Moment): number {
  const lines =
    lesson.kind === "star"
      ? { start: 1, different: 3, seen: 3, same: 4, remove: 5, keep: 6 }
      : { start: 0, different: 4, seen: 5, same: 6, remove: 7, keep: 8 };
  return lines[finished ? (lesson.removable ? "remove" : "keep") : (current?.result ?? "start")];
}
