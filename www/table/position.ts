// A position is the text of its link. These ask the engine about one, or for the next.
import { type Cell, type Facts, type Lesson, Position } from "#core";
import { memo } from "../memo";
import { Refusal } from "../words";

export const MAX_SIDE = 32;

export function ask<Answer>(link: string, question: (position: Position) => Answer): Answer {
  // Not `using`, which would have the element add `Symbol.dispose` to its host's page.
  const position = new Position(link);
  try {
    return question(position);
  } finally {
    position.free();
  }
}

/** Throws if the board is too large to show. */
export function linkOf(position: Position): string {
  const [width, height] = position.size();
  if (Math.max(width, height) > MAX_SIDE) throw new Refusal((words) => words.tooLarge(width, height, MAX_SIDE));
  return position.link();
}

export function edited(link: string, change: (position: Position) => unknown): string {
  return ask(link, (position) => {
    change(position);
    return linkOf(position);
  });
}

export const factsOf = memo((link: string): Facts => ask(link, (position) => position.facts()));

export const lessonsOf = memo((link: string, cell: Cell | undefined, forgets: boolean): Lesson[] =>
  ask(link, (position) => position.lessons(cell, forgets)),
);
