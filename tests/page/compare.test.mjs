import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Board, Game, Statistics } from "gemfall";
import { compare, jobsDone, page, visit } from "./browser.mjs";

await init();

const ONE_MOVE = "board=RB/GR/RB&refill=off";
const SWAP = compare.swap([1, 0], [1, 1]);
const FIVE_CHAIN = "puyop.com/s/M2sK1jB1jB9jB";
const [STEP, RESOLVE] = [compare.play(["step"]), compare.play(["resolve"])];
const gameOf = ({ address: { board, seed, rule, colors } }) =>
  new Game({ board, seed: Number(seed), rule, colors: Number(colors) });

test("a bare visit says what each rule would clear, and leads through the switch to a swap", async () => {
  const tab = await visit();
  const board = Board.parse(tab.address.board);
  const [star, cross] = ["star", "cross"].map((rule) => board.matches(rule).length);
  assert.equal(tab.status, `${board.matches("both").length} cells highlighted.`);
  for (const [says, label] of [
    [`Star .* clear ${star} gems.* Cross .* clear ${cross} gems`, "See what Star takes"],
    [`^Star would clear ${star} gems`, "See what Cross takes"],
    [`^Cross would clear ${cross} gems`, "Clear them, under both rules"],
    ["^Now swap two gems", "Show me a swap"],
  ]) {
    const advice = compare.adviceFor(tab.state);
    assert.match(tab.say(advice.says), new RegExp(says));
    assert.equal(tab.say(advice.label), label);
    tab.send(advice.action ?? compare.hint);
  }
  assert.equal(compare.adviceFor(tab.send(compare.swap(...tab.state.transient.hint.swap)).state), undefined);
});

test("a refused swap says the true reason", async () => {
  for (const [pairs, reason] of [
    [`${ONE_MOVE}&rule=cross`, "No match under Cross. Star would clear 3."],
    ["board=../R./RG&refill=off", "A gem cannot move into a gap."],
    ["board=../RR&refill=off", "Those two are the same colour."],
  ]) {
    const tab = (await visit(pairs)).send(SWAP);
    assert.deepEqual([tab.status.startsWith(reason), tab.session.step("undo")], [true, undefined]);
  }
});

test("a distant pick moves the selection, and the hint stays until the board changes", async () => {
  const tab = await visit("seed=2&rule=star");
  const [{ swap, gems }] = Board.parse(tab.address.board).hints("star");
  assert.match(tab.send(compare.hint).status, new RegExp(`for ${gems} gems.*before any refill`));
  tab.send(compare.pick([7 - swap[0][0], 7 - swap[0][1]]), compare.pick(swap[0]));
  assert.deepEqual([tab.state.transient.picked, tab.state.transient.hint.swap], [swap[0], swap]);
  assert.equal(tab.send(compare.pick(swap[1])).state.transient.hint, undefined);
});

test("refills follow the seed in the address, across a reload", async () => {
  const tab = await visit("seed=3");
  const game = gameOf(tab);
  for (const _ of [1, 2]) {
    const [move] = game.moves();
    game.swap(...move);
    assert.equal((await tab.send(compare.swap(...move)).reload()).address.board, game.rows().join("/"));
  }
});

test("with clearing off, swaps are free and Step and Resolve remove by hand", async () => {
  const tab = await visit("board=..B.../..BBYB/RRRBRB&rule=cross&refill=off&clear=off");
  assert.equal(tab.send(compare.swap([2, 3], [2, 4])).address.board, "..B.../..BBYB/RRRRBB");
  assert.equal(tab.send(STEP).status, "Step 1 of the chain: 4 gems, +40. 6 cells highlighted.");
  assert.equal(tab.send(RESOLVE).address.score, "160");
});

test("a dead board is announced and shuffled", async () => {
  const tab = await visit("board=RGBY/BYRG/RGBY/BYRG&rule=star&seed=1");
  assert.match(tab.status, /^0 legal swaps/);
  assert.match(tab.send(compare.swap([0, 0], [0, 1])).status, /shuffled/);
  assert.notDeepEqual(Board.parse(tab.address.board).moves("star"), []);
  assert.match((await visit("board=RGB/YPO/CWR")).send(compare.play(["shuffle"])).notice, /No shuffle/);
});

test("the rule that is not chosen keeps its size, and two kinds of line are both star's", async () => {
  const tab = await (await visit("rule=star:4+cross:5")).choose("cross").reload();
  assert.equal(tab.choose("star").address.rule, "star:4");
  await tab.open("board=RRRG/GBYB/BYGY&rule=star:4+line");
  assert.deepEqual(compare.factsOf(tab.state.position).cells, { star: 3, cross: 0, both: 0 });
});

test("Undo after erasing brings back the refill, and leaves a rule chosen since", async () => {
  const tab = await visit("board=RGB/GBR&tool=paint&brush=.&rule=star");
  assert.match(tab.send(compare.paint([0, 0], false), compare.paint([0, 1], true)).address.refill, /off/);
  tab.choose("cross").undo();
  assert.deepEqual([tab.address.board, tab.address.refill, tab.address.rule], ["RGB/GBR", "on", "cross"]);
  tab.redo();
  assert.deepEqual([tab.address.board, tab.address.refill, tab.address.rule], ["..B/GBR", "off", "cross"]);
});

