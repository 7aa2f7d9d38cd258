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
  assert.match(tab.status, /^Step 1 of 1: swap row/);
  tab.redo();
  assert.match(tab.status, /earns no mark/);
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
  await tab.shell.paste("24ik.github.io/pon2/?field=0_r&steps=rrh0_1_0_0_0_0h");
  assert.match(tab.notice, /drop of hard nuisance/);
  await tab.shell.paste("hello");
  assert.match(tab.notice, /no link to a puzzle/);
  await tab.shell.paste("ips.karou.jp/simu/pn.html?9_A1");
  assert.match(tab.status, /ends before its goal/);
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
  const count = (rule) => Puzzle.parse(tab.shared()[0]).withRule(rule).solve().solutions.length;
  assert.deepEqual([tab.address.day, count("star"), count("cross")], [undefined, 1, 1]);
  await jobsDone(tab.choose("both").send(puzzles.askAnother));
  assert.match(tab.status, /made for Both/);
});

test("an author paints, is told of bad pairs, and sees the solutions counted", async () => {
  const tab = (await visit("puzzle=")).send(puzzles.openPractice, puzzles.openMaker);
  for (const col of [0, 0, 0, 5]) tab.send(puzzles.paint([3, col]), puzzles.liftBrush);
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

const design = (pairs) => visit(`${pairs}&tool=paint`);

test("a stroke paints every cell that it crosses, and one Undo takes it back", async () => {
  const tab = await design("board=R.....&pairs=RR");
  tab.send(...[12, 11, 10, 9, 8].map((row) => puzzles.paint([row, 0])), puzzles.liftBrush);
  tab.send(puzzles.chooseBrush("%"), ...[2, 3, 4, 5, 6].map((row) => puzzles.paint([row, 1])), puzzles.liftBrush);
  assert.equal(tab.address.board, Array(5).fill("R%....").join("/"));
  assert.match(tab.status, /already has a match/);
  tab.undo();
  tab.undo();
  assert.equal(tab.address.board, "R.....");
});

test("a design comes back whole from each other kind of moves, through a reload too", async () => {
  const tab = await design("board=%25RR...&pairs=RR,1.0.0.0.0.12,GG&goal=clear,nuisance&version=2");
  const { pairs } = tab;
  for (const kinds of [["swaps"], ["seed"], ["seed", "swaps"], ["swaps", "seed"]]) {
    for (const kind of kinds) await tab.send(puzzles.setKind(kind)).reload();
    assert.equal(tab.send(puzzles.setKind("pairs")).pairs, pairs, String(kinds));
    assert.equal(tab.state.maker.pairs, "RR 1.0.0.0.0.12 GG");
  }
});

test("typed pairs are read as people type them, or refused until they are mended", async () => {
  const tab = await design("board=R.....&pairs=RR&goal=chain,1");
  const typed = (text) => (puzzles.pairsFault(tab.send(puzzles.typePairs(text)).state) ? "bad" : tab.address.pairs);
  const texts = ["rb,gy", "ＲＢ、ＧＹ", "RBG", "RB 110011 GG", "RB 1.0.0.0.0.12", "RB 110", "RB 1100111", "RB GX"];
  const read = ["RB,GY", "RB,GY", "RB", "RB,1.1.0.0.1.1,GG", "RB,1.0.0.0.0.12", "RB", "bad", "bad"];
  assert.deepEqual(texts.map(typed), read);
  assert.match(tab.send(puzzles.paint([0, 0]), puzzles.liftBrush).status, /two of R G B Y P/);
  assert.match(tab.say(tab.send(puzzles.typePairs(""), puzzles.playDesign).state.maker.fault), /no pairs yet/);
});

test("an author finds pairs for hard nuisance, and a friend has the title and one solution", async () => {
  const tab = await design("board=%25RR...&pairs=&goal=clear,nuisance");
  await jobsDone(tab.send(puzzles.setMaker({ moves: 1 }), puzzles.findPairs));
  const [{ pairs }] = tab.state.maker.finding.result.found;
  await jobsDone(tab.send(puzzles.choosePairs(pairs), puzzles.change({ title: "50% & #1?", author: "名無し" })));
  assert.deepEqual([tab.status, tab.state.isListing], ["1 solution.", undefined]);
  const friend = await visit(tab.shared()[0].split("#")[1]);
  assert.deepEqual(
    [friend.notice, friend.state.file.title, friend.state.file.author],
    [undefined, "50% & #1?", "名無し"],
  );
  assert.match(friend.send(...solutionOf(friend).map(puzzles.play)).status, /^Solved!/);
});

test("the maker keeps an author's own names, and not a friend's", async () => {
  const tab = await visit("board=RR....&pairs=RR&goal=clear,all&title=Stairs&author=Someone");
  assert.equal(tab.send(puzzles.openMaker).address.author, undefined);
  tab.send(puzzles.change({ author: "Another" }), puzzles.playDesign, puzzles.openMaker);
  assert.deepEqual([tab.address.tool, tab.address.author], ["paint", "Another"]);
});

test("an impossible goal is said to be so", async () => {
  assert.match((await visit("board=RRR...&pairs=RG&goal=colorsAtOnce,35")).status, /cannot be met/);
});

test("practice keeps the lines that were played over, through a reload", async () => {
  const tab = (await visit("deal=1")).send(puzzles.play([0, "up"]), puzzles.dropNuisance, puzzles.play([1, "up"]));
  const { played } = tab.address;
  tab.undo();
  tab.undo();
  await tab.send(puzzles.play([5, "up"])).reload();
  assert.equal(tab.send(puzzles.openBranch(tab.state.branches[0])).address.played, played);
  assert.equal(String(tab.state.branches), "0,up,5,up");
  tab.send(puzzles.restart, puzzles.play([0, "up"]), puzzles.play([5, "up"]));
  assert.equal(tab.state.branches.length, 1);
});

test("the moves of a link do not aim the pair", async () => {
  const tab = await visit("board=RR....&pairs=RR&goal=clear,all&played=0,right");
  assert.deepEqual(tab.state.aim, [2, "up"]);
  tab.redo();
  assert.deepEqual(tab.send(puzzles.restart).state.aim, [2, "up"]);
});

test("a design of swaps turns to Puyo's rule with its first pairs, and back", async () => {
  const tab = (await visit("puzzle=one")).send(puzzles.openMaker);
  assert.deepEqual(
    ["pairs", "swaps"].map((kind) => tab.send(puzzles.setKind(kind)).address.rule),
    ["puyo", "star"],
  );
});
