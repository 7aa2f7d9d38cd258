// Random legal play on 9×9 with and without the mechanics; the strong player against the quick one; and how soon the
// page first estimates a level's difficulty.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import init, { Level } from "gemfall";
import { launchOptions } from "../tests/browser/launch.mjs";

const MOVES = 10_000;
await init();
const course = JSON.parse(readFileSync("www/modes/levels/course.json", "utf8"));
const levels = {
  plain: Level.parse({ layout: Array(9).fill("?????????"), colors: "RGBYPO" }),
  "with everything": Level.parse(readFileSync("benches/everything.json")),
};

function round(level) {
  const start = performance.now();
  let [game, score] = [level.start(1), 0];
  for (let move = 0, chance = 1, seed = 1; move < MOVES; move++) {
    let moves = game.moves();
    if (moves.length === 0) {
      game.free();
      game = level.start(++seed);
      moves = game.moves();
    }
    chance = (chance * 48_271) % 2_147_483_647;
    const [a, b] = moves[chance % moves.length];
    score += game.swap(a, b).score;
  }
  game.free();
  return [(1000 * MOVES) / (performance.now() - start), score];
}

const native = execSync("cargo bench --quiet --locked --no-default-features --bench levels", { encoding: "utf8" });
const python = process.env.GEMFALL_PYTHON;
const peer = python && Number(execFileSync(python, ["benches/levels_peer.py"]));
console.log(peer ? `tile-match-gym: ${peer.toFixed(0)} moves a second` : "Set GEMFALL_PYTHON to time tile-match-gym.");
for (const [at, [kind, level]] of Object.entries(levels).entries()) {
  const runs = {
    Native: native.split("\n")[at].split(" ").map(Number),
    "Wasm, from Node": Array.from({ length: 40 }, () => round(level)).sort((a, b) => b[0] - a[0])[0],
  };
  for (const [name, [rate, score]] of Object.entries(runs)) {
    assert.equal(score, runs.Native[1]);
    console.log(
      `${name}, ${kind}: ${rate.toFixed(0)} moves a second${peer && at === 0 ? `, ${(rate / peer).toFixed(0)}×` : ""}`,
    );
  }
}

// The five hardest of the first twelve. The strong player was tuned on other seeds.
for (const rule of ["star", "cross", "both"]) {
  const times = { quick: 0, strong: 0 };
  const rates = ["ice", "crates", "shelter", "rare", "vault"].map((name) => {
    const level = Level.parse({ ...course[name].level, rule, ...course[name][rule] });
    const [quick, strong] = Object.keys(times).map((player) => {
      const start = performance.now();
      const { winRate } = level.difficulty({ games: 200, seed: 1, player });
      times[player] += performance.now() - start;
      return 100 * winRate.value;
    });
    return { name, quick, strong };
  });
  const gain = rates.reduce((sum, { quick, strong }) => sum + strong - quick, 0) / rates.length;
  const each = rates.map(({ name, quick, strong }) => `${name} ${quick.toFixed(0)} to ${strong.toFixed(0)}`).join(", ");
  console.log(
    `Under ${rule}: ${each}; +${gain.toFixed(1)} points in ${(times.strong / times.quick).toFixed(0)}× the time, ${(times.strong / 1000).toFixed(0)} ms a game`,
  );
}

const browser = await chromium.launch(launchOptions);
const times = [];
for (const name of Object.keys(course)) {
  const page = await browser.newPage();
  await page.goto(`${new URL("../dist/gemfall.html", import.meta.url)}#level=${name}`, { waitUntil: "commit" });
  const whenThere = async (selector) =>
    (await page.waitForFunction((one) => document.querySelector(one) && performance.now(), selector)).jsonValue();
  await whenThere("#board");
  const asked = await page.getByRole("button", { name: "Design a level" }).evaluate((button) => {
    button.click();
    return performance.now();
  });
  times.push((await whenThere(".difficulty .bar")) - asked);
  await page.close();
}
await browser.close();
console.log(
  `From opening the designer to its first estimate: ${[Math.min, Math.max].map((end) => end(...times).toFixed(0)).join(" to ")} ms`,
);
