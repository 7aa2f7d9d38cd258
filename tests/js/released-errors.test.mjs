// Every error code that the released package throws, with its fields. `illegalSwap` and `illegalMove` are Rust's alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Board, FallingGame, Game, Level, Puzzle, resolveMany } from "gemfall";
import { holds } from "../released/holds.mjs";

await init();

const NEXUS = "https://puyonexus.com/chainsim/";
const reading = (text, rule) => () => Board.parse(text, rule);
const PLAIN = { layout: Array(4).fill("?????"), moves: 4, goals: [{ kind: "collect", color: "R", count: 6 }] };
const WON = "1.level.d9a62740.1.D02D03D12.853744";
const level = (keys) => () => Level.parse({ ...PLAIN, ...keys });
const puzzle = (keys) => () => Puzzle.parse({ board: "R.....", pairs: ["RG"], ...keys });

function usingFreed() {
  const board = new Board(1, 1);
  board.free();
  board.rows();
}

/** `String` and `Number` stand for any value of that type, which is the one that passes through them unchanged. */
function holdsFields(found, fields) {
  const exact = Object.entries(fields).map(([key, value]) => [
    key,
    typeof value === "function" ? value(found[key]) : value,
  ]);
  holds(found, Object.fromEntries(exact));
}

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
  noBoardKey: [reading('{"a":1}'), { keys: "a" }],
  wrongSize: [
    reading('{"rows":["RG"],"width":3}'),
    { line: 1, column: 16, key: "width", stated: "3", width: 2, height: 1 },
  ],
  ambiguousSpace: [reading("R G\nRGB"), { line: 1, column: 2 }],
  freed: [usingFreed, {}],
  brokenSave: [() => Game.restore("1.swap.line.4.1013904249.on.90.0.0.12.GRGG/GBYB.5696"), {}],
  saveVersion: [() => Game.restore("99.swap.line.1"), { version: "99" }],
  saveOfOtherLevel: [() => level({ moves: 5 })().resume(WON), {}],
  illegalSave: [() => level()().resume("1.level.d9a62740.1.R00.732280"), { action: 1 }],
  levelOver: [
    () =>
      level()()
        .resume(WON)
        .hit([[0, 0]]),
    {},
  ],
  cannotPlace: [
    () =>
      level({ layout: ["#????", "?????"] })()
        .start(1)
        .place([0, 0], "bomb"),
    { cell: [0, 0] },
  ],
  noGoal: [() => puzzle()().solve(), {}],
  formatLacksPart: [() => puzzle({ rule: "star" })().write("ips"), { format: "ips", part: "rule" }],
  noPuzzle: [() => Puzzle.generate({ goal: "chain,40", moves: 1, seed: 1 }), {}],
};

const collect = (color, count) => ({ goals: [{ kind: "collect", color, count }] });
const firstRow = (row) => [row, ".....", ".....", "....."];

/** Each fault's call, key and fields, and its cell if it has one. */
const FAULTS = {
  badLevel: {
    notJson: [() => Level.parse('{"moves": 1,}'), "", { line: 1, column: 13, cause: String }],
    unknownKey: [level({ noSuchKey: 1 }), "noSuchKey", { known: String }],
    repeated: [() => Level.parse('{"moves": 1, "moves": 2}'), "moves", {}],
    missing: [level({ layout: null }), "layout", {}],
    wrongValue: [level({ gravity: 5 }), "gravity", { expected: String, got: "5" }],
    outOfRange: [level({ moves: 0 }), "moves", { min: 1, max: 1_000_000, got: "0" }],
    wrongLength: [level({ layout: [] }), "layout", { min: 1, max: 32, found: 0 }],
    newerVersion: [level({ version: 99 }), "version", { version: 99 }],
    unplayableRule: [level({ rule: "puyo" }), "rule", { rule: "puyo" }],
    wrongHeight: [level({ jelly: ["....."] }), "jelly", { found: 1, expected: 4 }],
    ragged: [level({ ice: firstRow("....") }), "ice", { row: 0, found: 4, expected: 5 }],
    straySign: [level({ crates: firstRow(".!...") }), "crates", { text: "!", known: String }, [0, 1]],
    emptyWithRefill: [level({ version: 1, layout: ["?.???"] }), "layout", {}, [0, 1]],
    offLayout: [level({ specials: [{ cell: [4, 0], kind: "row" }] }), "specials[0]", {}, [4, 0]],
    misplaced: [level({ layout: ["#????"], jelly: ["1...."] }), "jelly", { layer: "jelly", sign: "#" }, [0, 0]],
    noColors: [level({ colors: { R: 0 } }), "colors", {}],
    nothingToClear: [level({ goals: [{ kind: "ice" }] }), "goals[0]", { layer: "ice" }],
    tooFewGems: [level(collect("W", 1)), "goals[0]", { color: "W", count: 1, gems: 0 }],
    givenMatch: [level({ layout: ["????", "?RRR"] }), "layout", { rule: "line" }, [1, 1]],
    alwaysMatches: [level({ colors: "R" }), "colors", { rule: "line" }],
    noSwap: [level({ layout: ["??", "??"] }), "layout", { rule: "line" }],
  },
  badPuzzle: {
    conflict: [puzzle({ swaps: 1 }), "swaps", { other: "pairs" }],
    wrongBoardSize: [puzzle({ board: "RGB" }), "board", { width: 3, height: 1, allowed: String }],
    wall: [puzzle({ board: "#....." }), "board", {}, [0, 0]],
    floating: [puzzle({ board: "R...../.B...." }), "board", {}, [0, 0]],
    nuisanceDrop: [() => Puzzle.parse("puyop.com/s/9_U0"), "pairs", {}],
    hardPiece: [() => Puzzle.parse("24ik.github.io/pon2/?field=0_r&steps=rrh0_1_0_0_0_0h"), "pairs", {}],
    otherField: [() => Puzzle.parse("24ik.github.io/pon2/?field=3_r&steps=rr"), "board", { kind: "water" }],
  },
};

for (const [code, [call, fields]] of Object.entries(REFUSALS)) {
  test(`${code} is thrown with its fields`, () => {
    assert.throws(call, (error) => {
      holdsFields(error, { name: "GemfallError", code, message: String, ...fields });
      return error instanceof Error;
    });
  });
}

for (const [code, faults] of Object.entries(FAULTS)) {
  for (const [fault, [call, key, fields, cell]] of Object.entries(faults)) {
    test(`${code} is thrown with the fault ${fault}`, () => {
      assert.throws(call, (error) => {
        holdsFields(error, { name: "GemfallError", code, message: String, key, cell });
        holdsFields(error.fault, { code: fault, ...fields });
        return error instanceof Error;
      });
    });
  }
}

test("a link's bad sign has its place", () => {
  assert.throws(reading(`${NEXUS}?w=6&h=12&chain=44z4`), { code: "badLinkCode", line: 1, column: 50 });
});

test("a refusal leaves the object as it was", () => {
  const game = new Game({ board: "RB/GR/RB", rule: "cross" });
  const misuses = [() => game.load("R?"), () => game.set([9, 9], "R"), () => Object.assign(game, { rule: "none" })];
  for (const misuse of misuses) assert.throws(misuse, { name: "GemfallError" });
  assert.deepEqual([game.rows(), game.rule, game.canUndo], [["RB", "GR", "RB"], "cross", false]);
});
