import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Board, FallingGame, Puzzle } from "gemfall";

await init();
const FILE = { board: ".G..../RG..../RRGG..", pairs: ["RB"], goal: { kind: "chain", count: 2 } };

test("a puzzle is solved, played and saved as plain data", () => {
  const puzzle = Puzzle.parse(FILE);
  const { solutions, ...rest } = puzzle.solve();
  assert.deepEqual(rest, { complete: true });
  assert.deepEqual(puzzle.solve({ limit: 1 }), { solutions: solutions.slice(0, 1), complete: false, stopped: "limit" });
  const game = puzzle.start();
  assert.equal(game.play([5, "right"]), undefined);
  const { landed, chains, status } = game.play([0, "up"]);
  assert.deepEqual([landed[0], chains, status], [{ row: 10, col: 0, color: "R" }, 2, "solved"]);
  assert.deepEqual(Puzzle.parse(game.puzzle().write("link")).toJSON().played, [[0, "up"]]);
  assert.deepEqual([game.undo(), game.state.queue, game.state.movesLeft], [true, [["R", "B"]], 1]);
});

test("a search can be paused, and gives the same answer", () => {
  const puzzle = Puzzle.parse({ ...FILE, pairs: ["YY", "BY", "RB"] });
  const [solver, shares] = [puzzle.start().solver(), []];
  while (solver.run(200)) shares.push(solver.progress);
  assert.ok(shares.length > 3 && shares.every((share, at) => share >= (shares[at - 1] ?? 0)));
  assert.deepEqual(solver.result(), puzzle.solve({ limit: Number.POSITIVE_INFINITY }));
});

test("a goal to generate for is an object or its words", () => {
  const [first, second] = [{ kind: "chain", count: 3 }, "chain,3"].map((goal) =>
    Puzzle.generate({ goal, moves: 2, seed: 1 }),
  );
  assert.deepEqual(first.toJSON(), second.toJSON());
});

test("misuse is refused by name", () => {
  const puzzle = Puzzle.parse(FILE);
  for (const [misuse, code] of [
    [() => Puzzle.parse({ ...FILE, pairs: "RB" }), "badPuzzle"],
    [() => Puzzle.parse(), "wrongType"],
    [() => puzzle.solve({ limit: 0 }), "outOfRange"],
    [() => puzzle.solve({ jobs: 2 }), "unknownOption"],
    [() => puzzle.write("nexus"), "unknownOption"],
    [() => puzzle.withRule("star").write("ips"), "formatLacksPart"],
    [() => puzzle.start().play([0, "north"]), "wrongType"],
    [() => puzzle.start().solver().run(Number.NaN), "wrongType"],
    [() => Puzzle.generate({ moves: 2 }), "wrongType"],
    [() => Puzzle.generate({ goal: 1n, moves: 2 }), "wrongType"],
    [() => Puzzle.generate({ goal: { kind: "chains" }, moves: 2 }), "badPuzzle"],
    [() => Puzzle.generate({ goal: "chain,3", moves: 2, version: 2 }), "outOfRange"],
    [() => new FallingGame("puyo", { edition: 3 }), "outOfRange"],
  ]) {
    assert.throws(misuse, { name: "GemfallError", code }, String(misuse));
  }
});

test("a list in a file is read whole, however long", () => {
  const game = Puzzle.parse({ board: "", seed: 1, colors: 3, rule: "star:2" }).start();
  for (let move = 0; move < 1100; move++) game.play([2 * (move % 3), "right"]);
  assert.equal(Puzzle.parse(game.puzzle().toJSON()).toJSON().played.length, 1100);
  assert.throws(() => Puzzle.parse({ ...FILE, pairs: Array(5000).fill("RB") }), /not 5000/);
});

test("a file's board may be a Board", () => {
  assert.equal(Puzzle.parse({ board: Board.parse("RGRR"), swaps: 1 }).toJSON().board, "RGRR");
  const orange = Puzzle.parse({ board: Board.parse("RO@..."), pairs: ["RB"] });
  assert.equal(orange.start().state.rows.at(-1), "RO@...");
});

test("a game that names no edition is of the first", () => {
  const versions = [{}, { edition: 2 }].map((options) => new FallingGame("puyo", options).record()[0]);
  assert.deepEqual(versions, ["1", "2"]);
});

test("star and cross each solve every lesson in one way, and not the same", () => {
  const course = JSON.parse(readFileSync("www/modes/puzzles/course.json", "utf8"));
  for (const [name, { crossGoal, ...file }] of Object.entries(course)) {
    const goals = { star: file.goal, cross: crossGoal ?? file.goal, both: file.goal };
    const [star, cross, both] = Object.entries(goals).map(
      ([rule, goal]) => Puzzle.parse({ ...file, rule, goal }).solve().solutions,
    );
    assert.deepEqual([star.length, cross.length, both.length > 0], [1, 1, true], name);
    assert.notDeepEqual(star, cross, name);
    assert.ok(
      [...star, ...cross].every(({ length }) => length === (file.swaps ?? file.pairs.length)),
      name,
    );
  }
});

test("hard nuisance, drops and an author's tools come as plain data", () => {
  const file = { title: "Cage", board: "%RR...", pairs: ["RR", [0, 0, 0, 0, 1, 2], "GG"], goal: "clear,nuisance" };
  const puzzle = Puzzle.parse(file);
  const game = puzzle.start();
  assert.deepEqual(puzzle.toJSON(), { ...file, version: 2, rule: "puyo", goal: { kind: "clear", color: "nuisance" } });
  assert.deepEqual([game.state.rows[12], game.hardCells()], ["@RR...", [[12, 0]]]);
  assert.deepEqual(game.drops(), [{ after: 1, counts: file.pairs[1] }]);
  const { cracked, dropped, score } = game.play([2, "up"]);
  assert.deepEqual([cracked, dropped.length, score, game.bestChain], [[[[12, 0]]], 3, 50, 1]);
  assert.equal(puzzle.solve({ group: true }).groups[0].rows[12], "%RR...");
  assert.deepEqual(puzzle.findPairs({ moves: 1 }).found, [{ pairs: ["RR"], solution: [[0, "right"]] }]);
  assert.throws(() => puzzle.pairFinder({ moves: 7 }), { code: "outOfRange" });
  assert.equal(puzzle.whyImpossible(), undefined);
  assert.equal(Puzzle.parse({ ...file, goal: "chain,9" }).whyImpossible().code, "goalTooLarge");
});
