// The solver on one thread, natively and in wasm, and the generator in Chromium.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import init, { Puzzle } from "gemfall";
import { launchOptions } from "../tests/browser/launch.mjs";

await init();
const { GEMFALL_PUZZLES: file, GEMFALL_PNSOLVE: pnsolve } = process.env;
/** Ours, unless a file of links is given. */
const OWN = [
  "#board=P.R.B./BPB.R./BPBRB./PBPRB.&pairs=GG,RG,RR,BP,BB,GB&goal=chain,6",
  "#board=.R..../.P..../.RP.../PRGR../PGPG../GGPG.G/PRGPPR/PRPGGP&pairs=RP,GP,PG,RG,PP&goal=clear,all",
].map((link) => Puzzle.parse(link).write("ips"));
const links = file ? readFileSync(file, "utf8").trim().split(/\s+/) : OWN;

function timed(work) {
  const start = performance.now();
  return [work(), (performance.now() - start) / 1000];
}

const native = execSync("cargo bench --quiet --locked --no-default-features --bench puzzles", {
  input: links.join("\n"),
  encoding: "utf8",
});
const rows = native
  .trim()
  .split("\n")
  .map((line, at) => {
    const [[seconds, solutions], puzzle] = [line.split(" ").map(Number), Puzzle.parse(links[at])];
    const [found, wasm] = [0, 1, 2].map(() => timed(() => puzzle.solve())).sort((a, b) => a[1] - b[1])[0];
    assert.equal(found.solutions.length, solutions);
    const pairs = puzzle.toJSON().pairs.length;
    // It has no flag for one thread, and over more pairs it takes minutes.
    const peer =
      pnsolve && pairs <= 5 && timed(() => execFileSync("taskset", ["-c", "0", pnsolve, "-url", links[at]]))[1];
    const rounded = (time) => Number(time.toFixed(3));
    return { pairs, solutions, native: rounded(seconds), wasm: rounded(wasm), ...(peer && { pnsolve: rounded(peer) }) };
  });
const total = (key) => rows.reduce((sum, row) => sum + (row[key] ?? 0), 0).toFixed(2);
console.table(rows);
console.log(`Seconds in all: native ${total("native")}, wasm ${total("wasm")}, pnsolve ${total("pnsolve")}`);

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
const times = await page.evaluate(
  async (source) => {
    const { default: start, Puzzle: Maker } = await import(
      URL.createObjectURL(new Blob([source], { type: "text/javascript" }))
    );
    await start();
    const kinds = ["chain,3", "chain,5", "clear,all", "colorsAtOnce,2"].flatMap((goal) => [
      { goal },
      { goal, swaps: true },
    ]);
    return [...kinds, { goal: "chain,8" }, { goal: "chain,3", swaps: true, contrast: true }].map((options) => {
      const taken = Array.from({ length: 30 }, (_, seed) => {
        const begun = performance.now();
        try {
          Maker.generate({ ...options, moves: 3, seed });
          return Math.round(performance.now() - begun);
        } catch {
          return Number.POSITIVE_INFINITY;
        }
      }).sort((a, b) => a - b);
      return { ...options, "median ms": taken[15], "worst ms": taken[29] };
    });
  },
  readFileSync("dist/gemfall.js", "utf8"),
);
await browser.close();
console.table(times);
