import type { GemfallError } from "#core";
import type { en } from "./en";

export type Words = typeof en;
/** The name of a fixed word or sentence. */
export type Phrase = { [Key in keyof Words]: Words[Key] extends string ? Key : never }[keyof Words];
/** Something to say, in whichever language is chosen when it is shown. */
export type Message = (words: Words) => string;

/** One message after another, without those that have nothing to say. */
export function joined(...messages: (Message | undefined)[]): Message {
  return (words) =>
    messages
      .map((message) => message?.(words))
      .filter(Boolean)
      .join(words.gap);
}

/** A refusal by the page itself, where the engine would throw a `GemfallError`. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super("The page refused some input");
  }
}

/** Words for bad input. Anything else is a bug, and is thrown on. */
export function messageOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  if (error instanceof Error && error.name === "GemfallError") return (words) => words.error(error as GemfallError);
  throw error;
}
