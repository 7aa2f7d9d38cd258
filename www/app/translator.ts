// The page's language, and those of its catalogues that have been needed so far.
import type { Catalogues, Words } from "../i18n";
import { firstLanguage, type Language, languageOf } from "../i18n/languages";
import { awaitPart, delivery } from "./engine";
import { storage } from "./storage";

export class Translator {
  words!: Words;
  /** The language that the visitor or a link chose, which links then carry. */
  chosen: Language | undefined;
  private tag: string | undefined;
  private readonly needed = new Set<keyof Catalogues>(["common"]);

  /** `completed` is called when words arrive that something has already tried to say. */
  constructor(private readonly completed: () => void) {}

  /** Takes the first language that we have: the one given, the one stored, then the browser's. */
  use(tag: string | undefined, ...names: (keyof Catalogues)[]): Promise<void> {
    this.tag = tag;
    return this.need(...names);
  }

  async need(...names: (keyof Catalogues)[]): Promise<void> {
    const [{ tag }, all] = [this, [...new Set([...this.needed, ...names])]];
    const language = firstLanguage(tag, storage.get("language"));
    const load = async (name: keyof Catalogues) => [name, await delivery.catalogue(language, name)];
    const catalogues = Object.fromEntries(await awaitPart(Promise.all(all.map(load))));
    // Meanwhile another language may have been chosen, or more catalogues needed.
    if (tag !== this.tag || [...this.needed].some((name) => !all.includes(name))) return this.need(...names);
    for (const name of names) this.needed.add(name);
    // Most visits meet no error, so the landing view fetches those words only when one is to be said.
    const later = (): string => {
      this.need("errors").then(this.completed, () => {});
      return "…";
    };
    this.words = { errors: { error: later, note: later }, ...catalogues.common, ...catalogues };
    this.chosen = languageOf(tag);
  }

  async choose(language: string): Promise<void> {
    await this.use(language);
    storage.set("language", language);
  }
}
