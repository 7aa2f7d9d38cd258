import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Level } from "gemfall";
import { jobsDone, levels, play, visit } from "./browser.mjs";

await init();

const linkOf = (file) => `level=${encodeURIComponent(JSON.stringify(file))}`;

test("a level plays as the engine's does, and a win is kept", async () => {
  const tab = await visit("level=gather&rule=cross&seed=4");
  const game = Level.parse(levels.courseFile("gather", "cross")).start(4);
  for (let hint = game.hint(); hint; hint = game.hint()) {
    game.swap(...hint);
    tab.send(...hint.map(levels.pick));
  }
  assert.deepEqual([tab.address.played, tab.status.startsWith("Level cleared.")], [game.save(), true]);
  assert.deepEqual([levels.sidesWon("gather"), (await tab.open("level=")).address.level], [["cross"], "stripes"]);
});

test("with no seed the game that waits opens, and Undo still has its moves", async () => {
  const tab = play(await visit("level=vault"), 2);
  const { played } = tab.address;
  assert.equal((await tab.open("level=12")).address.played, played);
  for (const _ of [1, 2]) tab.undo();
  assert.deepEqual([tab.state.game.state.score, tab.session.step("undo")], [0, undefined]);
});

test("a refused swap says why, and costs nothing", async () => {
  const tab = await visit(linkOf({ layout: ["GBRY", "RRGB", "BYP#"], ice: ["2...", "....", "...."], moves: 1 }));
  assert.match(tab.send(levels.pick([0, 0])).status, /under ice cannot move/);
  assert.match(tab.send(levels.swap([1, 3], [2, 3])).status, /A wall never moves/);
  assert.match(tab.send(levels.swap([0, 1], [0, 2])).status, /No match under line. That cost no move/);
  assert.equal(tab.state.game.state.movesLeft, 1);
});

test("a rule that cannot play a level says so, and the level stays", async () => {
  const tab = (await visit(linkOf({ layout: ["RRGR"] }))).choose("cross");
  assert.deepEqual([/legal swap under cross/.test(tab.notice), tab.state.side], [true, "star"]);
});

test("a win's stars follow from its score, for a win that an earlier release stored too", async () => {
  const [, two, three] = levels.thresholdsOf("ice", "cross");
  for (const [score, stars] of [
    [10, 1],
    [two, 2],
    [three, 3],
  ]) {
    await visit("level=ice", { localStorage: { "gemfall.v1.level.best.ice.cross": `1 ${score}` } });
    assert.deepEqual([levels.starsWon("ice"), levels.starsWon("vault")], [stars, 0]);
  }
});

test("the lessons follow the rule, and the switch says where the other game is", async () => {
  const lesson = (tab) => tab.say((words) => levels.lessonOf(tab.state, words));
  const tab = play(await visit("level=gather&seed=1"), 2);
  assert.match(lesson(tab), /3 in a line: diagonals count/);
  assert.match(tab.choose("cross").status, /Your Star game is kept, at move 2/);
  assert.match(lesson(tab), /match 4 that touch side to side\./);
  assert.match(lesson(tab.send(levels.openLevel("bombs"))), /^Match a group of 6 for/);
});

test("the hint of a large level comes from a job", async () => {
  const tab = (await visit(linkOf({ layout: Array(14).fill("?".repeat(14)), colors: "RGBYPO" }))).send(levels.askHint);
  assert.match(tab.status, /^Looking/);
  await jobsDone();
  assert.deepEqual(tab.state.transient.hint, tab.state.game.hint());
});
