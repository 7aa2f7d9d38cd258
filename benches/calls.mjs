// The calls that a game makes, from Node, against plain JavaScript.
import assert from "node:assert/strict";
import init, { Board, Game } from "gemfall";
import { listMoves, longChain, randomCells, textOf } from "./baselines.mjs";

const BOARDS = 512;
const ROUNDS = 200;
await init();

const seeds = [...Array(BOARDS).keys()];
const boards = seeds.map((seed) => Board.random({ rule: "line", seed }));
const games = seeds.map((seed) => new Game({ rule: "line", seed }));
const cells = boards.map((board) => board.bytes());
for (const at of seeds) assert.deepEqual(boards[at].moves("line"), listMoves(cells[at]));

/** Counts the entries of every list of a turn. */
function entriesOf({ steps, shuffle }) {
  let entries = shuffle.length;
  for (const { removed, groups, falls, spawns } of steps) {
    entries += removed.length + falls.length + spawns.length;
    for (const group of groups) entries += group.cells.length;
  }
  return entries;
}

/** Each has its inputs, and the call to time on each. The first is the scan that the others are measured in. */
const WORK = [
  ["listMoves, in JavaScript", cells, (board) => listMoves(board).length],
  ['board.moves("line")', boards, (board) => board.moves("line").length],
  ["game.moves() and game.swap()", games, (game) => entriesOf(game.swap(...game.moves()[0]))],
  ["board.get(3, 4)", boards, (board) => board.get(3, 4).charCodeAt(0)],
  ["game.score", games, (game) => game.score],
];

// All take turns, so that a drift in speed falls on each alike.
const times = WORK.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [row, [name, inputs, call]] of WORK.entries()) {
    const start = performance.now();
    let sum = 0;
    for (const input of inputs) sum += call(input);
    times[row].push(((performance.now() - start) * 1000) / BOARDS);
    assert.ok(sum > 0, name);
  }
}
const medians = times.map((all) => all.sort((a, b) => a - b)[ROUNDS / 2]);
console.log(`Node ${process.version}, on 8×8 boards:`);
for (const [row, [name]] of WORK.entries()) {
  console.log(`  ${name.padEnd(32)}${medians[row].toFixed(3)} µs, ${(medians[row] / medians[0]).toFixed(2)} scans`);
}

function once(name, text, count) {
  const [board, start] = [Board.parse(text), performance.now()];
  const counted = count(board);
  console.log(`  ${name.padEnd(32)}${((performance.now() - start) / 1000).toFixed(2)} s for ${counted}`);
}

const links = (board) => `${board.resolve("star").chains} links`;
const hints = (board) => `${board.hints("both").length} hints`;

once("A long chain, 316×316", longChain(316), links);
once("A long chain, 1024×1024", longChain(1024), links);
once("Hints, unsettled 64×64, both", textOf(randomCells(64 * 64, 6), 64), hints);
