import type { GemfallError } from "#core";
import { en } from "./en";

export type Words = typeof en;
/** Something to say, in whichever language is chosen when it is shown. */
export type Message = (words: Words) => string;

export const words: Words = en;

/** A refusal by the page itself, where the engine would throw a `GemfallError`. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(reason(en));
  }
}

/** Words for bad input. Anything else is a bug, and is thrown on. */
export function messageOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  if (error instanceof Error && error.name === "GemfallError") return (words) => words.error(error as GemfallError);
  throw error;
}

/** Fills in the markup: `data-word` names an element's text, and `data-label` its name. */
export function showWords(): void {
  const word = (key: string | undefined): string => {
    const found = words[key as keyof Words];
    if (typeof found !== "string") throw new Error(`There is no word for ${key}`);
    return found;
  };
  for (const node of document.querySelectorAll<HTMLElement>("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of document.querySelectorAll<HTMLElement>("[data-label]")) {
    node.setAttribute("aria-label", word(node.dataset.label));
    if (node instanceof HTMLButtonElement) node.title = word(node.dataset.label);
  }
}
