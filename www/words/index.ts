import type { GemfallError } from "#core";
import { store, stored } from "../storage";
import { en } from "./en";
import { zhHant } from "./zh-Hant";

export type Words = typeof en;
/** Something to say, in whichever language is chosen when it is shown. */
export type Message = (words: Words) => string;

export type Way = `${"up" | "down"}${"" | "left" | "right"}` | "left" | "right";

export let words: Words = en;

/** The language that the visitor or a link chose; otherwise the browser's is used. */
export let chosenLanguage: string | undefined;

const watchers: (() => void)[] = [];

function wordsFor(tag: string | undefined): Words | undefined {
  return /^zh\b/i.test(tag ?? "") ? zhHant : /^en\b/i.test(tag ?? "") ? en : undefined;
}

/** Takes the first language that we have: the one given, the one stored, then the browser's. */
export function useLanguage(tag: string | undefined): void {
  chosenLanguage = wordsFor(tag)?.tag;
  words = [tag, stored("language"), ...navigator.languages].map(wordsFor).find(Boolean) ?? en;
  showWords();
  for (const watcher of watchers) watcher();
}

export function switchLanguage(): void {
  const { tag } = words === en ? zhHant : en;
  store("language", tag);
  useLanguage(tag);
}

export function onLanguage(watcher: () => void): void {
  watchers.push(watcher);
}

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
function showWords(): void {
  document.documentElement.lang = words.tag;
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
