// The page's language.
import { browser } from "./storage";
import type { Words } from "./words";
import { en } from "./words/en";
import { zhHant } from "./words/zh-Hant";

export let words: Words = en;

/** The language that the visitor or a link chose; otherwise the browser's is used. */
export let chosenLanguage: string | undefined;

function wordsFor(tag: string | undefined): Words | undefined {
  return /^zh\b/i.test(tag ?? "") ? zhHant : /^en\b/i.test(tag ?? "") ? en : undefined;
}

/** Takes the first language that we have: the one given, the one stored, then the browser's. */
export function useLanguage(tag: string | undefined): void {
  chosenLanguage = wordsFor(tag)?.tag;
  words = [tag, browser.get("language"), ...navigator.languages].map(wordsFor).find(Boolean) ?? en;
  showWords();
}

export function switchLanguage(): void {
  const { tag } = words === en ? zhHant : en;
  browser.set("language", tag);
  useLanguage(tag);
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
