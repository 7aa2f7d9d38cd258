// A position is the text of its link. These ask the engine about one, or for the next.
import { type Cell, type Facts, type Lesson, Position, type StepSummary, type Trace } from "#core";
import { borrow, memo } from "../../app/memo";
import { Refusal } from "../../i18n";

export const MAX_SIDE = 32;

export const ask = <Answer>(link: string, question: (position: Position) => Answer): Answer =>
  borrow(new Position(link), question);

/** Throws if the board is too large to show. */
export function linkOf(position: Position): string {
  const [width, height] = position.size();
  if (Math.max(width, height) <= MAX_SIDE) return position.link();
  throw new Refusal((words) => words.compare.tooLarge(width, height, MAX_SIDE));
}

export const edited = (link: string, change: (position: Position) => unknown): string =>
  ask(link, (position) => {
    change(position);
    return linkOf(position);
  });

export const factsOf = memo((link: string): Facts => ask(link, (position) => position.facts()));

const lessonsOf = memo((link: string, cell: Cell | undefined, forgets: boolean): Lesson[] =>
  ask(link, (position) => position.lessons(cell, forgets)),
);

export const lessonsIn = (of: { position: string; cell: Cell | undefined; forgets: boolean }): Lesson[] =>
  lessonsOf(of.position, of.cell, of.forgets);

/** A check's step 0 is its start, then comes one step a probe, then the verdict. */
export const lastStepOf = (lessons: Lesson[]): number =>
  Math.max(...lessons.map(({ unchecked, probes }) => (unchecked ? 0 : probes.length + 1)));

export const chainOf = memo((link: string): Trace => ask(link, (position) => position.cascade()));

export const COMPARED = ["star", "cross"] as const;
export type Compared = (typeof COMPARED)[number];

/** The last move as it would have gone under each rule. */
export const trialsOf = memo((link: string) =>
  ask(link, (position) => ({ star: position.trial("star"), cross: position.trial("cross") })),
);

/** The steps that removed something, and their sums. */
export function totalOf(steps: StepSummary[]): { links: StepSummary[]; gems: number; score: number } {
  const links = steps.filter(({ chain }) => chain > 0);
  const sum = (part: "gems" | "score"): number => links.reduce((total, link) => total + link[part], 0);
  return { links, gems: sum("gems"), score: sum("score") };
}
