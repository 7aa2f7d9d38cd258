// The one way into the engine. An exception that passes through wasm leaks its stack, and a few hundred break it, so
// whatever could throw is done here first.
import * as engine from "#full";
import { freed, isLive, jsonOf, plain, refusal, wrongType } from "./arguments";
import { theirs } from "./canvas";
import { levelTurn, readNames } from "./level-wire";
import * as wire from "./wire";

type Call = (this: unknown, ...given: unknown[]) => unknown;
type Class = new (...given: never[]) => object;
type Read = ReturnType<typeof wire.reader>;

const FREE = Symbol("free");

let memory: WebAssembly.Memory | undefined;

export function open(exports: engine.InitOutput): void {
  ({ memory } = exports);
  readNames();
}

const buffer = (): ArrayBuffer => memory?.buffer as ArrayBuffer;

const nested = (): Error => new TypeError("The engine cannot be called while it is calling a canvas.");

function rethrow(): never {
  const error = theirs.thrown?.error;
  theirs.thrown = undefined;
  throw error;
}

function enter<Result>(given: unknown[], call: (copies: unknown[]) => Result): Result {
  if (!memory) throw refusal("notReady", "The engine is not loaded yet. Await init() first.");
  if (theirs.isRunning) throw nested();
  return call(given.map((value) => plain(value)));
}

function guardedFunction(call: Call): Call {
  return function (...given) {
    return enter(given, (copies) => call.apply(this, copies));
  };
}

const ruleNumbers = new Map<unknown, unknown>();
const askRuleNumber = guardedFunction(engine.ruleNumber);

function numberOf(rule: unknown): unknown {
  let number = ruleNumbers.get(rule);
  if (number === undefined) {
    // One rule has any number of spellings.
    if (ruleNumbers.size > 256) ruleNumbers.clear();
    number = askRuleNumber(rule);
    ruleNumbers.set(rule, number);
  }
  return number;
}

/** It names its arguments and makes no list of them, because the quickest calls take only tens of nanoseconds. */
function guardedMethod(call: Call, Owner: Class, name: string, read: Read | undefined): Call {
  if (call.length > 3) throw new TypeError(`A call of ${name} has more arguments than the guard passes on.`);
  const first = read && Owner === engine.Board ? numberOf : plain;
  return function (a, b, c) {
    const x = first(a);
    const y = plain(b);
    const z = plain(c);
    // After the arguments, since reading those could free it.
    if (!(this instanceof Owner)) throw new TypeError(`This call is for a ${name}.`);
    if (!isLive(this)) throw freed(name);
    if (theirs.isRunning) throw nested();
    let result: unknown;
    try {
      result = call.call(this, x, y, z);
    } finally {
      // The canvas's own error is the cause of any that the engine then gave.
      if (theirs.thrown) rethrow();
    }
    return read ? read(result as number, buffer) : result;
  };
}

/** Guards every call of a generated class. `wired` reads the results of those that put them on the wire. */
function guardedClass<Raw extends Class>(Raw: Raw, name: string, wired: Record<string, () => unknown> = {}): Raw {
  const { prototype } = Raw;
  const { free } = prototype;
  for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (key === "constructor" || key.startsWith("__")) continue;
    const read = Object.hasOwn(wired, key) ? wire.reader(wired[key] as () => unknown) : undefined;
    for (const part of ["value", "get", "set"] as const) {
      if (member[part]) member[part] = guardedMethod(member[part], Raw, name, read);
    }
    Object.defineProperty(prototype, key, member);
  }
  // The pointer is hidden from whatever copies the object, as a copy would outlive it. And `free` must reach the
  // object itself, not a framework's proxy of it, or the garbage collector would free it again.
  Object.defineProperty(prototype, "__wbg_ptr", {
    set(this: object, pointer: number) {
      Object.defineProperty(this, "__wbg_ptr", { value: pointer, writable: true });
      Object.defineProperty(this, FREE, { value: free.bind(this), configurable: true });
    },
  });
  prototype.free = function (this: { [FREE]: () => void }) {
    if (theirs.isRunning) throw nested();
    if (isLive(this)) this[FREE]();
  };
  prototype[Symbol.dispose] = prototype.free;
  Object.defineProperty(Raw, "name", { value: name });
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(Raw))) {
    if (typeof value === "function" && !key.startsWith("__")) Object.assign(Raw, { [key]: guardedFunction(value) });
  }
  prototype.constructor = new Proxy(Raw, {
    construct(_, given, Made) {
      const Own = Made === prototype.constructor ? Raw : Made;
      const made = enter(given, (copies) => Reflect.construct(Raw, copies, Own));
      if (isLive(made)) return made;
      throw wrongType(`A ${name}`, "parse" in Raw ? `made by ${name}.parse` : "made by the engine", "by new");
    },
  });
  return prototype.constructor;
}

const { cascade, cells, step, swaps, turn } = wire;

export const Board = guardedClass(engine.Board, "Board", { matches: cells, moves: swaps, step, resolve: cascade });
export const Game = guardedClass(engine.Game, "Game", {
  moves: swaps,
  swap: turn,
  swapFreely: turn,
  step: turn,
  resolve: turn,
  shuffle: turn,
});
export const FallingGame = guardedClass(engine.FallingGame, "FallingGame");
export const Versus = guardedClass(engine.Versus, "Versus");
export const Statistics = guardedClass(engine.Statistics, "Statistics");
export const Level = guardedClass(engine.Level as unknown as Class & { parse: Call }, "Level");
guardedClass(engine.LevelGame as unknown as Class, "LevelGame", {
  moves: swaps,
  swap: levelTurn,
  hit: levelTurn,
  place: levelTurn,
  swapFreely: levelTurn,
  shuffle: levelTurn,
  addMoves: levelTurn,
});
export const Puzzle = guardedClass(engine.Puzzle as unknown as Class & { parse: Call }, "Puzzle");
guardedClass(engine.PuzzleGame as unknown as Class, "PuzzleGame");
guardedClass(engine.Solver as unknown as Class, "Solver");
guardedClass(engine.PairFinder as unknown as Class, "PairFinder");
for (const Reader of [Level, Puzzle]) {
  const { parse } = Reader;
  Reader.parse = (file) => parse(jsonOf(file));
}
export const resolveMany = guardedFunction(engine.resolveMany as Call);
guardedClass(engine.Painter as unknown as Class, "Painter");
