import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Board, Game } from "gemfall";

await init();

const setupOf = ({ rule, refill, colors, seed }) => ({ rule, refill, colors, seed });

test("a link brings its rule, refill, colours and seed, and options that are given win", () => {
  const puyo = new Game({ board: "puyop.com/s/M2sK1jB1jB9jB" });
  assert.deepEqual([puyo.rule, puyo.refill, puyo.resolve().chains, puyo.score], ["puyo", false, 5, 4840]);
  const board = "https://example.org/#board=RB/GR/RB&rule=cross&refill=off&colors=5&seed=9";
  assert.deepEqual(setupOf(new Game({ board })), { rule: "cross", refill: false, colors: 5, seed: 9 });
  const given = { rule: "star", refill: true, colors: 4, seed: 0 };
  assert.deepEqual(setupOf(new Game({ board, ...given })), given);
});

test("a game tells what was skipped in reading its board", () => {
  const { notes } = new Game({ board: "#board=RB/GR/RB&seed=abc" });
  assert.deepEqual(
    notes.map(({ message }) => message),
    ['Skipped line 1, "seed=abc".'],
  );
  assert.deepEqual(new Game().notes, []);
});

test("a board may be a list of rows, of which none is a title", () => {
  const game = new Game({ board: ["RB", "GR", "RB"] });
  assert.deepEqual(game.hints(), Board.parse("RB/GR/RB").hints("star"));
  game.load(["R", "G"]);
  assert.deepEqual(game.rows(), ["R", "G"]);
  assert.throws(() => game.load(["My board", "RG"]), { code: "straySign", line: 1 });
  assert.throws(() => game.load(["RG", undefined]), { code: "wrongType" });
});

test("a save and a clone go on as the game does, and only the clone has its history", () => {
  const game = new Game({ seed: 7 });
  game.swap(...game.moves()[0]);
  const [restored, clone] = [Game.restore(game.save()), game.clone()];
  assert.deepEqual([restored.canUndo, clone.canUndo], [false, true]);
  const turn = game.swap(...game.moves()[0]);
  for (const twin of [restored, clone]) {
    assert.deepEqual([twin.swap(...turn.swap), twin.score], [turn, game.score]);
  }
  assert.throws(() => Game.restore(game.save().slice(0, -1)), { code: "brokenSave" });
  assert.throws(() => Game.restore(`9${game.save().slice(1)}`), { code: "saveVersion", version: "9" });
});

test("a shuffle that gives up does not claim that there is none", () => {
  const game = new Game({ width: 32, height: 32, colors: 3, rule: "both", seed: 0 });
  assert.throws(() => game.shuffle(), { code: "noShuffle", message: /^No shuffle was found/ });
});
