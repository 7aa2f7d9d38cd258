import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Level } from "gemfall";

await init();
const course = JSON.parse(readFileSync("www/modes/levels/course.json", "utf8"));
const SIDES = ["star", "cross", "both"];
const courseLevel = (name, side) => Level.parse({ ...course[name].level, rule: side, ...course[name][side] });
const SMALL = { layout: ["GBRY", "RRGR", "BYPG"], jelly: ["....", "2...", "...."], refill: false };

test("a turn is plain data of this shape", () => {
  const game = Level.parse({ ...SMALL, goals: [{ kind: "jelly" }] }).start(1);
  assert.equal(game.swap([0, 0], [0, 1]), undefined);
  const row = [0, 1, 2, 3].map((col) => [1, col]);
  const fall = (id, col) => ({ id, from: [0, col], via: [], to: [1, col] });
  const { swapped, steps, ...rest } = game.swap([0, 2], [1, 2]);
  assert.deepEqual(swapped, [fall(3, 2), { id: 7, from: [1, 2], via: [], to: [0, 2] }]);
  assert.deepEqual(steps, [
    {
      chain: 1,
      groups: [{ kind: "line", color: "R", cells: row }],
      converted: [],
      fired: [],
      removed: row,
      taken: [5, 6, 3, 8].map((id, col) => ({ id, cell: [1, col], kind: "gem", color: "R" })),
      peeled: [{ cell: [1, 0], kind: "jelly", left: 1 }],
      created: [{ id: 13, cell: [1, 2], kind: "row", color: "R" }],
      falls: [fall(1, 0), fall(2, 1), fall(4, 3)],
      spawns: [],
      score: 40,
      progress: [1],
    },
  ]);
  assert.deepEqual([rest.stopped, rest.score, rest.status], [false, 40, game.state.status]);
  assert.deepEqual([game.state.movesLeft, game.state.goals], [null, [{ kind: "jelly", count: 2, done: 1 }]]);
});

test("turns' data lead from each picture to the next, and name every kind", () => {
  const seen = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const game = courseLevel(Object.keys(course)[seed % 12], SIDES[(seed % 5) % 3]).start(seed);
    const pieces = new Map(game.pieces().map((piece) => [piece.id, piece]));
    const move = ({ id, from, to }) => {
      assert.deepEqual(pieces.get(id).cell, from);
      pieces.get(id).cell = to;
    };
    const gem = (at) => game.pieces().filter(({ cell, color }) => color && cell[0] === 1)[at].cell;
    const kinds = ["prism", "bomb", "diagonal"];
    const plays = [
      () => game.place(gem(0), kinds[seed % 3]),
      () => game.place(gem(seed % 3 ? 1 : 0), kinds[Math.floor(seed / 3) % 3]),
    ];
    plays.push(...Array(4).fill(() => game.swap(...game.hint())), () => game.hit([[3, 3]]));
    for (const play of plays) {
      if (game.state.status !== "playing") break;
      const turn = play();
      turn.swapped.forEach(move);
      for (const step of turn.steps) {
        for (const piece of [...step.converted, ...step.created]) pieces.set(piece.id, piece);
        for (const piece of step.taken)
          assert.deepEqual([pieces.get(piece.id), pieces.delete(piece.id)], [piece, true]);
        step.falls.forEach(move);
        for (const { id, to, color } of step.spawns) pieces.set(id, { id, cell: to, kind: "gem", color });
        for (const { kind } of [...step.fired, ...step.peeled]) seen.add(kind);
      }
      turn.shuffle.forEach(move);
      const inOrder = [...pieces.values()].sort(({ cell: a }, { cell: b }) => a[0] - b[0] || a[1] - b[1]);
      assert.deepEqual(inOrder, game.pieces());
    }
  }
  assert.equal(seen.size, 14 + 3);
  assert.ok(!seen.has(undefined));
});

test("a bad level is refused by its key, whatever JavaScript can put in it", () => {
  const cycle = { ...SMALL };
  cycle.goals = [cycle];
  for (const [more, key] of [
    [{ moves: Number.NaN }, "moves"],
    [{ moves: 5n }, "moves"],
    [{ colors: () => "RGB" }, "colors"],
    [{ colors: new Map([["R", 1]]) }, "colors"],
    [cycle, "goals[0].layout"],
    [{ colour: "RGB" }, "colour"],
  ]) {
    assert.throws(() => Level.parse({ ...SMALL, ...more }), { name: "GemfallError", code: "badLevel", key });
  }
  assert.throws(() => Level.parse({ ...SMALL, ice: ["....", "..x.", "...."] }), { key: "ice", cell: [1, 2] });
  for (const wrong of [undefined, 7, null]) assert.throws(() => Level.parse(wrong), { code: "wrongType" });
  assert.equal(JSON.stringify(Level.parse(Level.parse(SMALL))), JSON.stringify(Level.parse(SMALL)));
});

test("a refused call leaves the game as it was", () => {
  const level = Level.parse(SMALL);
  const game = level.start(1);
  const before = [game.state, game.save()];
  for (const misuse of [
    () => game.swap([0, 2], [-1, 2]),
    () => game.hit([]),
    () =>
      game.hit([
        [0, 0],
        [9, 9],
      ]),
    () => game.hit([0, 0]),
    () => game.place([0, 0], "gem"),
    () => level.start(-1),
    () => level.resume(undefined),
    () => level.difficulty({ games: 0 }),
    () => level.difficulty({ target: 60 }),
    () => level.difficulty({ trials: 5 }),
  ]) {
    assert.throws(misuse, { name: "GemfallError" });
  }
  level.free();
  assert.deepEqual([game.state, game.save()], before);
  assert.throws(() => level.start(1), { code: "freed" });
});

test("each half of the course grows harder under each rule, and the bot beats chance", () => {
  const parts = [0, 12].map((first) => Object.keys(course).slice(first, first + 12));
  for (const [side, names] of SIDES.flatMap((side) => parts.map((part) => [side, part]))) {
    const found = names.map((name) => courseLevel(name, side).difficulty({ games: 100, seed: 1 }));
    for (const [at, { winRate, randomWinRate }] of found.entries()) {
      assert.ok(
        found.slice(0, at).every((earlier) => winRate.low < earlier.winRate.high),
        `${side} ${at}`,
      );
      assert.ok(randomWinRate.value < winRate.value);
    }
    assert.ok(found[0].winRate.value > 0.8 && found.at(-1).winRate.high < 0.7);
  }
});

test("the strong player wins a hard level more often", () => {
  const [quick, strong] = ["quick", "strong"].map((player) =>
    courseLevel("shelter", "both").difficulty({ games: 40, seed: 1, player }),
  );
  assert.ok(strong.winRate.value >= quick.winRate.value + 0.1);
});

test("the course is as its links and saves know it, and draws no warning", () => {
  const levels = Object.keys(course).flatMap((name) => SIDES.map((side) => courseLevel(name, side)));
  assert.deepEqual(
    levels.flatMap((level) => level.warnings()),
    [],
  );
  const marks = levels.map((level) => level.start(0).save().split(".")[2].slice(0, 3));
  assert.equal(
    marks.join(""),
    "bb93f99f3ad46c5daf90f29733729780e44d121bc882d8ae5d47e556e5169df48cd22815d16cebd15817226808767c0f1006a43d90b3" +
      "7f605013ef3fd6ab5f1e64e94df346c2600560c47394349b71ada7b20c1239e679750fe751f0c28360f07f71e350100e222b8efcdca4",
  );
});
