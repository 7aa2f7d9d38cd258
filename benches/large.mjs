// Time and peak memory as boards and batches grow. Each row is a process of its own.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import init, { Board, resolveMany } from "gemfall";
import { randomCells, textOf } from "./baselines.mjs";

/** One colour wound around another, so that a group is as long and thin as can be. */
function spiral(side) {
  return new Uint8Array(side * side).map((_, at) => {
    const [row, col] = [Math.floor(at / side), at % side];
    const ring = Math.min(row, col, side - 1 - row, side - 1 - col);
    return 1 + ((ring + Number(row === ring + 1 && col === ring)) % 2);
  });
}

function text(side, kind) {
  const cells = kind === "spiral" ? spiral(side) : randomCells(side * side, Number(kind));
  return textOf(cells, side);
}

const JOBS = {
  resolve(side, kind, rule) {
    const board = Board.parse(text(Number(side), kind));
    return () => board.resolve(rule);
  },
  many(count, width, height) {
    const cells = randomCells(count * width * height, 4);
    return () => resolveMany(cells, Number(width), Number(height), "cross");
  },
};

const [job, ...settings] = process.argv.slice(2);
if (job) {
  await init();
  const run = JOBS[job](...settings);
  const start = performance.now();
  run();
  console.log(`${(performance.now() - start).toFixed(0)} ms, ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`);
} else {
  const inNode = (...words) => execFileSync(process.execPath, [process.argv[1], ...words], { encoding: "utf8" }).trim();
  for (const row of [
    [80, 6, "star"],
    [1024, 6, "star"],
    [1024, 8, "cross"],
    [1024, 1, "both"],
    [1024, "spiral", "cross"],
  ]) {
    const [side, kind, rule] = row;
    const verb = ["target/release/gemfall", "resolve", "--json", "--rule", rule, "-"];
    const options = { input: text(side, kind), stdio: ["pipe", "ignore", "pipe"], encoding: "utf8" };
    const native =
      existsSync("/usr/bin/time") && spawnSync("/usr/bin/time", ["-f", "%e s, %M KB", ...verb], options).stderr;
    const command = native ? native.trim().split("\n").at(-1) : "needs GNU time";
    console.log(
      `resolve ${side}×${side}, colours: ${kind}, ${rule}. Node: ${inNode("resolve", ...row)}. Command: ${command}`,
    );
  }
  for (const row of [
    [65_536, 6, 12],
    [655_360, 6, 12],
    [100, 60, 120],
  ]) {
    console.log(`resolveMany, ${row[0]} boards of ${row[1]}×${row[2]}. Node: ${inNode("many", ...row)}`);
  }
}
