// The page's language.
import { browser } from "./storage";
import type { Words } from "./words";
import { firstWords, otherWords, showWords, wordsFor } from "./words/languages";

export let words: Words = firstWords();

/** The language that the visitor or a link chose; otherwise the browser's is used. */
export let chosenLanguage: string | undefined;

/** The words of the views that have been loaded, for their markup. */
export const vocabularies: ((words: Words) => object)[] = [];

export const showAllWords = (): void =>
  showWords(document, Object.assign({}, ...vocabularies.map((more) => more(words)), words));

/** Takes the first language that we have: the one given, the one stored, then the browser's. */
export function useLanguage(tag: string | undefined): void {
  chosenLanguage = wordsFor(tag)?.tag;
  words = firstWords(tag, browser.get("language"));
  document.documentElement.lang = words.tag;
  showAllWords();
}

export function switchLanguage(): void {
  const { tag } = otherWords(words);
  browser.set("language", tag);
  useLanguage(tag);
}
