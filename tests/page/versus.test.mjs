import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Versus } from "gemfall";
import { jobsDone, play, Tab, versus, visit } from "./browser.mjs";

await init();

const pairsOf = (address) => address.split("#")[1];

async function run(tab, ticks = Infinity) {
  while (versus.isRunning(tab.state) && tab.state.round.state.tick < ticks) {
    tab.send(versus.tick);
    if (tab.state.questions.length > 0) await jobsDone();
  }
  return tab;
}

test("the worker's computer plays the round that tick() plays, and a friend sees its replay", async () => {
  const tab = await run(await visit("game=versus&players=normal,easy&rules=star,cross&seed=4"));
  const round = new Versus({ seed: 4, rules: ["star", "cross"] });
  round.setPlayer(0, "normal");
  round.setPlayer(1, "easy");
  while (round.state.winner === null) round.tick();
  assert.equal(tab.state.round.record(), round.record());
  assert.equal(tab.status, "Normal won the round. Rounds: 1 to 0.");

  const friend = await run(await visit(pairsOf(tab.shared()[1])));
  assert.deepEqual([friend.state.round.state, friend.saved()], [round.state, []]);
});

test("a round waits through a reload, and the second win ends the match", async () => {
  const tab = await run(await visit("game=versus&players=person,normal&seed=4&wins=0,1"), 400);
  const before = tab.state.round.state;
  await tab.reload();
  assert.deepEqual([tab.state.round.state, tab.status], [before, "Paused."]);
  await run(tab.send(versus.confirm));
  assert.equal(tab.status, "Normal won the match. Rounds: 0 to 2.");
  assert.deepEqual([tab.send(versus.confirm).state.wins, tab.saved().length], [[0, 0], 1]);
});

test("the next round keeps the wins and the rates", async () => {
  const tab = await run(await visit("game=versus&players=normal,person&rates=5,9&seed=4"));
  assert.match(tab.status, /^Normal won the round/);
  const { wins, round } = tab.send(versus.confirm).state;
  assert.deepEqual([wins, round.state.rates, round.state.tick], [[1, 0], [5, 9], 0]);
});

test("an attack is told when its chain ends", async () => {
  const tab = await visit("game=versus&players=normal,easy&seed=4");
  while (!tab.session.news) await run(tab, tab.state.round.state.tick + 1);
  assert.match(tab.status, /^(Normal|Easy): chain of \d+, sent \d+/);
});

test("two people have a set of keys each, and one has both", async () => {
  const columns = ({ state }) => state.round.state.sides.map(({ piece }) => piece[0].col);
  const moves = [versus.give("left", false, 0), versus.give("left", false, 1)];
  assert.deepEqual(columns((await visit("game=versus&players=person,person")).send(...moves)), [1, 1]);
  assert.deepEqual(columns((await visit("game=versus&players=easy,person")).send(...moves)), [2, 0]);
});

test("a bad key is named, and the round waits for it to be read", async () => {
  const tab = await visit("game=versus&players=person,hard&rules=star+cross, cross");
  assert.match(tab.notice, /players must be two of/);
  assert.deepEqual([tab.state.isPaused, versus.rulesOf(tab.state)], [true, ["star+cross", "cross"]]);
});

test("two tabs that go on from one round each keep their own", async () => {
  const first = play(await visit("game=versus&seed=4"), 2);
  const second = await new Tab().open(first.pairs);
  const records = [play(first, 1, () => "left"), play(second, 2, () => "right")].map((tab) => tab.state.round.record());
  assert.deepEqual(new Set(first.saved().map(({ round }) => round.record())), new Set(records));
  assert.equal((await first.reload()).state.round.record(), records[0]);
});

test("a press between pairs goes to the next, unless it was long before", async () => {
  const columnAfter = async (wait) => {
    const tab = await visit("game=versus&players=person,person&seed=4");
    const side = () => tab.state.round.state.sides[0];
    // The second pair lies across the first, and splits.
    await run(tab.send(versus.give("drop")), 40);
    await run(tab.send(versus.give("turn"), versus.give("drop")), 40 + wait);
    tab.send(versus.give("left"));
    while (side().piece.length === 0) tab.send(versus.tick);
    return side().piece[0].col;
  };
  assert.deepEqual([await columnAfter(5), await columnAfter(30)], [2, 1]);
});

test("a drop just after a pair has locked by itself is not given to the next", async () => {
  const tab = await visit("game=versus&players=person,person&seed=7");
  const pairsAfterDropAt = async (tick) =>
    (await run(tab, tick)).send(versus.give("drop")).state.round.state.sides[0].pieces;
  assert.deepEqual([await pairsAfterDropAt(210), await pairsAfterDropAt(216)], [1, 2]);
});

test("two people get a moment before a round, which a pause ends", async () => {
  const tab = (await visit("game=versus&seed=4")).send(versus.another({ players: ["person", "person"] }));
  const [, start] = tab.session.mode.timer(tab.send(versus.confirm).state);
  assert.equal(versus.isRunning(tab.state), false);
  tab.session.pause();
  assert.deepEqual([tab.state.isPaused, tab.session.mode.timer(tab.state)], [true, false]);
  assert.equal(versus.isRunning(tab.send(versus.confirm, start).state), true);
});

test("between equal computers, the result names the rule", async () => {
  const tab = await run(await visit("game=versus&players=easy,easy&rules=star,cross&rates=1,9999&seed=4"));
  assert.match(tab.status, /^Star won the round/);
});
