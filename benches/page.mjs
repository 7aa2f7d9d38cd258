// The site's weight, the script time of a frame, and wasm memory over a long game.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import init, { Game } from "gemfall/slim";
import { launchOptions } from "../tests/browser/launch.mjs";
import { firstLoad, gzipped } from "../tests/browser/weight.mjs";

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
  await page.goto(
    `${new URL("../dist/gemfall.html", import.meta.url)}#board=${rows.join("/")}&colors=5&seed=1&clear=off`,
  );
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  for (const run of ["first", "second"]) {
    // Loading is over by then, and no longer takes the cores.
    await page.waitForTimeout(1500);
    await page.evaluate(() => window.frameTimes.splice(0));
    await press("Resolve");
    await page.waitForSelector("#board[aria-busy=false]", { timeout: 120_000 });
    const times = (await page.evaluate(() => window.frameTimes)).sort((a, b) => a - b);
    const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
    console.log(
      `${side}×${side}, ${run} cascade, ${times.length} frames: median ${at(0.5)} ms, 99% ${at(0.99)}, worst ${at(1)}`,
    );
    await press("Undo");
  }
  await page.close();
}

const page = await browser.newPage();
await page.goto(new URL("../dist/gemfall.html", import.meta.url).href);
await page.locator("summary", { hasText: "Settings" }).click();
await page.waitForTimeout(1500);
const asked = performance.now();
await page.locator("summary", { hasText: "Statistics:" }).click();
await page.waitForSelector(".charts figure");
console.log(`First statistics, in the single file: ${(performance.now() - asked).toFixed(0)} ms`);
await browser.close();

const { instantiate } = WebAssembly;
let memory;
WebAssembly.instantiate = async (...parts) => {
  const made = await instantiate(...parts);
  ({ memory } = made.instance.exports);
  return made;
};
await init(readFileSync("dist/gemfall.wasm"));
const game = new Game({ seed: 1 });
for (let move = 1; move <= 10_000; move++) {
  game.swap(...game.moves()[0]);
  if ([1, 2000, 10_000].includes(move))
    console.log(`Wasm memory after move ${move}: ${memory.buffer.byteLength / 1024} KiB`);
}
