// After any number of any misuse, the engine works.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import init, { Board, FallingGame, Game, Level, Puzzle, resolveMany, Statistics } from "gemfall";
import { longChain } from "../../benches/baselines.mjs";

const early = [() => new Game(), () => Board.parse("RGB"), () => resolveMany(Uint8Array.of(1), 1, 1, "star")].map(
  (call) => {
    try {
      return call();
    } catch (error) {
      return error;
    }
  },
);
await init();

class Own extends Error {}
const fail = () => {
  throw new Own();
};
const throwing = (key, object = {}) => Object.defineProperty(object, key, { get: fail, enumerable: true });

function freed(object) {
  object.free();
  return object;
}

function detached() {
  const bytes = Uint8Array.of(1, 1, 1);
  structuredClone(bytes.buffer, { transfer: [bytes.buffer] });
  return bytes;
}

test("a call before init() says so", () => {
  for (const { name, code } of early) assert.deepEqual([name, code], ["GemfallError", "notReady"]);
});

const FREED = { name: "GemfallError", code: "freed" };
const game = new Game({ seed: 1 });
const tampered = { [Symbol.toStringTag]: "HTMLCanvasElement", getContext: () => ({}) };
const board = Board.parse("RGB");
const idle = new Proxy(() => idle, { get: () => idle });
const atlas = { getContext: () => idle };
const canvasWith = (setTransform) => ({
  ...tampered,
  width: 3,
  height: 1,
  ownerDocument: { createElement: () => atlas },
  getContext: () => ({ setTransform }),
});
const MISUSES = {
  "a freed Game": [() => freed(new Game()).moves(), FREED],
  "a freed Board's getter": [() => freed(new Board(1, 1)).width, FREED],
  "a freed FallingGame": [() => freed(new FallingGame("puyo")).tick(), FREED],
  "a freed Statistics": [() => freed(new Statistics()).run(1), FREED],
  "a freed Board as an option": [() => new Game({ board: freed(new Board(1, 1)) }), FREED],
  "a deep copy": [() => Object.assign(Object.create(Board.prototype), board).rows(), FREED],
  "a getter that frees": [
    (own = new Game()) => own.swap([0, 0], Object.defineProperty([0, 1], 0, { get: () => freed(own) && 0 })),
    FREED,
  ],
  "a seed that throws": [() => new Game(throwing("seed")), Own],
  "an inherited option that throws": [() => Board.random(Object.create(throwing("colors"))), Own],
  "a cell that throws": [() => game.swap(throwing(0, [0, 0]), [0, 1]), Own],
  "a row that throws": [() => game.load(throwing(1, ["RG", "GR"])), Own],
  "a proxy that throws": [() => new Game(new Proxy({}, { ownKeys: fail })), Own],
  "a canvas that throws": [() => game.painter(throwing("ownerDocument", { ...tampered })), Own],
  "a context that throws": [() => board.draw(canvasWith(fail)), Own],
  "a context that calls back": [() => board.draw(canvasWith(() => board.free())), /while it is calling a canvas/],
  "a detached buffer": [() => resolveMany(detached(), 3, 1, "star"), { code: "wrongType", message: /detached/ }],
  "detached text": [() => Board.parse(detached()), { code: "wrongType" }],
  "another class's method": [() => Board.prototype.rows.call(game), TypeError],
};

for (const [name, [misuse, thrown]] of Object.entries(MISUSES)) {
  test(`the engine outlives ${name}`, () => {
    const before = game.save();
    for (let count = 0; count < 1500; count++) assert.throws(misuse, thrown);
    assert.equal(game.save(), before);
    board.set(0, 0, "R");
    assert.equal(Board.parse("RRR/GBG").resolve("star").score, 30);
  });
}

test("freeing twice is harmless, and the classes are still classes", () => {
  class Mine extends Game {}
  const mine = new Mine({ seed: 1 });
  assert.ok(mine instanceof Mine && mine instanceof Game && mine.board instanceof Board);
  assert.deepEqual([mine.rows(), game.constructor], [game.rows(), Game]);
  assert.throws(() => freed(freed(mine)).score, FREED);
});

test("freeing through a proxy leaves the collector nothing to free again", (context) => {
  const [unregister, own] = [context.mock.method(FinalizationRegistry.prototype, "unregister"), new Game()];
  new Proxy(own, {}).free();
  assert.deepEqual(
    unregister.mock.calls.map((call) => call.result),
    [true],
  );
  assert.throws(() => own.score, FREED);
});

test("arrays from another realm are taken", () => {
  const [cells, a, b] = runInNewContext("[Uint8Array.of(1, 1, 1), [1, 0], [1, 1]]");
  assert.deepEqual([...resolveMany(cells, 3, 1, "star").chains], [1]);
  assert.deepEqual(Board.parse(runInNewContext("Uint8Array.of(82, 71)")).rows(), ["RG"]);
  assert.equal(new Game({ board: "RB/GR/RB", refill: false }).swap(a, b).score, 30);
});

test("a file is read from an ArrayBuffer, and what is not yet a file is named", () => {
  const bufferOf = (text) => new TextEncoder().encode(text).buffer;
  assert.equal(Level.parse(bufferOf('{ "layout": ["????"] }')).width, 4);
  assert.equal(Puzzle.parse(bufferOf("#board=RGRR&swaps=1")).toJSON().swaps, 1);
  assert.deepEqual(Board.parse(bufferOf("RG")).rows(), ["RG"]);
  for (const { parse } of [Level, Puzzle, Board, { parse: (options) => new Game(options) }])
    for (const [wrong, message] of [
      [Promise.resolve({}), /not a Promise/],
      [new Response("{}"), /not a Response/],
    ])
      assert.throws(() => parse(wrong), { code: "wrongType", message });
});

test("a class that has no constructor says how one is made", () => {
  assert.throws(() => new Level({ layout: ["????"] }), { code: "wrongType", message: /Level\.parse/ });
  assert.throws(() => new Puzzle({}), { code: "wrongType", message: /Puzzle\.parse/ });
  assert.throws(() => new (Level.parse({ layout: ["????"] }).start(1).constructor)(), { code: "wrongType" });
});

test("a sparse or circular list is refused at once", () => {
  const circle = Array(2000);
  circle.fill(circle);
  for (const list of [Array(2 ** 32 - 1), circle]) {
    assert.throws(() => game.load(list), { code: "outOfRange" });
    assert.throws(() => Level.parse({ layout: list }), { code: "outOfRange" });
  }
});

test("resolveMany fills the caller's arrays, even its input", () => {
  const into = { chains: new Uint32Array(2), cells: Uint8Array.of(1, 1, 1, 2, 1, 2, 1, 2) };
  const { chains, cells } = resolveMany(into.cells, 4, 1, "star", into);
  assert.ok(chains === into.chains && cells === into.cells);
  assert.deepEqual([chains.join(), cells.join("")], ["1,0", "00021212"]);
  assert.throws(() => resolveMany(cells, 4, 1, "star", { chains: new Uint32Array(3) }), /into.chains must be 2, not 3/);
});

test("lists that are built late are the same data", () => {
  const [whole, stepped] = [1, 2].map(() => Board.parse(longChain(180)));
  const { steps } = whole.resolve("star");
  const last = steps.findLast((step) => Object.getOwnPropertyDescriptor(step, "falls").get);
  const twin = steps.map(() => stepped.step("star"))[steps.indexOf(last)];
  assert.deepEqual(structuredClone(last), { ...twin, chain: last.chain, score: last.score });
  last.falls = [];
  assert.deepEqual(last.falls, []);
});
