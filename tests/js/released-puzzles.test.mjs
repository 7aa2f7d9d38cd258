// The released package's puzzles, as an outside program calls them.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Puzzle } from "gemfall";
import { cells, holds } from "../released/holds.mjs";

await init();

const PAIRS = { board: "GP.P../PPGGPP", pairs: ["PP", "PG"], goal: { kind: "chain", count: 3 } };
const SWAPS = { board: [".....", ".RR..", "BBRBR"], swaps: 1, goal: "clear,R" };
/** It has 11 solutions. */
const EASY = { board: "RRR...", pairs: ["RG", "GG"], goal: "chainAtLeast,1" };
const up = (...columns) => columns.map((column) => [column, "up"]);

test("each format is written, and read back", () => {
  const file = { version: 1, ...PAIRS, rule: "puyo", played: up(3, 1) };
  const puzzle = Puzzle.parse({ ...PAIRS, played: up(3, 1) });
  holds(JSON.parse(puzzle.write("json")), file);
  for (const [format, link] of Object.entries({
    link: "#board=GP.P../PPGGPP&pairs=PP,PG&goal=chain,3&played=3,up-1,up&rule=puyo",
    ips: "https://ishikawapuyo.net/simu/pn.html?l50JiJ_U6k2__u03",
    pon2: "https://24ik.github.io/pon2/stable/studio/?field=0_gp.p..ppggpp&steps=pp4Npg2N&goal=0_0_3_0_",
  })) {
    assert.equal(puzzle.write(format), link);
    holds(Puzzle.parse(link).toJSON(), file, format);
  }
  holds(Puzzle.parse(new TextEncoder().encode(JSON.stringify(file))).toJSON(), file);
  assert.equal(Puzzle.parse(SWAPS).write("link"), "#board=...../.RR../BBRBR&swaps=1&goal=clear,R&rule=star");
});

test("each goal's words stand for the same goal", () => {
  for (const [words, goal] of Object.entries({
    "clear,all": { kind: "clear", color: "all" },
    "clear,colored": { kind: "clear", color: "colored" },
    "clearAndChain,nuisance,2": { kind: "clearAndChain", color: "nuisance", count: 2 },
    "colorsAtOnceAtLeast,2": { kind: "colorsAtOnceAtLeast", count: 2 },
    "gemsAtOnce,B,8,clear,R": { kind: "gemsAtOnce", color: "B", count: 8, clear: "R" },
    "placesAtOnce,2": { kind: "placesAtOnce", color: "all", count: 2 },
    "groupSizeAtLeast,R,5": { kind: "groupSizeAtLeast", color: "R", count: 5 },
    "colorsInTotal,3": { kind: "colorsInTotal", count: 3 },
    "gemsInTotal,9": { kind: "gemsInTotal", color: "all", count: 9 },
  })) {
    for (const given of [words, goal]) holds(Puzzle.parse({ ...SWAPS, goal: given }).toJSON().goal, goal);
  }
});

test("notes keep their codes and fields", () => {
  holds(Puzzle.parse("puyop.com/s/9_3e3g").notes, [{ code: "playLeftOut", from: 1 }]);
  holds(Puzzle.parse("ips.karou.jp/simu/pn.html?_A1B1__217").notes, [{ code: "linesLeftOut" }]);
});

test("pairs are dropped, kept and undone", () => {
  const game = Puzzle.parse(PAIRS).start();
  const rows = [...Array(11).fill("......"), "GP.P..", "PPGGPP"];
  holds(game.state, { rows, queue: [[..."PP"], [..."PG"]], movesLeft: 2, played: [], score: 0, status: "playing" });
  assert.deepEqual(game.moves(), [...up(0, 1, 2, 3, 4, 5), ...[0, 1, 2, 3, 4].map((column) => [column, "right"])]);
  // Which move it suggests may improve.
  assert.ok(game.moves().map(String).includes(String(game.suggest())));
  assert.equal(game.play([0, "left"]), undefined);

  const landed = [10, 9].map((row) => ({ row, col: 3, color: "P" }));
  holds(game.play([3, "up"]), { landed, chains: 0, steps: [], status: "playing" });
  const steps = [
    {
      score: 40,
      removed: [
        [10, 1],
        [11, 1],
        [12, 0],
        [12, 1],
      ],
    },
    { score: 320 },
    { score: 900 },
  ];
  const cascade = { chains: 3, gems: 13, score: 1260, nuisance: 18, allClear: true, steps };
  holds(game.play([1, "up"]), { ...cascade, status: "solved" });
  holds(game.state, { queue: [], movesLeft: 0, played: up(3, 1), score: 1260, status: "solved" });
  holds(game.puzzle().toJSON(), { ...PAIRS, played: up(3, 1) });

  assert.deepEqual([game.undo(), game.play([5, "down"]).status], [true, "over"]);
  assert.deepEqual([game.undo(), game.undo(), game.undo()], [true, true, false]);
});

test("swaps are played", () => {
  const game = Puzzle.parse(SWAPS).start();
  holds([game.state, game.moves()], [{ rows: SWAPS.board, queue: [], movesLeft: 1 }, [cells("22 23")]]);
  holds(game.play(cells("22 23")), { landed: [], chains: 2, score: 110, status: "solved" });
});

test("a seed deals the same endless pairs", () => {
  const puzzle = Puzzle.parse({ board: "......", seed: 7, colors: 5 });
  holds(puzzle.start().state, { queue: [[..."BY"], [..."BG"], [..."BG"]], movesLeft: null });
  assert.equal(puzzle.write("link"), "#board=......&deal=7&colors=5&rule=puyo");
});

test("solutions are listed, up to a limit", () => {
  holds(Puzzle.parse(PAIRS).solve(), { solutions: [up(3, 1)], complete: true, stopped: undefined });
  holds(Puzzle.parse(PAIRS).withRule("star").solve({ memory: 16 }), { solutions: [up(0, 1)] });
  holds(Puzzle.parse(SWAPS).withRule("cross").solve(), { solutions: [[cells("23 24")]] });
  holds(Puzzle.parse(EASY).solve({ limit: 2 }), { solutions: [up(0), up(1)], complete: false, stopped: "limit" });
  holds(Puzzle.parse(EASY).solve({ work: 1 }), { complete: false, stopped: "work" });
});

test("a solver runs a little at a time, from where the game is", () => {
  const game = Puzzle.parse(PAIRS).start();
  game.play([3, "up"]);
  const solver = game.solver({ limit: 5 });
  while (solver.run(10)) assert.ok(solver.progress >= 0 && solver.progress <= 1);
  holds([solver.progress, solver.result()], [1, { solutions: [up(1)], complete: true }]);
});

test("the same options generate the same puzzle", () => {
  const made = (options) => Puzzle.generate({ seed: 7, ...options }).write("link");
  assert.equal(
    made({ goal: "chain,4", moves: 2 }),
    "#board=..Y.../..P.../..R.R./..R.Y./R.R@YP/@.YPYR/@@YRRY&pairs=PP,YY&goal=chain,4&rule=puyo",
  );
  assert.equal(
    made({ goal: { kind: "chain", count: 2 }, moves: 1, swaps: true, contrast: true, rule: "cross", version: 1 }),
    "#board=.B../.R../RR../BB../@RB@&swaps=1&goal=chain,2&rule=cross",
  );
});

test("a puzzle, its game and its solver can be freed", () => {
  const puzzle = () => Puzzle.parse(PAIRS);
  for (const make of [puzzle, () => puzzle().start(), () => puzzle().start().solver()]) {
    assert.deepEqual([make().free(), make()[Symbol.dispose]()], [undefined, undefined]);
  }
});
