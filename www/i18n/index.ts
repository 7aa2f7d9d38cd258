// The shape of the catalogues, which is that of the English ones, and the ways to say something in any language.
import type { Cell, GemfallError } from "#core";
import type { Note } from "#full";
import type common from "./en/common";
import type compare from "./en/compare";
import type errors from "./en/errors";
import type falling from "./en/falling";
import type levels from "./en/levels";
import type puzzles from "./en/puzzles";
import type tools from "./en/tools";
import type versus from "./en/versus";

export interface Catalogues {
  common: typeof common;
  errors: typeof errors;
  compare: typeof compare;
  tools: typeof tools;
  falling: typeof falling;
  levels: typeof levels;
  puzzles: typeof puzzles;
  versus: typeof versus;
}

/** The common words, and each other catalogue under its name. A mode's is there once that mode has loaded. */
export type Words = Catalogues["common"] & Catalogues;

/** Something to say, in whichever language is chosen when it is shown. */
export type Message = (words: Words) => string;

export const joined =
  (...messages: (Message | false | undefined)[]): Message =>
  (words) =>
    messages
      .map((message) => (message ? message(words) : ""))
      .filter(Boolean)
      .join(words.gap);

/** What the engine's reader skipped or relabelled, if anything. */
export const notesOn = (notes: Note[]): Message | undefined =>
  notes.length > 0 ? (words) => notes.map((note) => words.errors.note(note)).join(words.gap) : undefined;

/** A refusal by the page itself, where the engine would throw a `GemfallError`. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super("The page refused some input");
  }
}

/** Words for bad input. Anything else is a bug, and is thrown on. */
export function messageOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  if ((error as Error | undefined)?.name !== "GemfallError") throw error;
  return (words) => words.errors.error(error as GemfallError);
}

export function wayOf(from: Cell, to: Cell): keyof Words["ways"] {
  const part = (delta: number, names: string[]): string => names[Math.sign(delta) + 1] ?? "";
  const way = part(to[0] - from[0], ["up", "", "down"]) + part(to[1] - from[1], ["left", "", "right"]);
  return way as keyof Words["ways"];
}
