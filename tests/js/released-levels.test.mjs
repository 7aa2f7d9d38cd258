// The released package's levels, as an outside program calls them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Level } from "gemfall";
import { cells, holds } from "../released/holds.mjs";

await init();

/** It has every key of the file. */
const FULL = readFileSync("tests/released/level.json");
const PLAIN = { layout: Array(4).fill("?????"), moves: 4, goals: [{ kind: "collect", color: "R", count: 6 }] };
const SAVE = "1.level.a4f22da3.7.R12H30P344.508445";

test("a level is read from an object, its JSON, its bytes or a link, and written back", () => {
  const { gravity, refill, ...unusual } = JSON.parse(FULL);
  const link = `gemfall.html#level=${encodeURIComponent(FULL)}&v=2`;
  for (const source of [{ ...unusual, gravity, refill }, String(FULL), new Uint8Array(FULL), link]) {
    const level = Level.parse(source);
    holds(level, { rule: "line", width: 5, height: 4 });
    assert.deepEqual([level.toJSON(), level.warnings()], [unusual, []]);
  }
  holds(Level.parse(PLAIN).withRule("both").toJSON(), { ...PLAIN, version: 1, rule: "star+cross", colors: "RGBYP" });
  holds(Level.parse({ ...PLAIN, gravity: "down", refill: false }).toJSON(), { gravity: "down", refill: false });
});

test("warnings keep their codes and fields", () => {
  const goals = [{ kind: "collect", color: "R", count: 11 }];
  for (const [file, wanted] of [
    [{ layout: ["?###?", "?????", "?????"] }, [{ code: "unreachable", cells: cells("12") }, { code: "noGoals" }]],
    [
      { layout: ["?????", "??.??"], refill: false, goals },
      [
        { code: "floating", cells: cells("02") },
        { code: "scarce", color: "R", count: 11, gems: 9 },
      ],
    ],
    [
      { layout: ["????"], refill: false, jelly: ["9999"], goals: [{ kind: "jelly" }] },
      [{ code: "outOfReach", goal: 0, gems: 4 }],
    ],
  ]) {
    const warnings = Level.parse(file).warnings();
    holds(warnings, wanted);
    for (const { message } of warnings) assert.match(message, /\S/);
  }
});

test("a seed deals the same game", () => {
  const game = Level.parse(FULL).start(7);
  holds(game.state, { rows: ["_R#R*", "RRGRB", "GBYG@", "=BRYR"], score: 0, movesLeft: 5, status: "playing", seed: 7 });
  holds(game.state.goals, [
    { kind: "score", color: undefined, count: 500, done: 0 },
    { kind: "collect", color: "R", count: 6 },
    { kind: "jelly", count: 3 },
    { kind: "ice", count: 2 },
    { kind: "crates", count: 1 },
  ]);
  const pieces = game.pieces();
  holds(
    [pieces.length, pieces[0], pieces[2], pieces[4], pieces[12]],
    [
      17,
      { id: 1, cell: [0, 1], kind: "gem", color: "R" },
      { id: 3, cell: [0, 4], kind: "prism", color: undefined },
      { id: 5, cell: [1, 1], kind: "column", color: "R" },
      { id: 13, cell: [2, 4], kind: "nuisance" },
    ],
  );
  holds(game.layers(), [
    { cell: [1, 0], kind: "jelly", left: 2 },
    { cell: [1, 1], kind: "jelly", left: 1 },
    { cell: [2, 1], kind: "ice", left: 2 },
    { cell: [3, 0], kind: "crate", left: 1 },
  ]);
  assert.deepEqual(game.moves(), ["03 04", "04 14", "12 13"].map(cells));
  // Which swap it hints may improve.
  assert.ok(game.moves().map(String).includes(String(game.hint())));
  holds(Level.parse({ layout: PLAIN.layout }).start().state, { movesLeft: null, goals: [] });
});

