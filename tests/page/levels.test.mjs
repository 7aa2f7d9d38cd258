import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Level } from "gemfall";
import { jobsDone, levels, page, play, visit } from "./browser.mjs";

await init();

const linkOf = (file) => `level=${encodeURIComponent(JSON.stringify(file))}`;
const typed = (file) => [levels.type(JSON.stringify(file)), levels.applyDraft];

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

test("the board follows the designer's text, which is kept beside the game that it replaced", async () => {
  const tab = play(await visit("level=gather"));
  const [{ pairs }, file] = [tab, { layout: ["?????", "?????", "?????"] }];
  await tab.shell.paste(JSON.stringify({ ...file, goals: [{ kind: "jelly" }] }));
  assert.equal(tab.address.level, "gather");
  await tab.send(...typed(file), ...typed({ ...file, moves: 7 })).reload();
  assert.deepEqual([tab.state.game.state.movesLeft, tab.state.draft.text], [7, JSON.stringify({ ...file, moves: 7 })]);
  assert.equal(Level.parse(tab.shared()[0]).start(1).state.movesLeft, 7);
  assert.deepEqual([tab.saved().length, (await tab.open("level=gather")).pairs], [2, pairs]);
});

test("the designer's figures are the engine's, for each rule", async () => {
  const file = { layout: Array(5).fill("?????"), moves: 3, goals: [{ kind: "score", count: 200 }] };
  const tab = (await visit(linkOf(file))).send(page.quietly({ designer: levels.DESIGNER }));
  await jobsDone();
  const rates = ["line", "cross", "line+cross"].map(
    (rule) => Level.parse({ ...file, rule }).difficulty({ seed: 1 }).winRate,
  );
  assert.deepEqual(
    tab.state.designer.found.map(({ winRate }) => winRate),
    rates,
  );
});

test("the hint of a large level comes from a job", async () => {
  const tab = (await visit(linkOf({ layout: Array(14).fill("?".repeat(14)), colors: "RGBYPO" }))).send(levels.askHint);
  assert.match(tab.status, /^Looking/);
  await jobsDone();
  assert.deepEqual(tab.state.transient.hint, tab.state.game.hint());
});
