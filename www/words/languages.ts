import { en } from "./en";
import type { Phrase, Words } from "./index";
import { zhHant } from "./zh-Hant";

export function wordsFor(tag: string | null | undefined): Words | undefined {
  return /^zh\b/i.test(tag ?? "") ? zhHant : /^en\b/i.test(tag ?? "") ? en : undefined;
}

/** The first of these languages that we have, or else of the browser's. */
export const firstWords = (...tags: (string | null | undefined)[]): Words =>
  [...tags, ...navigator.languages].map(wordsFor).find(Boolean) ?? en;

export const otherWords = (words: Words): Words => (words === en ? zhHant : en);

/** The words of a view that is loaded later, in the language of the page's own. */
export const vocabulary =
  <Own>(english: Own, chinese: Own) =>
  (words: Words): Own =>
    words.tag === en.tag ? english : chinese;

/** Fills in markup: `data-word` names an element's text, and `data-label` its name. */
export function showWords(root: ParentNode, words: Words): void {
  const word = (key: string | undefined): string => {
    const found: string | undefined = words[key as Phrase];
    if (found === undefined) throw new Error(`There is no word for ${key}`);
    return found;
  };
  for (const node of root.querySelectorAll<HTMLElement>("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of root.querySelectorAll<HTMLElement>("[data-label]")) {
    node.setAttribute("aria-label", word(node.dataset.label));
    if (node instanceof HTMLButtonElement) node.title = word(node.dataset.label);
  }
}
