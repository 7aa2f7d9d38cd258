// The wasm engine, from Node, against typed-array JavaScript.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import init, { resolveMany } from "gemfall";
import { listSwaps, randomCells, resolve } from "./baselines.mjs";

const BOARDS = 65_536;
const ROUNDS = 40;

/** Each side gives a run on fresh input. They take turns, so that a drift in speed falls on both. */
function race(name, ...sides) {
  const best = sides.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < ROUNDS; round++) {
    const results = sides.map((prepare, side) => {
      const run = prepare();
      const start = performance.now();
      const result = run();
      best[side] = Math.min(best[side], ((performance.now() - start) * 1e6) / BOARDS);
      return result;
    });
    assert.deepEqual(results[1], results[0]);
  }
  const [script, wasm] = best;
  console.log(
    `  ${name.padEnd(40)}${script.toFixed(0).padStart(6)} ns ${wasm.toFixed(1).padStart(7)} ns ${(script / wasm).toFixed(1).padStart(6)}×`,
  );
}

await init();
console.log(`${`Node ${process.version}, ${BOARDS} boards`.padEnd(41)}JavaScript       wasm`);
for (const [width, height, colors, rule] of [
  [6, 12, 4, "cross"],
  [8, 8, 6, "star"],
]) {
  const given = randomCells(BOARDS * width * height, colors);
  race(
    `resolveMany, ${width}×${height}, ${colors} colours, ${rule}`,
    (cells = given.slice()) =>
      () => ({ chains: resolve(cells, width, height, rule), cells }),
    () => () => resolveMany(given, width, height, rule),
  );
}

const { exports } = (await WebAssembly.instantiate(readFileSync(process.argv[2]))).instance;
const cells = randomCells(BOARDS * 64, 7);
for (let index = 0; index < cells.length; index++) exports.set_cell(index, cells[index]);
for (const [name, list] of [
  ["for_each_move", exports.list_swaps],
  ["moves", exports.collect_swaps],
]) {
  race(
    `${name}, 8×8, 7 colours, line`,
    () => () => listSwaps(cells),
    () => list,
  );
}
