// The one engine that all boards on a page share, and the words of every language, since the element fetches nothing.
import { initSync } from "#core";
import wasm from "#element-wasm";
import { checkSupport } from "../app/support";
import { Refusal, type Words } from "../i18n";
import type { Language } from "../i18n/languages";

export const wordsIn = (language: Language): Words => ({
  ...require(`../i18n/${language}/common.ts`).default,
  errors: require(`../i18n/${language}/errors.ts`).default,
  compare: require(`../i18n/${language}/compare.ts`).default,
  tools: require(`../i18n/${language}/tools.ts`).default,
});

/** At once, so that a board has its rows and its height as soon as it is in the page. */
export function startEngine(): void {
  checkSupport();
  try {
    initSync({ module: wasm });
  } catch {
    throw new Refusal((words) => words.tools.wasmRefused);
  }
}
