// Plain copies of a caller's values. Any code of theirs, such as a getter, runs here and never under wasm.
import { Board } from "#full";
import { shielded } from "./canvas";

/** An option may be inherited, or be a getter of a class. */
const OPTIONS = [
  ...["width", "height", "colors", "rule", "seed", "board", "refill", "chains", "cells", "edition"],
  ...["games", "target", "limit", "work", "memory", "moves", "swaps", "contrast", "version"],
];
/** Options hold a list of rows, each a list of cells. */
const DEEPEST = 3;
/** Enough for the engine to see that a list is too long. */
const LONGEST = 1026;

const cloneBoard = Board.prototype.clone;

export function refusal(code: string, message: string, fields: object = {}): Error {
  return Object.assign(new Error(message), { name: "GemfallError", code }, fields);
}

/** wasm-bindgen's pointer, which is 0 once the object is freed. */
export const isLive = (object: object): boolean => Boolean((object as { __wbg_ptr?: number }).__wbg_ptr);

export const freed = (name: string): Error => refusal("freed", `This ${name} has been freed.`);

/** The same memory, as an array of this realm. */
function viewOf(view: ArrayBufferView): object {
  const Kind = { Uint8Array, Uint32Array }[(view as Uint8Array)[Symbol.toStringTag]];
  if (!Kind) return {};
  try {
    const own = new Kind(view.buffer as ArrayBuffer, view.byteOffset, view.byteLength / Kind.BYTES_PER_ELEMENT);
    return Object.getPrototypeOf(view) === Kind.prototype ? view : own;
  } catch {
    const fields = { argument: "An array", expected: "usable", got: "one whose buffer is detached" };
    throw refusal("wrongType", `${fields.argument} must be ${fields.expected}, not ${fields.got}.`, fields);
  }
}

function copyOf(value: object, depth: number): object {
  if (Array.isArray(value)) {
    const copy: unknown[] = [];
    const length = depth < DEEPEST ? Math.min(value.length, LONGEST) : 0;
    for (let index = 0; index < length; index++) copy.push(plain(value[index], depth + 1));
    return copy;
  }
  if (ArrayBuffer.isView(value)) return viewOf(value);
  if (value instanceof Board) {
    if (!isLive(value)) throw freed("Board");
    return cloneBoard.call(value);
  }
  if (depth > 0) return {};
  if (Object.prototype.toString.call(value) === "[object HTMLCanvasElement]")
    return shielded(value as HTMLCanvasElement);
  const options: Record<string, unknown> = Object.create(null);
  for (const key of Object.keys(value)) options[key] = undefined;
  for (const key of OPTIONS) if (key in value) options[key] = plain((value as Record<string, unknown>)[key], depth + 1);
  // The one option that is an object of its own.
  if ("goal" in value)
    options.goal =
      typeof value.goal === "object" ? JSON.parse(`${jsonOf({ goal: value.goal })}`).goal : plain(value.goal);
  return options;
}

export function plain(value: unknown, depth = 0): unknown {
  if (typeof value === "function") return plain;
  return typeof value === "object" && value !== null ? copyOf(value, depth) : value;
}

/** Values that `JSON.stringify` would drop, or turn into `null`, become text, so that the reader refuses them by name. */
export function jsonOf(file: unknown): unknown {
  if (typeof file !== "object" || file === null || ArrayBuffer.isView(file)) return file;
  const depths = new Map<unknown, number>();
  return JSON.stringify(file, function (this: unknown, _key, value: unknown) {
    if (typeof value !== "object" || value === null) {
      const isJson = value == null || ["string", "boolean"].includes(typeof value) || Number.isFinite(value);
      return isJson ? value : String(value);
    }
    // Copied, and cut off below the depth of a level, so that a cycle is refused like any wrong value.
    const depth = (depths.get(this) ?? -1) + 1;
    if (depth > DEEPEST) return "…";
    const copy = Array.isArray(value) ? value.slice(0, LONGEST) : { ...value };
    depths.set(copy, depth);
    return copy;
  });
}
