// Random legal play on 9×9 with 6 colours and specials, and how soon the page first estimates a level's difficulty.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import init, { Level } from "gemfall";
import { launchOptions } from "../tests/browser/launch.mjs";

const MOVES = 10_000;
await init();
const level = Level.parse({ layout: Array(9).fill("?????????"), colors: "RGBYPO" });

function round() {
  const [game, start] = [level.start(1), performance.now()];
  for (let move = 0, chance = 1; move < MOVES; move++) {
    const moves = game.moves();
    chance = (chance * 48_271) % 2_147_483_647;
    const [a, b] = moves[chance % moves.length];
    game.swap(a, b);
  }
  const result = [(1000 * MOVES) / (performance.now() - start), game.state.score];
  game.free();
  return result;
}

const native = execSync("cargo bench --quiet --locked --no-default-features --bench levels", { encoding: "utf8" });
const runs = {
  Native: native.split(" ").map(Number),
  "Wasm, from Node": Array.from({ length: 40 }, round).sort((a, b) => b[0] - a[0])[0],
};
const python = process.env.GEMFALL_PYTHON;
const peer = python && Number(execFileSync(python, ["benches/levels_peer.py"]));
console.log(peer ? `tile-match-gym: ${peer.toFixed(0)} moves a second` : "Set GEMFALL_PYTHON to time tile-match-gym.");
for (const [name, [rate, score]] of Object.entries(runs)) {
  assert.equal(score, runs.Native[1]);
  console.log(`${name}: ${rate.toFixed(0)} moves a second${peer ? `, ${(rate / peer).toFixed(0)}×` : ""}`);
}

const browser = await chromium.launch(launchOptions);
const times = [];
for (const name of Object.keys(JSON.parse(readFileSync("www/modes/levels/course.json", "utf8")))) {
  const page = await browser.newPage();
  await page.goto(`${new URL("../dist/gemfall.html", import.meta.url)}#level=${name}`, { waitUntil: "commit" });
  const whenThere = async (selector) =>
    (await page.waitForFunction((one) => document.querySelector(one) && performance.now(), selector)).jsonValue();
  await whenThere("#board");
  const asked = await page.locator("summary", { hasText: "Design a level" }).evaluate((title) => {
    title.click();
    return performance.now();
  });
  times.push((await whenThere(".difficulty .bar")) - asked);
  await page.close();
}
await browser.close();
console.log(
  `From opening the designer to its first estimate: ${[Math.min, Math.max].map((end) => end(...times).toFixed(0)).join(" to ")} ms`,
);
