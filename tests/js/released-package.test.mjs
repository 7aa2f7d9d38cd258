// What the released npm package holds beside its code: the types, the files and the command.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

const require = createRequire(import.meta.url);
const bin = require("gemfall/package.json").bin.gemfall;
const node = (...words) => spawnSync(process.execPath, words, { encoding: "utf8" });

test("a strict TypeScript program written for it still compiles", () => {
  const { status, stdout, stderr } = node("node_modules/typescript/bin/tsc", "--project", "tests/released");
  assert.equal(status, 0, stdout + stderr);
});

test("the page and the bare module stay where they were", async () => {
  assert.match(readFileSync(require.resolve("gemfall/gemfall.html"), "utf8"), /^<!doctype html>/i);
  // A page with no bundler imports it by its path.
  assert.equal(await import("../../dist/gemfall.js"), await import("gemfall"));
});

test("gemfall/slim is the same package, and takes its wasm as bytes, a module or a response", async () => {
  const names = ["Board", "FallingGame", "Game", "Level", "Puzzle", "Statistics", "default", "resolveMany"];
  for (const entry of ["gemfall", "gemfall/slim"]) {
    const exported = await import(entry);
    for (const name of names) assert.equal(typeof exported[name], "function", `${entry}: ${name}`);
  }
  const bytes = readFileSync(require.resolve("gemfall/gemfall.wasm"));
  const response = new Response(bytes, { headers: { "content-type": "application/wasm" } });
  for (const [copy, source] of [bytes, new WebAssembly.Module(bytes), response].entries()) {
    // The query gives a module of its own, which has not been started.
    const { default: init, Board } = await import(`../../dist/slim.js?${copy}`);
    assert.throws(() => Board.parse("rgb"), { name: "GemfallError", code: "notReady" });
    await init(source);
    assert.deepEqual(Board.parse("rgb").rows(), ["RGB"]);
  }
});

test("gemfall/element is the classic script, and can be imported with no DOM", async () => {
  assert.equal(require.resolve("gemfall/element"), require.resolve("../../dist/gemfall-board.js"));
  await assert.doesNotReject(import("gemfall/element"));
});

test("the command serves the page with --port and --no-open", async (context) => {
  const server = spawn(process.execPath, [bin, "--port", "0", "--no-open"]);
  context.after(() => server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);
  assert.match(await (await fetch(address)).text(), /^<!doctype html>/i);
});

test("the command has help, and exits with 2 on bad usage", () => {
  for (const flag of ["--help", "-h"]) {
    const { status, stdout } = node(bin, flag);
    assert.deepEqual([status, stdout.includes("--port")], [0, true], flag);
  }
  for (const flag of ["--port=65536", "--port=x", "--no-such-flag"]) {
    const { status, stdout, stderr } = node(bin, "--no-open", flag);
    assert.deepEqual([status, stdout, stderr === ""], [2, "", false], flag);
  }
});
