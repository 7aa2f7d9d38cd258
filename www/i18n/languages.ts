/** Each language's folder, and its own name for itself. */
export const LANGUAGES = {
  en: "English",
  "zh-Hant": "中文",
  ja: "日本語",
};

export type Language = keyof typeof LANGUAGES;

const primary = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];

export const languageOf = (tag: string | null | undefined): Language | undefined =>
  (Object.keys(LANGUAGES) as Language[]).find((known) => primary(known) === primary(tag ?? ""));

/** The first of these languages that we have, or else of the browser's. */
export const firstLanguage = (...tags: (string | null | undefined)[]): Language =>
  [...tags, ...navigator.languages].map(languageOf).find(Boolean) ?? "en";
