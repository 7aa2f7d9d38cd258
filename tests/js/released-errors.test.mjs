// Every error code that 0.1.0 throws in JavaScript, with its fields. `offBoard` and `illegalSwap` are Rust's alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Board, FallingGame, Game, resolveMany } from "gemfall";
import { holds } from "../released/holds.mjs";

await init();

const NEXUS = "https://puyonexus.com/chainsim/";
const reading = (text, rule) => () => Board.parse(text, rule);

/** Each code's call and fields. `String` stands for a field that is wording, which may change. */
const REFUSALS = {
  outOfRange: [() => new Board(0, 1), { argument: "width", min: 1, max: 1024, got: "0" }],
  wrongType: [reading(5), { argument: "text", expected: String, got: "5" }],
  unknownOption: [() => new Game({ noSuchOption: 1 }), { option: "noSuchOption", known: String }],
  unknownRule: [reading("RGB", "no-such-rule"), { rule: "no-such-rule" }],
  partialBoard: [() => resolveMany(new Uint8Array(3), 2, 1, "star"), { length: 3, width: 2, height: 1 }],
  badByte: [() => resolveMany(Uint8Array.of(1, 99), 2, 1, "star"), { index: 1, byte: 99 }],
  tooFewColors: [() => Board.random({ colors: 1 }), { colors: 1 }],
  tooSmall: [() => Board.random({ width: 1, height: 2 }), { width: 1, height: 2, rule: "star" }],
  noShuffle: [() => new Game({ board: "RGB" }).shuffle(), {}],
  brokenReplay: [() => FallingGame.replay("1.puyo.cross.4.7.DG.4119"), {}],
  replayTooLong: [() => FallingGame.replay(`1.${"A".repeat(500_000)}`), { max: 500_000 }],
  replayVersion: [() => FallingGame.replay("99.columns.star.6.7.A.1"), { version: "99" }],
  noBoard: [reading(""), {}],
  straySign: [reading("RGB\nRG?"), { line: 2, column: 3, text: "?" }],
  raggedRow: [reading("RGB\nRG\nRGB"), { line: 2, column: 3, row: 2, found: 2, expected: 3 }],
  ninthColor: [reading("RGBYPOCWX"), { line: 1, column: 9, text: "X" }],
  boardTooLarge: [reading("R".repeat(1025)), { line: 1, column: 1025, max: 1024 }],
  textTooLong: [reading(new Uint8Array(2 ** 24 + 1)), { mebibytes: 16 }],
  badEncoding: [reading(Uint8Array.of(82, 255, 82)), { line: 1, column: 2 }],
  cutShort: [reading('["RG",'), { line: 1, column: Number }],
  secondBoard: [reading("#board=RG/GR #board=BY/YB"), { line: 1, column: 14 }],
  ambiguousDigits: [reading("12/21", "puyo"), { line: 1, column: 1 }],
  linkWithoutBoard: [reading(`${NEXUS}chain/a`), { link: `${NEXUS}chain/a` }],
  badLinkCode: [reading(`${NEXUS}?w=6&h=12&chain=44z4`), { format: "nexus", text: "z" }],
  linkLength: [reading(`https://www.puyop.com/s/${"9".repeat(60)}`), { format: "puyop", cells: 78 }],
  specialPiece: [reading(`${NEXUS}?w=6&h=12&chain=4434`), { format: "nexus", piece: "iron", cell: [12, 4] }],
  formatLacksSize: [() => new Board(7, 1).write("puyop"), { format: "puyop", width: 7, height: 1, visible: 12 }],
  formatLacksPiece: [() => Board.parse("C.....").write("puyop"), { format: "puyop", piece: "C" }],
};

for (const [code, [call, fields]] of Object.entries(REFUSALS)) {
  test(`${code} is thrown with its fields`, () => {
    assert.throws(call, (error) => {
      const wanted = Object.entries({ name: "GemfallError", code, message: String, ...fields });
      // A value passes through `String` or `Number` unchanged only if it has that type.
      const exact = wanted.map(([key, value]) => [key, typeof value === "function" ? value(error[key]) : value]);
      holds(error, Object.fromEntries(exact));
      return error instanceof Error;
    });
  });
}

test("a refusal leaves the object as it was", () => {
  const game = new Game({ board: "RB/GR/RB", rule: "cross" });
  const misuses = [() => game.load("R?"), () => game.set([9, 9], "R"), () => Object.assign(game, { rule: "none" })];
  for (const misuse of misuses) assert.throws(misuse, { name: "GemfallError" });
  assert.deepEqual([game.rows(), game.rule, game.canUndo], [["RB", "GR", "RB"], "cross", false]);
});
