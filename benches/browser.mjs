// The engine in Chromium: batches, and the memory that a painter adds.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/launch.mjs";
import { randomCells, textOf } from "./baselines.mjs";

const BOARDS = 65_536;
const browser = await chromium.launch(launchOptions);

/** Runs `work` on a page of its own, where `gemfall` is the package and `memory` its wasm's. */
async function inPage(work, given) {
  const page = await browser.newPage();
  await page.addScriptTag({ content: `window.randomCells = ${randomCells}` });
  await page.evaluate(
    async (source) => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...parts) => {
        const made = await instantiate(...parts);
        window.memory = made.instance.exports.memory;
        return made;
      };
      window.gemfall = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
      await window.gemfall.default();
    },
    readFileSync("dist/gemfall.js", "utf8"),
  );
  return page.evaluate(work, given).finally(() => page.close());
}

async function batch([boards, output]) {
  const cells = window.randomCells(boards * 72, 4);
  const into = output && { chains: new Uint32Array(boards), cells: new Uint8Array(cells.length) };
  const input = output === "input" ? into.cells : cells;
  let [least, result] = [Number.POSITIVE_INFINITY, undefined];
  for (let round = 0; round < 200; round++) {
    await new Promise((resume) => setTimeout(resume));
    if (output === "input") input.set(cells);
    const start = performance.now();
    result = window.gemfall.resolveMany(input, 6, 12, "cross", into);
    least = Math.min(least, performance.now() - start);
  }
  return [(least * 1e6) / boards, result.chains.reduce((sum, links) => sum + links)];
}

function resolveLarge([board, isPainted]) {
  const game = new window.gemfall.Game({ board, rule: "star", seed: 1 });
  const painter = isPainted && game.painter(document.createElement("canvas"));
  game.resolve();
  if (painter) for (const now of [0, 400, 700, 3000]) painter.draw(now);
  return window.memory.buffer.byteLength / 2 ** 20;
}

const runs = {
  "In place": await inPage(batch, [BOARDS, "input"]),
  "Into the caller's arrays": await inPage(batch, [BOARDS, "reused"]),
  "Into new arrays": await inPage(batch, [BOARDS]),
};
if (process.env.GEMFALL_PEER) {
  const peer = () => execFileSync(process.env.GEMFALL_PEER, { input: randomCells(BOARDS * 72, 4), encoding: "utf8" });
  runs.GEMFALL_PEER = Array.from({ length: 20 }, () => peer().split(" ").map(Number)).sort((a, b) => a[0] - b[0])[0];
}
console.log("resolveMany in Chromium, 6×12, cross:");
for (const [name, [time, links]] of Object.entries(runs)) {
  assert.equal(links, runs["Into new arrays"][1]);
  console.log(`  ${name.padEnd(28)}${time.toFixed(0)} ns a board`);
}

const board = textOf(randomCells(316 * 316, 6), 316);
const [bare, painted] = [await inPage(resolveLarge, [board, false]), await inPage(resolveLarge, [board, true])];
console.log("Wasm memory after resolving a random 316×316 game:");
console.log(`  ${bare.toFixed(0)} MiB; with a painter ${painted.toFixed(0)} MiB`);
await browser.close();