test("a swap gives all that happened", () => {
  const game = Level.parse(FULL).start(7);
  assert.equal(game.swap([3, 1], [3, 2]), undefined);
  const step = {
    chain: 1,
    groups: [{ kind: "line", color: "R", cells: cells("10 11 12") }],
    converted: [],
    fired: [{ kind: "column", cell: [1, 1], cells: cells("01 11 21 31"), color: undefined, cause: undefined }],
    removed: cells("01 10 11 12 31"),
    taken: [{ id: 1 }, { id: 4 }, { id: 5, cell: [1, 1], kind: "column", color: "R" }, { id: 7 }, { id: 14 }],
    peeled: [{ cell: [1, 0], kind: "jelly", left: 1 }, { left: 0 }, { cell: [2, 1], kind: "ice", left: 1 }],
    created: [],
    falls: [{ id: 9, from: [2, 0], via: [], to: [3, 1] }],
    spawns: [
      { id: 18, color: "R", queued: 1, from: [1, 0], via: [], to: [2, 0] },
      { id: 19, color: "R", queued: 1, from: [0, 1], to: [1, 1] },
      { id: 20, color: "Y", queued: 2, from: [0, 1], to: [1, 2] },
      { id: 21, color: "R", queued: 2, from: [1, 0], to: [1, 0] },
      { id: 22, color: "G", queued: 3, from: [0, 1], to: [0, 1] },
    ],
    score: 50,
    progress: [50, 4, 2, 1, 0],
  };
  const swapped = [
    { id: 6, from: [1, 2], via: [], to: [1, 3] },
    { id: 7, from: [1, 3], via: [], to: [1, 2] },
  ];
  const turn = { swapped, steps: [step], stopped: false, shuffle: [], score: 50, status: "playing" };
  holds(game.swap([1, 2], [1, 3]), turn);
  holds(game.state, { rows: ["_G#R*", "RRYGB", "RBYG@", "=GRYR"], score: 50, movesLeft: 4 });
});

test("a match makes a special, and a combo sets others off", () => {
  const four = Level.parse({ layout: ["GBRY", "RRGR"], refill: false }).start(1);
  const created = [{ cell: [1, 2], kind: "row", color: "R" }];
  holds(four.swap([0, 2], [1, 2]).steps[0], { removed: cells("10 11 12 13"), created });

  const [prism, stripe] = Level.parse(FULL).start(7).swap([0, 3], [0, 4]).steps[0].fired;
  holds(prism, { kind: "prismGem", cell: [0, 4], color: "R", cause: undefined });
  holds(stripe, { kind: "column", cell: [1, 1], cause: 0 });
});

test("boosters cost no move, and are saved with the swaps", () => {
  const game = Level.parse(FULL).start(7);
  game.swap([1, 2], [1, 3]);
  const hit = { fired: [{ kind: "booster", cells: cells("30") }], peeled: [{ kind: "crate", left: 0 }] };
  holds(game.hit(cells("30")), { swapped: [], steps: [hit, { chain: 2 }, { chain: 3 }], score: 150 });
  const converted = [{ id: 17, cell: [3, 4], kind: "bomb", color: "R" }];
  holds(game.place([3, 4], "bomb"), { steps: [{ chain: 0, converted }], score: 0 });
  assert.deepEqual([game.state.movesLeft, game.save()], [4, SAVE]);
});

test("a save is resumed, copied and undone", () => {
  const game = Level.parse(FULL).resume(SAVE);
  const copy = game.clone();
  assert.deepEqual([game.undo(), game.undo(), game.undo(), game.undo()], [true, true, true, false]);
  holds(game.state, { score: 0, movesLeft: 5 });
  holds(copy.state, { rows: ["_G#R*", "GRYGB", "BBYG@", "YGRYR"], score: 200, seed: 7 });
  holds(copy.actions(), [
    { action: "swap", a: [1, 2], b: [1, 3] },
    { action: "hit", cells: cells("30") },
    { action: "place", cell: [3, 4], kind: "bomb" },
  ]);
});

test("a game is won or lost", () => {
  const won = Level.parse(PLAIN).resume("1.level.d9a62740.1.D02D03D12.853744");
  holds(won.state, { status: "won", score: 90, movesLeft: 1, goals: [{ done: 6 }] });
  assert.deepEqual([won.moves(), won.hint()], [[], undefined]);
  const short = Level.parse({ ...PLAIN, moves: 1 }).start(1);
  assert.equal(short.swap([0, 2], [1, 2]).status, "lost");
});

test("a difficulty follows from its seed", () => {
  const found = Level.parse(PLAIN).difficulty({ games: 20, seed: 1, target: 0.7 });
  holds(found, { games: 20, seed: 1, movesNeeded: { low: 2, median: 4, high: 8 }, movesForTarget: 5 });
  const rounded = [found.winRate, found.randomWinRate].map(({ low, value, high }) =>
    [low, value, high].map((figure) => figure.toFixed(2)).join(" "),
  );
  assert.deepEqual(rounded, ["0.28 0.50 0.72", "0.14 0.35 0.57"]);
  assert.deepEqual(found.curve.slice(0, 6), [0, 0, 0.1, 0.3, 0.5, 0.7]);
  holds(Level.parse(PLAIN).difficulty(), { games: 200, movesForTarget: undefined });
});

test("a level and its game can be freed", () => {
  for (const make of [() => Level.parse(PLAIN), () => Level.parse(PLAIN).start()]) {
    assert.deepEqual([make().free(), make()[Symbol.dispose]()], [undefined, undefined]);
  }
});
