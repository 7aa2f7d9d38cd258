// From the element's attributes to a comparison's state. They are the keys of a link, and are read as one.
import { Position, readLink } from "#core";
import { linkedBy, pairsOf } from "../table/link";
import { calmed, type State, stateOf } from "../table/state";
import { joined, Refusal } from "../words";
import type { GemfallBoardAttributes } from "./types";

export type Key = Exclude<keyof GemfallBoardAttributes, "controls" | "lang">;

/** A change to one of these begins again. */
const BEGINNINGS: Key[] = ["board", "seed", "colors", "visible", "score", "chain", "from", "well"];
/** A change to one of these keeps the reader's moves. */
const SETTINGS: Key[] = [
  "rule",
  "refill",
  "star",
  "cross",
  "offer",
  "tool",
  "cell",
  "probe",
  "forget",
  "clear",
  "marks",
  "brush",
];
export const KEYS = [...BEGINNINGS, ...SETTINGS];

const USUAL_CONTROLS = [
  "rule",
  "status",
  "score",
  "legend",
  "undo",
  "reset",
  "resolve",
  "trials",
  "chain",
  "run",
] as const;
const CONTROLS = [...USUAL_CONTROLS, "tool", "hint", "deal", "shuffle", "working"] as const;
export type Control = (typeof CONTROLS)[number];

export function controlsIn(text: string | null): readonly Control[] {
  const names: string[] = text?.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (names.some((name) => name !== "none" && !CONTROLS.includes(name as Control))) {
    throw new Refusal((words) => words.notAControl([...CONTROLS, "none"]));
  }
  return text === null ? USUAL_CONTROLS : CONTROLS.filter((control) => names.includes(control));
}

export type Values = Map<string, string>;

/** Throws if any value is bad: an article's board should be the one that its author meant, or none. */
export function stateFrom(values: Values): State {
  const escaped = (text: string): string => text.replace(/[%&#]/g, encodeURIComponent);
  const pairs = [...values].map(([key, value]) => `${key}=${escaped(value.trim())}`).join("&");
  const { linked, news, address } = linkedBy(Position.open(pairs));
  const complaint = address.complaint();
  if (!complaint) return { ...stateOf(linked), news };
  const isForeign = /[[{:=]|\w\.[a-z]{2,3}\//.test(values.get("board") ?? "");
  throw new Refusal(joined(complaint, (words) => (isForeign ? words.rowsOnly : "")));
}

/** The state after `key` has changed. */
export function restated(before: State | undefined, key: Key, values: Values): State {
  const fresh = stateFrom(values);
  // A rule also decides how a board is read, and whether it refills.
  if (!before || BEGINNINGS.includes(key) || (key === "rule" && before.past.length === 0)) return fresh;
  const present = new Map(readLink(pairsOf(before)));
  for (const stale of ["probe", key]) present.delete(stale);
  const value = values.get(key);
  if (value !== undefined) present.set(key, value);
  try {
    const { past, future } = before;
    return calmed(stateFrom(present), { past, future });
  } catch {
    // It fits the author's board, and not the reader's.
    return fresh;
  }
}
