// The part of the address after "#": `key=value` pairs that hold the position.
import { chosenLanguage, Refusal } from "./words";

export type Address = Map<string, string>;

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // Whoever reads the value will name the stray "%".
    return text;
  }
}

/** Not `URLSearchParams`, which would read the "+" of `star+cross` as a space. */
export function readAddress(url = location.href): Address {
  const pairs = new URL(url).hash.slice(1).split("&").filter(Boolean);
  return new Map(pairs.map((pair) => pair.split(/=(.*)/s)).map(([key = "", value = ""]) => [key, decode(value)]));
}

type Pairs = Record<string, string | number | undefined>;

/** `start` is "#" and the first pairs. No value needs escaping. */
export function hashOf(start: string, more: Pairs): string {
  const pairs = Object.entries({ ...more, lang: chosenLanguage }).filter(([, value]) => value !== undefined);
  return [start, ...pairs.map((pair) => pair.join("="))].join("&");
}

export function writeAddress(start: string, more: Pairs): void {
  const hash = hashOf(start, more);
  try {
    if (location.hash !== hash) history.replaceState(null, "", hash);
  } catch {
    // Safari limits how often this may be called, and a sandboxed frame forbids it. Play goes on.
  }
}

export function wholeNumber(address: Address, key: string, min: number, max: number): number | undefined {
  const text = address.get(key);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && min <= Number(text) && Number(text) <= max) return Number(text);
  throw new Refusal((words) => words.outOfRange(key, String(min), String(max)));
}

export function oneOf<Choice extends string>(
  address: Address,
  key: string,
  choices: readonly Choice[],
): Choice | undefined {
  const text = address.get(key)?.toLowerCase();
  const choice = choices.find((known) => known.toLowerCase() === text);
  if (text === undefined || choice) return choice;
  throw new Refusal((words) => words.notAChoice(key, choices));
}

export function ruleIn(address: Address): string | undefined {
  // Chat programs and form encoders turn "+" into a space.
  return address
    .get("rule")
    ?.trim()
    .replace(/ *[+ ] */, "+");
}
