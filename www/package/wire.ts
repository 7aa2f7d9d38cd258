// Builds results from the words that `src/wasm/wire.rs` writes.
import type { Cascade, Cell, Color, Ending, Fall, Group, PuyoScore, Spawn, Step, Turn } from "#full";

const ENDINGS: Ending[] = ["ready", "unsettled", "shuffled", "dead", "runaway"];

// A cascade on the largest board has tens of millions of falls, more than a JavaScript heap holds, and most callers read
// none of them. So a list is built when first read if it is long, or is not short and comes late in a long result.
const [LONG_LIST, SHORT_LIST, LONG_RESULT] = [4096, 32, 1 << 17];

let memory = new Uint32Array();
let words = memory;
let at = 0;
let built = 0;

/** Gives the call that reads a result at an address. The view of the memory goes empty when that grows. */
export function reader<Result>(read: () => Result): (address: number, buffer: () => ArrayBuffer) => Result | undefined {
  return (address, buffer) => {
    if (address === 0) return undefined;
    if (memory.length === 0) memory = new Uint32Array(buffer());
    words = memory;
    at = address >>> 2;
    built = 0;
    return read();
  };
}

export const next = (): number => words[at++] as number;
export const large = (): number => {
  const [high, low] = [next(), next()];
  return high === 0 ? low : high * 2 ** 32 + low;
};
export const colorOf = (code: number): Color => String.fromCharCode(code) as Color;

export function cell(): Cell {
  const word = next();
  return [word >>> 16, word & 0xffff];
}

function cellsTo(end: number): Cell[] {
  const all: Cell[] = [];
  while (at < end) all.push(cell());
  return all;
}

function groupsTo(end: number): Group[] {
  const all: Group[] = [];
  while (at < end) {
    const word = next();
    const size = next();
    all.push({ kind: word >>> 16 ? "line" : "cluster", color: colorOf(word & 0xffff), cells: cellsTo(at + size) });
  }
  return all;
}

function fallsTo(end: number): Fall[] {
  const all: Fall[] = [];
  while (at < end) {
    const bottom = next();
    const stack = next();
    const col = bottom & 0xffff;
    for (let row = bottom >>> 16, top = row - (stack >>> 16); row > top; row--) {
      all.push({ from: [row, col], to: [row + (stack & 0xffff), col] });
    }
  }
  return all;
}

function spawnsTo(end: number): Spawn[] {
  const all: Spawn[] = [];
  while (at < end) {
    const place = cell();
    const word = next();
    all.push({ cell: place, color: colorOf(word >>> 16), distance: word & 0xffff });
  }
  return all;
}

/** The lists of the step being read that are to be built later. */
const deferred: [key: keyof Step, build: () => unknown][] = [];

export function list<Entry>(key: keyof Step, readTo: (end: number) => Entry[]): Entry[] {
  const entries = next();
  const length = next();
  built += entries;
  if (entries <= (built > LONG_RESULT ? SHORT_LIST : LONG_LIST)) return readTo(at + length);
  defer(key, words.slice(at, at + length), readTo);
  at += length;
  return [];
}

function defer(key: keyof Step, kept: Uint32Array<ArrayBuffer>, readTo: (end: number) => unknown): void {
  let entries: unknown;
  const build = (): unknown => {
    [words, at] = [kept, 0];
    return readTo(kept.length);
  };
  deferred.push([key, () => (entries ??= build())]);
}

const puyoScore = (): PuyoScore => ({
  chainPower: next(),
  colorBonus: next(),
  groupBonus: next(),
  multiplier: next(),
  nuisance: large(),
});

export function step(): Step {
  const chain = next();
  const gems = next();
  const allClear = next() === 1;
  const isPuyo = next() === 1;
  const score = large();
  const puyo = isPuyo ? puyoScore() : undefined;
  const removed = list("removed", cellsTo);
  const groups = list("groups", groupsTo);
  const falls = list("falls", fallsTo);
  const spawns = list("spawns", spawnsTo);
  return withDeferred(
    puyo
      ? { chain, removed, groups, gems, falls, spawns, score, puyo, allClear }
      : { chain, removed, groups, gems, falls, spawns, score, allClear },
  );
}

/** Gives a step the getters of its lists that are built later. */
export function withDeferred<Made extends object>(made: Made): Made {
  for (let late = deferred.pop(); late; late = deferred.pop()) {
    const [key, get] = late;
    const set = (value: unknown): unknown => Object.defineProperty(made, key, { value, writable: true });
    Object.defineProperty(made, key, { get, set });
  }
  return made;
}

export function cells(): Cell[] {
  at += 1;
  const length = next();
  return cellsTo(at + length);
}

export function groups(): Group[] {
  at += 1;
  const length = next();
  return groupsTo(at + length);
}

export function swaps(): [Cell, Cell][] {
  const all: [Cell, Cell][] = [];
  for (let count = next(); count > 0; count--) {
    const word = next();
    const row = word >>> 17;
    const col = (word >>> 1) & 0xffff;
    const down = word & 1;
    all.push([
      [row, col],
      [row + down, col + 1 - down],
    ]);
  }
  return all;
}

export function cascade(): Cascade {
  const chains = next();
  const gems = next();
  const allClear = next() === 1;
  const count = next();
  const score = large();
  const nuisance = large();
  const steps: Step[] = [];
  while (steps.length < count) steps.push(step());
  return { chains, gems, score, nuisance, allClear, steps };
}

export function turn(): Turn {
  const { chains, gems, score, nuisance, allClear, steps } = cascade();
  const ending = ENDINGS[next()] as Ending;
  const swap: [Cell, Cell] | undefined = next() === 1 ? [cell(), cell()] : undefined;
  const shuffle: Fall[] = [];
  for (let count = next(); count > 0; count--) shuffle.push({ from: cell(), to: cell() });
  return swap
    ? { chains, gems, score, nuisance, allClear, steps, swap, shuffle, ending }
    : { chains, gems, score, nuisance, allClear, steps, shuffle, ending };
}
