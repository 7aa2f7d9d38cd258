// Plain copies of a caller's values. Any code of theirs, such as a getter, runs here and never under wasm.
import { Board } from "#full";
import { shielded } from "./canvas";

/** An option may be inherited, or be a getter of a class. */
const OPTIONS = [
  ...["width", "height", "colors", "rule", "seed", "board", "refill", "chains", "cells", "edition", "rules", "rates"],
  ...["games", "target", "player", "tracks", "limit", "work", "memory", "moves", "swaps", "contrast", "version"],
  "group",
];
/** Options hold a list of rows, each a list of cells. */
const DEEPEST = 3;
/** Entries of all the lists in one argument: twice the largest board. It bounds the work on a sparse or circular list. */
const MAX_ENTRIES = 2 ** 21;
/** What a caller has yet to read, or cannot mean as keys and values. */
const NOT_DATA = ["Promise", "Response", "Blob", "File", "Map"];

const cloneBoard = Board.prototype.clone;

export function refusal(code: string, message: string, fields: object = {}): Error {
  return Object.assign(new Error(message), { name: "GemfallError", code }, fields);
}

export const wrongType = (argument: string, expected: string, got: string): Error =>
  refusal("wrongType", `${argument} must be ${expected}, not ${got}.`, { argument, expected, got });

/** Unlike `instanceof`, it knows an object from another frame. */
const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

interface Count {
  entries: number;
}

/** A list is copied whole or refused, and never cut short. */
function counted(length: number, count: Count): number {
  count.entries += length;
  if (count.entries <= MAX_ENTRIES) return length;
  const fields = { argument: "The number of entries", min: 0, max: MAX_ENTRIES, got: String(count.entries) };
  throw refusal("outOfRange", `${fields.argument} must be at most ${fields.max}, not ${fields.got}.`, fields);
}

/** wasm-bindgen's pointer, which is 0 once the object is freed. */
export const isLive = (object: object): boolean => Boolean((object as { __wbg_ptr?: number }).__wbg_ptr);

export const freed = (name: string): Error => refusal("freed", `This ${name} has been freed.`);

/** The same memory, as an array of this realm. */
function viewOf(memory: ArrayBufferView | ArrayBuffer): object {
  try {
    const view = ArrayBuffer.isView(memory) ? memory : new Uint8Array(memory);
    const Kind = { Uint8Array, Uint32Array }[(view as Uint8Array)[Symbol.toStringTag]];
    if (!Kind) return {};
    const own = new Kind(view.buffer as ArrayBuffer, view.byteOffset, view.byteLength / Kind.BYTES_PER_ELEMENT);
    return Object.getPrototypeOf(view) === Kind.prototype ? view : own;
  } catch {
    throw wrongType("An array", "usable", "one whose buffer is detached");
  }
}

const isBytes = (value: object): value is ArrayBufferView | ArrayBuffer =>
  ArrayBuffer.isView(value) || kindOf(value) === "ArrayBuffer";

function copyOf(value: object, depth: number, count: Count): object {
  if (Array.isArray(value)) {
    const copy: unknown[] = [];
    const length = depth < DEEPEST ? counted(value.length, count) : 0;
    for (let index = 0; index < length; index++) copy.push(plain(value[index], depth + 1, count));
    return copy;
  }
  if (isBytes(value)) return viewOf(value);
  if (value instanceof Board) {
    if (!isLive(value)) throw freed("Board");
    return cloneBoard.call(value);
  }
  if (NOT_DATA.includes(kindOf(value))) throw wrongType("An argument", "plain data", `a ${kindOf(value)}`);
  if (depth > 0) return {};
  if (kindOf(value) === "HTMLCanvasElement") return shielded(value as HTMLCanvasElement);
  const options: Record<string, unknown> = Object.create(null);
  for (const key of Object.keys(value)) options[key] = undefined;
  for (const key of OPTIONS) if (key in value) options[key] = plain((value as Record<string, unknown>)[key], depth + 1);
  // The one option that is an object of its own.
  if ("goal" in value)
    options.goal =
      typeof value.goal === "object" ? JSON.parse(`${jsonOf({ goal: value.goal })}`).goal : plain(value.goal);
  return options;
}

export function plain(value: unknown, depth = 0, count?: Count): unknown {
  if (typeof value === "function") return plain;
  return typeof value === "object" && value !== null ? copyOf(value, depth, count ?? { entries: 0 }) : value;
}

/** Values that `JSON.stringify` would drop, or turn into `null`, become text, so that the reader refuses them by name. */
export function jsonOf(file: unknown): unknown {
  if (typeof file !== "object" || file === null || isBytes(file) || NOT_DATA.includes(kindOf(file))) return file;
  const [depths, count] = [new Map<unknown, number>(), { entries: 0 }];
  return JSON.stringify(file, function (this: unknown, key, value: unknown) {
    if (typeof value !== "object" || value === null) {
      const isJson = value == null || ["string", "boolean"].includes(typeof value) || Number.isFinite(value);
      return isJson ? value : String(value);
    }
    // Under puyo, an O would be read as nuisance.
    if (value instanceof Board) return value.rows().map((row) => (key === "board" ? row.replaceAll("O", "🟠") : row));
    // Copied, and cut off below the depth of a level, so that a cycle is refused like any wrong value.
    const depth = (depths.get(this) ?? -1) + 1;
    if (depth > DEEPEST) return "…";
    const copy = Array.isArray(value) ? value.slice(0, counted(value.length, count)) : { ...value };
    depths.set(copy, depth);
    return copy;
  });
}
