// The calls that a game makes, from Node: this build and 0.1.0, against plain JavaScript.
import assert from "node:assert/strict";
import * as now from "gemfall";
import * as released from "../target/released/dist/gemfall.js";
import { listMoves, longChain, randomCells, textOf } from "./baselines.mjs";

const BOARDS = 512;
const ROUNDS = 200;
const builds = [now, released];
await Promise.all(builds.map((build) => build.default()));

const seeds = [...Array(BOARDS).keys()];
const dealt = ({ Board }) => seeds.map((seed) => Board.random({ rule: "line", seed }));

/** Counts the entries of every list of a turn. */
function entriesOf({ steps, shuffle }) {
  let entries = shuffle.length;
  for (const { removed, groups, falls, spawns } of steps) {
    entries += removed.length + falls.length + spawns.length;
    for (const group of groups) entries += group.cells.length;
  }
  return entries;
}

/** Each gives its inputs for a round, and the call to time on each. */
const WORK = {
  'board.moves("line")': (build, boards = dealt(build)) => [() => boards, (board) => board.moves("line").length],
  "game.moves() and game.swap()": ({ Game }, games = seeds.map((seed) => new Game({ rule: "line", seed }))) => [
    () => games,
    (game) => entriesOf(game.swap(...game.moves()[0])),
  ],
  "board.get(3, 4)": (build, boards = dealt(build)) => [() => boards, (board) => board.get(3, 4).charCodeAt(0)],
  "game.score": ({ Game }, games = seeds.map((seed) => new Game({ seed }))) => [() => games, (game) => game.score],
};

const [boards, before] = builds.map(dealt);
const cells = boards.map((board) => board.bytes());
for (const at of seeds) {
  for (const board of [boards[at], before[at]]) assert.deepEqual(board.moves("line"), listMoves(cells[at]));
  const [ours, theirs] = builds.map(({ Game }) => new Game({ rule: "line", seed: at }));
  assert.equal(...[ours, theirs].map((game) => JSON.stringify(game.swap(...game.moves()[0]))));
}

// All take turns, so that a drift in speed falls on each alike.
const runners = [
  [() => cells, (board) => listMoves(board).length],
  ...Object.values(WORK).flatMap((work) => builds.map((build) => work(build))),
];
const times = runners.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  const sums = runners.map(([inputs, call], runner) => {
    const [all, start] = [inputs(), performance.now()];
    let sum = 0;
    for (const input of all) sum += call(input);
    times[runner].push(((performance.now() - start) * 1000) / BOARDS);
    return sum;
  });
  for (let runner = 1; runner < sums.length; runner += 2) assert.equal(sums[runner], sums[runner + 1]);
}
const [scan, ...medians] = times.map((all) => all.sort((a, b) => a - b)[ROUNDS / 2]);
console.log(`Node ${process.version}. listMoves, one scan of an 8×8 board in JavaScript: ${scan.toFixed(2)} µs`);
for (const [row, name] of Object.keys(WORK).entries()) {
  const [ours, theirs] = medians
    .slice(2 * row)
    .map((time) => `${time.toFixed(3)} µs, ${(time / scan).toFixed(2)} scans`);
  console.log(`  ${name.padEnd(32)}${ours}; 0.1.0: ${theirs}`);
}

function once(name, text, work, among = builds) {
  const runs = among.map(({ Board }) => {
    const [board, start] = [Board.parse(text), performance.now()];
    return { result: work(board), seconds: ((performance.now() - start) / 1000).toFixed(2) };
  });
  for (const { result } of runs) assert.deepEqual(result, runs[0].result);
  console.log(`  ${name.padEnd(32)}${runs.map(({ seconds }) => `${seconds} s`).join("; 0.1.0: ")}`);
}

function resolved(board) {
  const { chains, score } = board.resolve("star");
  return [chains, score, board.rows()];
}

once("A long chain, 316×316", longChain(316), resolved);
once("A long chain, 1024×1024", longChain(1024), resolved, [now]);
once("Hints, unsettled 64×64, both", textOf(randomCells(64 * 64, 6), 64), (board) => board.hints("both"));