test("under Paint, resizing keeps what fits, and resolving brings no new gems", async () => {
  const tab = await visit("board=GBYP/RRRB&rule=star&tool=paint");
  assert.equal(tab.send(compare.reshape({ width: 3 }), compare.reshape({ height: 3 })).address.board, ".../GBY/RRR");
  for (const _ of [1, 2]) tab.undo();
  assert.deepEqual([tab.send(RESOLVE).address.board, tab.address.refill], ["...P/GBYB", "off"]);
});

test("refused text stays, with its place, through a reload and other actions", async () => {
  const tab = (await visit("board=RG/BY&tool=paint")).send(compare.type("RGB\nR?"), compare.loadDraft);
  assert.match(tab.say(tab.state.draft.fault), /Line 2, column 2: "\?"/);
  await tab.choose("cross").reload();
  assert.deepEqual([tab.state.draft.text, tab.address.board], ["RGB\nR?", "RG/BY"]);
  assert.equal(tab.send(compare.type("rr\nrr"), compare.loadDraft).address.board, "RR/RR");
});

test("each example is what its sentence says", async () => {
  // Matches under star and cross, then chains under star and cross.
  const claims = {
    crossing: [5, 0],
    bent: [0, 4],
    diagonal: [3, 0],
    square: [0, 4],
    twoPlusTwo: [0, 0],
    pair: [0, 0],
    diverging: [4, 4, 4, 1],
  };
  const tab = await visit();
  const factsOf = (name) => {
    const board = Board.parse(tab.send(compare.openExample(name)).address.board);
    return [(rule) => board.matches(rule).length, (rule) => board.clone().resolve(rule).chains].flatMap((fact) =>
      ["star", "cross"].map(fact),
    );
  };
  for (const [name, claim] of Object.entries(claims))
    assert.deepEqual(factsOf(name).slice(0, claim.length), claim, name);
  assert.equal(factsOf("stairs")[3], 7);
});

test("a Puyo chain is stepped both ways, and keeps its place and score across a reload", async () => {
  const tab = await visit();
  await tab.shell.paste(FIVE_CHAIN);
  const { board, rule } = tab.address;
  await tab.send(STEP, STEP).reload();
  assert.match(tab.send(RESOLVE).status, /^Steps 3 to 5 of the chain: 12 gems, \+4,480. All clear./);
  for (const score of ["4840", "2280", "1000", "360", "40"]) {
    assert.equal(tab.address.score, score);
    tab.send(compare.stepBack);
  }
  assert.deepEqual([tab.address.board, rule], [board, "puyo"]);
});

test("a simulator's field keeps its size, and its notes and refusals are shown", async () => {
  const tab = await visit();
  await tab.shell.paste("https://puyonexus.com/chainsim/?w=3&h=6&hr=2&chain=444");
  assert.deepEqual([(await tab.reload()).address.visible, tab.address.refill], ["6", "off"]);
  await tab.shell.paste("puyop.com/s/pg0ra09i0_0a");
  assert.match(tab.status, /Left out the link's moves/);
  await tab.shell.paste("https://puyonexus.com/chainsim/chain/2PUgR");
  assert.match(tab.notice, /holds no board/);
});

test("each check is told in its own terms", async () => {
  const text = "board=GRBYG/YRRBY/BGRYG/GBYYB/RGBPG&tool=explain&cell=1,1";
  for (const [pairs, sentence] of [
    [`${text}&rule=star&probe=3`, "Only 2 in the vertical line, so try the horizontal."],
    [
      `${text}&rule=cross&probe=5`,
      "Take gem #1 off the list. The cell below was seen before, so it is not counted again.",
    ],
    ["board=RR/../RR&rule=puyo&tool=explain&cell=2,0", "Something is floating"],
  ]) {
    assert.ok((await visit(pairs)).status.includes(sentence), sentence);
  }
});

test("forgetting removes a pair in the lesson, and nowhere else", async () => {
  const tab = await visit("board=RR/GB&rule=cross&tool=explain&cell=0,0");
  assert.match(tab.send(compare.seek(99, false, { forgets: true })).status, /counted twice/);
  assert.match(tab.send(compare.set({ tool: "swap" })).status, /^0 legal swaps/);
});

test("statistics are the engine's, follow the settings, and name a board that cannot be dealt", async () => {
  const tab = (await visit("board=RG/GB&tool=paint&colors=4")).send(page.quietly({ statistics: {} }));
  await jobsDone();
  assert.equal(tab.state.statistics.found[1].code, "tooSmall");
  tab.send(compare.reshape({ width: 4, height: 4 }));
  await jobsDone();
  const wanted = new Statistics({ width: 4, height: 4, colors: 4, rule: "cross", seed: 1 }).run(4000);
  assert.deepEqual([tab.state.statistics.found[1], tab.state.statistics.ending], [wanted, "done"]);
});
