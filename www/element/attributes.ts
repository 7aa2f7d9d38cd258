// From the element's attributes to a comparison's state. They are the keys of a link, and are read as one.
import { exactRows, readLink } from "#core";
import { Link } from "../app/link";
import { joined, messageOf, Refusal } from "../i18n";
import { edited, factsOf } from "../modes/compare/position";
import { fromLink, type State, toLink } from "../modes/compare/state";
import type { GemfallBoardAttributes } from "./types";

export type Key = Exclude<keyof GemfallBoardAttributes, "controls" | "lang">;

/** A change to one of these begins again. */
const BEGINNINGS: Key[] = ["board", "seed", "colors", "visible", "score", "chain", "from", "well"];
/** A change to one of these keeps the reader's moves. */
const SETTINGS = "rule refill star cross offer tool cell probe forget clear marks brush".split(" ") as Key[];
export const KEYS = [...BEGINNINGS, ...SETTINGS];

const PLAYING = ["rule", "status", "score", "legend", "undo", "reset", "resolve"] as const;
const USUAL_CONTROLS = [...PLAYING, "trials", "chain", "run"] as const;
const CONTROLS = [...USUAL_CONTROLS, "tool", "hint", "deal", "shuffle", "working"] as const;
export type Control = (typeof CONTROLS)[number];

export function controlsIn(text: string | null): readonly Control[] {
  const names: string[] = text?.toLowerCase().match(/[^\s,]+/g) ?? [];
  const unknown = names.find((name) => name !== "none" && !CONTROLS.includes(name as Control));
  if (unknown) throw new Refusal((words) => words.tools.notAControl(unknown.slice(0, 20), [...CONTROLS, "none"]));
  return names.length === 0 ? USUAL_CONTROLS : CONTROLS.filter((control) => names.includes(control));
}

export type Values = Map<string, string>;

const escaped = (text: string): string => text.replace(/[%&#\s]/g, encodeURIComponent);

function exactRowsIn(pairs: string, written = ""): string | undefined {
  try {
    return exactRows(pairs);
  } catch (error) {
    const [isLink, isForeign] = [/\w\.(com|net|jp|io)\//.test(written), /[[{:=,;]|\w\w \w/.test(written)];
    throw new Refusal(
      joined(isLink ? undefined : messageOf(error), (words) => (isLink || isForeign ? words.tools.rowsOnly : "")),
    );
  }
}

/** Throws if any value is bad: an article's board should be the one that its author meant, or none. */
export function stateFrom(values: Values): State {
  // A board's outer spaces may be meant as gaps, which the reader must see to refuse them.
  const pairs = [...values]
    .map(([key, value]) => `${key}=${escaped(key === "board" && value.trim() ? value : value.trim())}`)
    .join("&");
  const rows = exactRowsIn(pairs, values.get("board"));
  // Of two values for a key, the last is taken.
  const link = new Link(rows ? `${pairs}&board=${rows}` : pairs);
  const [{ state }, complaint] = [fromLink(link), link.complaint()];
  if (complaint) throw new Refusal(complaint);
  return state;
}

export const rowsOf = ({ position }: State): string => factsOf(position).rows.join("/");

export const ruleOf = ({ position }: State): string => new Map(readLink(position)).get("rule") ?? "";

/** The author's board, under the reader's rule and tool. */
export function reset({ position, tool }: State, values: Values): State {
  const fresh = stateFrom(values);
  return { ...fresh, tool, position: edited(fresh.position, (start) => start.adoptSettings(position)) };
}

/** The state after these attributes have changed, and whether it begins again. */
export function restated(before: State, hasMoved: boolean, changed: Key[], values: Values): [State, boolean] {
  const fresh = stateFrom(values);
  // A framework may write the reader's own move, or their choice of rule, back.
  const isEcho = (key: Key): boolean =>
    (key === "board" && rowsOf(fresh) === rowsOf(before)) || (key === "rule" && ruleOf(fresh) === ruleOf(before));
  const keys = changed.filter((key) => !isEcho(key));
  // A rule also decides how a board is read, and whether it refills.
  if (keys.some((key) => BEGINNINGS.includes(key) || (key === "rule" && !hasMoved))) return [fresh, true];
  if (keys.length === 0) return [before, false];
  const present = new Map(readLink(toLink(before)));
  for (const stale of ["probe", ...keys]) present.delete(stale);
  for (const [key, value] of values) if (keys.includes(key as Key)) present.set(key, value);
  try {
    return [stateFrom(present), false];
  } catch {
    // It fits the author's board, and not the reader's.
    return [fresh, true];
  }
}
