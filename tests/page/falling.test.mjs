import assert from "node:assert/strict";
import { test } from "node:test";
import init, { FallingGame } from "gemfall";
import { falling, jobsDone, page, play, visit } from "./browser.mjs";

await init();

const OPENING = "game=puyo&seed=5";
const give = (tab, ...inputs) => tab.send(...inputs.map((input) => falling.give(input)));
const wait = (tab, ticks) => tab.send(...Array(ticks).fill(falling.tick));
const wellOf = (game) => [game.board.rows(), game.ghost().gems];
const bestOf = (tab) => falling.bestScore(tab.state.game.state);

/** That game after these inputs, each given as soon as there is a piece. */
function after(...inputs) {
  const game = new FallingGame("puyo", { seed: 5 });
  for (const input of inputs) {
    game.input(input);
    while (game.state.pause > 0) game.tick();
  }
  return game;
}

/** The computer's game, up to the first moment at which `isReached`. */
function playedUntil(kind, options, isReached) {
  const game = new FallingGame(kind, options);
  while (!isReached(game.state)) {
    for (const input of game.suggest()?.inputs ?? []) game.input(input);
    game.tick();
  }
  return game;
}

test("a game chosen in Play waits to be started, and a link's starts at once", async () => {
  const tab = await visit();
  await tab.go("falling");
  assert.deepEqual(
    [tab.state.isPaused, tab.choose("cross").state.isPaused, (await tab.reload()).state.isPaused],
    [true, true, true],
  );
  assert.deepEqual([tab.state.isOwn, tab.send(falling.confirm).state.isPaused], [true, false]);
  assert.equal((await visit(OPENING)).state.isPaused, false);
});

test("Play opens the last game played, and not a replay that was watched since", async () => {
  const tab = play(await visit("game=puyo&colors=5&rule=star"), 2);
  const { pairs } = tab;
  await tab.open(`game=puyo&replay=${after("drop").record()}`);
  await (await tab.open("")).go("falling");
  assert.deepEqual([tab.pairs, tab.status], [pairs, "Paused."]);
});

test("a new game of Puyo is of the second edition, and a stored seed of the first", async () => {
  for (const [pairs, edition] of Object.entries({ "game=puyo": 2, [OPENING]: 1, [`${OPENING}&edition=2`]: 2 })) {
    const tab = await (await visit(pairs)).reload();
    assert.deepEqual([Number(tab.address.edition ?? 1), tab.state.game.state.edition], [edition, edition]);
  }
});

test("a reload in mid-fall loses not a tick", async () => {
  const tab = wait(give(await visit(OPENING), "left"), 130);
  const record = tab.state.game.record();
  assert.deepEqual([(await tab.reload()).state.game.record(), tab.state.isOwn], [record, true]);
});

test("a key tapped between pieces acts on the next, but a drop does not", async () => {
  const tab = wait(give(await visit(OPENING), "drop", "left", "turn", "drop"), 12);
  assert.deepEqual(wellOf(tab.state.game), wellOf(after("drop", "left", "turn")));
});

test("a drop just after a piece has locked by itself is not given to the next", async () => {
  const tab = wait(give(await visit(OPENING), ...Array(11).fill("down")), 42);
  assert.deepEqual(wellOf(wait(give(tab, "drop"), 12).state.game), wellOf(after("drop")));
});

test("a hint holds the piece until it is moved", async () => {
  const tab = (await visit(OPENING)).send(falling.askHint);
  await jobsDone();
  assert.deepEqual(
    [wait(tab, 200).state.game.record(), tab.state.hint],
    [after().record(), after().suggest({ player: "strong" }).gems],
  );
  assert.match(tab.status, /^Hint: .* The piece waits/);
  assert.notDeepEqual(wait(give(tab, "left"), 200).state.game.state.piece, after("left").state.piece);
});

test("Best never runs ahead of the score, even in a pause, and game over tells of a new one", async () => {
  const tab = await visit("game=columns&seed=13");
  while (!tab.state.game.state.isOver) {
    wait(give(tab, "drop"), 1).send(falling.togglePause, falling.togglePause);
    assert.ok(bestOf(tab) <= tab.state.game.state.score - falling.progressOf(tab.state).toCome);
  }
  assert.match(tab.status, new RegExp(`^Game over: ${bestOf(tab)} points.* A new best!$`));
  assert.equal(localStorage["gemfall.v1.best.columns.star.6"], String(tab.state.game.state.score));
});

test("the computer plays a copy, which sets no best score and costs the visitor's game nothing", async () => {
  const tab = await visit("game=columns&seed=5");
  tab.send(falling.watch);
  while (tab.state.game.state.pieces < 8) await jobsDone(wait(tab, 20));
  const { pieces, score } = tab.state.game.state;
  const ours = playedUntil("columns", { seed: 5 }, (state) => state.pieces === pieces);
  assert.deepEqual([tab.state.game.board.rows(), score > 0, bestOf(tab)], [ours.board.rows(), true, 0]);
  assert.match(tab.send(falling.takeOver).status, /does not count for Best/);
  tab.undo();
  assert.deepEqual([tab.state.isOwn, tab.state.game.state.pieces], [true, 0]);
  assert.equal(tab.send(falling.watch, falling.another("new")).choose("both").state.isWatched, true);
});

test("a replay says that it is one, is skipped and watched again, and hands over its game", async () => {
  const game = playedUntil("columns", { seed: 5 }, ({ score, pause }) => score > 0 && pause === 0);
  const tab = await visit(`game=columns&replay=${game.record()}`);
  assert.deepEqual([tab.send(page.nextSpeed).state.replay.speed, tab.status], [2, "This is a replay."]);
  assert.match(tab.send(falling.seekReplay(Infinity)).status, /^This is a replay. It ends here./);
  assert.equal((await tab.reload()).state.game.state.score, game.state.score);
  assert.equal(tab.send(falling.seekReplay()).state.game.state.score, 0);
  assert.match(wait(tab, 2000).send(falling.togglePause).status, /does not count for Best/);
  assert.deepEqual([tab.state.game.state.score, bestOf(play(tab))], [game.state.score, 0]);
});
