// The site's weight, the script time of a frame, the engine in a browser, and wasm memory over a long game.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import init, { Game } from "../target/bindings/full.js";
import { launchOptions } from "../tests/browser/launch.mjs";
import { firstLoad, gzipped } from "../tests/browser/weight.mjs";
import { randomCells } from "./baselines.mjs";

const browser = await chromium.launch(launchOptions);
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;
const landing = await browser.newPage();
console.log(`The landing view, gzipped: ${kilobytes(await firstLoad(landing))}`);
await landing.close();
console.log(`The element, gzipped: ${kilobytes(gzipped("dist/gemfall-board.js"))}`);

for (const side of [8, 32]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frameTimes = [];
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        const start = performance.now();
        callback(now);
        window.frameTimes.push(performance.now() - start);
      });
  });
  const rows = Array.from({ length: side }, (_, row) => "RRGGGBYY".repeat(5).substr(row % 3, side));
  await page.goto(`${new URL("../dist/gemfall.html", import.meta.url)}#board=${rows.join("/")}&colors=5&seed=1`);
  for (const run of ["first", "second"]) {
    // Loading is over by then, and no longer takes the cores.
    await page.waitForTimeout(1500);
    await page.evaluate(() => window.frameTimes.splice(0));
    await page.click("#resolve");
    await page.waitForSelector("#board[aria-busy=false]", { timeout: 120_000 });
    const times = (await page.evaluate(() => window.frameTimes)).sort((a, b) => a - b);
    const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
    console.log(
      `${side}×${side}, ${run} cascade, ${times.length} frames: median ${at(0.5)} ms, 99% ${at(0.99)}, worst ${at(1)}`,
    );
    await page.click("#undo");
  }
  await page.close();
}

const page = await browser.newPage();
await page.goto(new URL("../dist/gemfall.html", import.meta.url).href);
await page.waitForTimeout(1500);
const asked = performance.now();
await page.click("#statistics summary");
await page.waitForSelector("#charts figure");
console.log(`First statistics, in the single file: ${(performance.now() - asked).toFixed(0)} ms`);
await page.click("#statistics summary");
const batch = await page.evaluate(
  async ([source, random]) => {
    const { default: start, resolveMany } = await import(
      URL.createObjectURL(new Blob([source], { type: "text/javascript" }))
    );
    await start();
    const cells = new Function(`return ${random}`)()(65_536 * 72, 4);
    const best = async (run) => {
      let least = Number.POSITIVE_INFINITY;
      for (let round = 0; round < 200; round++) {
        await new Promise((resume) => setTimeout(resume));
        const began = performance.now();
        run();
        least = Math.min(least, performance.now() - began);
      }
      return ((least * 1e6) / 65_536).toFixed(0);
    };
    return [
      await best(() => resolveMany(cells, 6, 12, "cross")),
      await best(() => new Uint8Array(cells.length).set(cells)),
    ];
  },
  [readFileSync("dist/gemfall.js", "utf8"), String(randomCells)],
);
console.log(
  `resolveMany in the browser, 6×12, cross: ${batch[0]} ns a board; a bare copy to a new array: ${batch[1]} ns`,
);
await browser.close();

const { memory } = await init({ module_or_path: readFileSync("dist/gemfall.wasm") });
const game = new Game({ seed: 1 });
for (let move = 1; move <= 10_000; move++) {
  game.swap(...game.moves()[0]);
  if ([1, 2000, 10_000].includes(move))
    console.log(`Wasm memory after move ${move}: ${memory.buffer.byteLength / 1024} KiB`);
}
