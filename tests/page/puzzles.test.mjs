import assert from "node:assert/strict";
import { mock, test } from "node:test";
import init, { Puzzle } from "gemfall";
import { jobsDone, puzzles, visit } from "./browser.mjs";

await init();

const CHAIN = { board: ".G..../RG..../RRGG..", pairs: ["YY", "RB"], goal: "chain,2" };
const solutionOf = (tab) => Puzzle.parse(tab.shared()[0]).solve().solutions[0];

test("only a solution of one's own earns a mark", async () => {
  const tab = await visit("puzzle=");
  assert.match(tab.send(...solutionOf(tab).map(puzzles.play)).status, /^Solved!/);
  tab.choose("cross").send(puzzles.showSolution(solutionOf(tab)));
  assert.equal(tab.address.played, undefined);
  tab.redo();
  assert.deepEqual([tab.status.startsWith("Solved!"), puzzles.sidesSolved("one")], [true, ["star"]]);
  assert.equal((await tab.open("puzzle=")).address.puzzle, "fall");
});

test("a pair is kicked off the walls", async () => {
  const tab = await visit("deal=1");
  const aimAfter = (...inputs) => tab.send(...inputs.map(puzzles.give)).state.aim;
  assert.deepEqual(
    [aimAfter("left", "left", "left"), aimAfter("turnBack")],
    [
      [0, "up"],
      [1, "left"],
    ],
  );
});

test("a pasted link's moves are stepped through, with hints that know a dead end", async () => {
  const tab = await visit("puzzle=");
  await tab.shell.paste(Puzzle.parse({ ...CHAIN, played: [[0, "right"]] }).write("pon2"));
  assert.match((await tab.reload()).status, /The link has 1 move/);
  tab.redo();
  await jobsDone(tab.send(puzzles.askHint));
  assert.match(tab.status, /No solution from here/);
  tab.undo();
  await jobsDone(tab.send(puzzles.askHint));
  assert.match(tab.status, /^Hint: yellow in column/);
  await tab.send(puzzles.openLesson("fall")).back();
  assert.equal(tab.address.pairs, "YY,RB");
  await tab.shell.paste("ips.karou.jp/simu/pn.html?9_A1a1__u03");
  assert.match(tab.notice, /drop of nuisance/);
});

test("the puzzle of the day is the generator's, and leads to another", async (context) => {
  mock.timers.enable({ apis: ["Date"], now: new Date(2027, 0, 1, 12) });
  context.after(() => mock.timers.reset());
  const tab = await visit("puzzle=daily");
  assert.equal(tab.status, "Making a puzzle…");
  await jobsDone();
  const { board } = Puzzle.generate({
    goal: "chain,3",
    moves: 2,
    swaps: true,
    contrast: true,
    seed: 20270101,
  }).toJSON();
  assert.deepEqual([tab.address.board, tab.address.day], [board, "2027-01-01"]);
  await jobsDone(tab.send(puzzles.askAnother));
  assert.deepEqual([tab.address.day, Puzzle.parse(tab.shared()[0]).solve().solutions.length], [undefined, 1]);
});

test("an author paints, is told of bad pairs, and sees the solutions counted", async () => {
  const tab = (await visit("puzzle=")).send(puzzles.openPractice, puzzles.openMaker, puzzles.setKind("pairs"));
  for (const col of [0, 0, 0, 5]) tab.send(puzzles.paint([3, col], false));
  tab.undo();
  tab.send(puzzles.change({ goal: "clear,all" }), puzzles.typePairs("rx"), puzzles.playDesign);
  assert.match(tab.say(tab.state.maker.fault), /two of R G B Y P/);
  await tab.send(puzzles.typePairs("rr")).reload();
  await jobsDone();
  assert.equal(tab.state.search.found.solutions.length, 4);
  assert.equal(
    tab.send(puzzles.playDesign).session.game.link,
    "board=R...../R...../R.....&pairs=RR&goal=clear,all&rule=puyo",
  );
});
