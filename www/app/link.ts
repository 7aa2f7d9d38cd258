// The keys of a link, each taken once by whatever uses it. A bad value costs only its own key.
import { readLink } from "#core";
import { joined, type Message, messageOf, Refusal } from "../i18n";

/** The version of the keys. A link with none is of version 1, whose keys all mean what they did. */
export const LINK_VERSION = 2;
export const MAX_SEED = 2 ** 32 - 1;

export class Link {
  readonly values: Map<string, string>;
  readonly faults: Message[] = [];

  /** `local` is what the mode's `toLocal` gave, if this is a game saved in this browser. */
  constructor(
    readonly pairs: string,
    readonly local?: string,
  ) {
    this.values = new Map(readLink(pairs));
    // The language is the page's, whichever view this is.
    this.take("lang");
    if ((this.wholeNumber("v", 1, 999) ?? 1) > LINK_VERSION) this.faults.push((words) => words.newerLink);
  }

  take(key: string): string | undefined {
    const value = this.values.get(key);
    this.values.delete(key);
    return value;
  }

  attempt<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      this.faults.push(messageOf(error));
      return undefined;
    }
  }

  read<Value>(key: string, parse: (text: string) => Value): Value | undefined {
    const text = this.take(key);
    return text === undefined ? undefined : this.attempt(() => parse(text));
  }

  wholeNumber(key: string, min: number, max: number): number | undefined {
    return this.read(key, (text) => {
      if (/^\d+$/.test(text) && min <= Number(text) && Number(text) <= max) return Number(text);
      throw new Refusal((words) => words.outOfRange(key, min, max));
    });
  }

  oneOf<Choice extends string>(key: string, choices: readonly Choice[]): Choice | undefined {
    return this.read(key, (text) => {
      const choice = choices.find((known) => known.toLowerCase() === text.toLowerCase());
      if (choice) return choice;
      throw new Refusal((words) => words.notAChoice(key, choices));
    });
  }

  isOn(key: string): boolean | undefined {
    const value = this.oneOf(key, ["on", "off"]);
    return value && value === "on";
  }

  /** What to say of the values that were refused, and of the keys that nothing took. */
  complaint(): Message | undefined {
    const unused = [...this.values.keys()].slice(0, 8).map((key) => key.slice(0, 20));
    if (unused.length + this.faults.length === 0) return undefined;
    return joined(...this.faults, unused.length > 0 && ((words) => words.unusedKeys(unused)));
  }
}

export function writePairs(pairs: Record<string, string | number | boolean | undefined>): string {
  const text = (value: unknown): string =>
    typeof value === "boolean" ? (value ? "on" : "off") : String(value).replace("#", "%23");
  const given = Object.entries(pairs).filter(([, value]) => value !== undefined);
  return given.map(([key, value]) => `${key}=${text(value)}`).join("&");
}

/** 32-bit FNV-1a. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The same for two addresses that differ only in their escapes, language or version. */
export const linkChecksum = (pairs: string): string =>
  checksum(JSON.stringify(readLink(`${pairs}&v`).filter(([key]) => key !== "lang" && key !== "v")));
