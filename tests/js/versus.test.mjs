import assert from "node:assert/strict";
import { test } from "node:test";
import init, { FallingGame, Puzzle, Versus } from "gemfall";

await init();

function playedOut(options, players) {
  const round = new Versus(options);
  for (const [side, player] of players.entries()) round.setPlayer(side, player);
  while (round.state.winner === null) round.tick();
  return round;
}

test("a round begins under cross, with the same pairs on both sides", () => {
  const { tick, winner, rates, sides } = new Versus({ seed: 3 }).state;
  assert.deepEqual([tick, winner, rates], [0, null, [70, 70]]);
  assert.deepEqual(sides[0], sides[1]);
  assert.deepEqual([sides[0].rule, sides[0].rows.length, sides[0].tray, sides[0].player], ["cross", 13, 0, null]);
});

test("each side has the rule and the rate that it is given", () => {
  const sidesOf = (options) => new Versus(options).state.sides.map(({ rule, rate }) => `${rule} ${rate}`);
  assert.deepEqual(sidesOf({ rules: ["star", "both"] }), ["star 74", "star+cross 80"]);
  assert.deepEqual(sidesOf({ rules: ["puyo", "line"], rates: [9, 120] }), ["cross 9", "line 120"]);
});

test("each player beats the one below, and the replay needs neither", () => {
  for (const players of [
    ["easy", "normal"],
    ["normal", "strong"],
  ]) {
    const round = playedOut({ seed: 2, rules: ["star", "cross"] }, players);
    const again = Versus.replay(round.record());
    again.finishReplay();
    for (const side of [0, 1]) round.setPlayer(side, null);
    assert.equal(round.state.winner, 1);
    assert.deepEqual(again.state, round.state);
  }
});

test("bad arguments are refused by name", () => {
  const round = new Versus();
  for (const [call, message] of [
    [() => new Versus({ rules: "star" }), /rules.*a list of two/],
    [() => new Versus({ rates: [70, 0] }), /rate.*1 to/],
    [() => new Versus({ rule: "star" }), /rule/],
    [() => round.input(2, "left"), /side/],
    [() => round.setPlayer(0, "hard"), /easy, normal, strong or null/],
    [() => Versus.replay(new FallingGame("puyo").record()), /versus/],
  ]) {
    assert.throws(call, { name: "GemfallError", message });
  }
});

test("the strong player builds a chain of ten, in practice and in the timed game", () => {
  const practice = Puzzle.parse({ board: "......", seed: 1 }).start();
  let best = 0;
  for (let pair = 0; pair < 50 && best < 10; pair++)
    best = Math.max(best, practice.play(practice.suggest({ player: "strong" })).chains);
  assert.ok(best >= 10, `${best}`);
  const game = new FallingGame("puyo", { seed: 1, colors: 5, rule: "star" });
  const { inputs, gems } = game.suggest({ player: "strong" });
  for (const input of inputs.slice(0, -1)) game.input(input);
  assert.deepEqual(game.ghost().gems, gems);
});
