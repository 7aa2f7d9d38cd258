import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Board, Game, resolveMany, Statistics } from "gemfall";

await init();

const refused = (call, message) => assert.throws(call, { name: "GemfallError", message });

test("a step is plain data", () => {
  const board = Board.parse("B../RRR");
  const cells = [0, 1, 2].map((col) => [1, col]);
  assert.deepEqual(board.step("star"), {
    chain: 1,
    removed: cells,
    groups: [{ kind: "line", color: "R", cells }],
    gems: 3,
    falls: [{ from: [0, 0], to: [1, 0] }],
    spawns: [],
    score: 30,
    allClear: false,
  });
  assert.deepEqual(board.rows(), ["...", "B.."]);
  assert.equal(board.step("star"), undefined);
});

test("a very large step reads like any other", () => {
  const board = Board.parse(Array(50).fill("R".repeat(100)).join("/"));
  const [step] = board.resolve("cross").steps;
  assert.equal(step.removed, step.removed);
  assert.equal(JSON.parse(JSON.stringify(step)).groups[0].cells.length, 5000);
  assert.deepEqual(step.removed.at(-1), [49, 99]);
});

test("numbers are checked before they are narrowed", () => {
  const board = Board.parse("RGB/GBR");
  const game = new Game({ board });
  for (const bad of [-1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, 2 ** 32, "1", null, 1n, {}, [1], Symbol("s")]) {
    refused(() => board.isRemovable("star", bad, 0), /^row must be a whole number from 0 to 1, not /);
    refused(() => board.explain("star", 0, bad), /^column must/);
    refused(() => board.set(bad, 0, "R"), /^row must/);
    refused(() => game.swap([0, 0], [0, bad]), /^column must/);
    for (const key of ["width", "height", "colors", "seed"]) {
      refused(() => Board.random({ [key]: bad }), new RegExp(`^${key} must`));
      refused(() => new Game({ [key]: bad }), new RegExp(`^${key} must`));
    }
  }
  assert.deepEqual([board.rows(), game.rows(), game.canUndo], [["RGB", "GBR"], ["RGB", "GBR"], false]);
});

test("wrong types and unknown names are refused by name", () => {
  const board = Board.parse("RRR");
  const game = new Game({ board });
  for (const verb of ["matches", "groups", "moves", "step", "resolve"]) {
    refused(() => board[verb]("plus"), /no rule "plus"/);
    refused(() => board[verb](), /rule must be a string, not undefined/);
  }
  refused(() => Board.parse(5), /text must be a string or a Uint8Array, not 5/);
  refused(() => Board.parse("RRR", "plus"), /no rule/);
  refused(() => Board.random("big"), /options must be an object/);
  refused(() => Board.random({ colours: 4 }), /no option "colours"/);
  refused(() => Board.random({ colors: 1 }), /Too few colours/);
  refused(() => board.set(0, 0, "Z"), /piece must be/);
  refused(() => board.draw({}), /canvas must be/);
  refused(() => game.swap(0, 1), /cell must be \[row, column\]/);
  refused(() => game.load(game), /board must be a Board, a string or a list of rows/);
  refused(() => Object.assign(game, { refill: "no" }), /refill must be true or false/);
  assert.throws(() => Board.parse("R?"), { code: "straySign", line: 1, column: 2, text: "?" });
  assert.deepEqual([board.rows(), game.rows(), game.refill], [["RRR"], ["RRR"], true]);
});

test("a game swaps, refuses, undoes, and can be rebuilt from its board and seed", () => {
  const game = new Game({ seed: 4, rule: "both" });
  const start = game.rows();
  assert.equal(game.swap([0, 0], [5, 5]), undefined);
  const turn = game.swap(...game.moves()[0]);
  assert.equal(game.score, turn.score);

  const twin = new Game({ board: game.board, seed: game.seed, rule: game.rule, colors: game.colors });
  assert.deepEqual(twin.swap(...twin.moves()[0]), game.swap(...game.moves()[0]));
  assert.ok(game.undo() && game.undo());
  assert.deepEqual([game.rows(), game.score], [start, 0]);
});

test("with no seed, each board is fresh", () => {
  assert.notDeepEqual(Board.random().rows(), Board.random().rows());
});

test("the published types have no any", () => {
  const types = readFileSync("dist/core.d.ts", "utf8").replace(/\/\*\*.*?\*\//gs, "");
  assert.doesNotMatch(types, /\bany\b/);
});

test("resolveMany agrees with resolve, checks its input and leaves it alone", () => {
  const texts = ["B../RRR", "R@#/GGG", "RGB/GBR"];
  const cells = Uint8Array.from(Array.from({ length: 999 }, (_, at) => [...Board.parse(texts[at % 3]).bytes()]).flat());
  const before = cells.slice();
  const resolved = resolveMany(cells, 3, 2, "star");
  for (const at of [0, 1, 2, 997, 998]) {
    const board = Board.parse(texts[at % 3]);
    assert.deepEqual(
      [resolved.chains[at], resolved.cells.slice(6 * at, 6 * at + 6)],
      [board.resolve("star").chains, board.bytes()],
    );
  }
  assert.deepEqual(cells, before);
  assert.deepEqual(resolveMany(new Uint8Array(), 3, 2, "star"), { chains: new Uint32Array(), cells: new Uint8Array() });
  refused(() => resolveMany([1, 2], 2, 1, "star"), /cells must be a Uint8Array/);
  refused(() => resolveMany(cells, 4, 2, "star"), /not a whole number of 4×2 boards/);
  refused(() => resolveMany(cells.with(5000, 11), 3, 2, "star"), /Byte 5000 is 11/);
});

test("statistics go on where they left off", () => {
  const [whole, parts] = [1, 2].map(() => new Statistics({ seed: 5 }));
  parts.run(7);
  assert.deepEqual(parts.run(13), whole.run(20));
  refused(() => new Statistics({ width: 65 }), /width must be a whole number from 1 to 64/);
});
