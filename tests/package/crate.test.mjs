// The packed crate, installed outside the checkout, and its example.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

const run = (program, words, options) => execFileSync(program, words, { encoding: "utf8", ...options }).trim();

test("the crate and the npm package have one version", () => {
  const [, version] = readFileSync("Cargo.toml", "utf8").match(/^version = "(.*)"/m);
  assert.equal(JSON.parse(readFileSync("package.json", "utf8")).version, version);
});

test("the packed crate installs its command with its default features", (context) => {
  const home = mkdtempSync(join(tmpdir(), "gemfall-"));
  context.after(() => rmSync(home, { recursive: true }));
  const name = `gemfall-${run("cargo", ["pkgid"]).match(/[^#@]*$/)}`;
  run("cargo", ["package", "--quiet", "--allow-dirty", "--no-verify"]);
  // With `m` the files are new, or Cargo would take an earlier run's build for theirs.
  run("tar", ["xmf", resolve(`target/package/${name}.crate`)], { cwd: home });

  // Unoptimised and in our own target folder, it shares the dependencies that the tests compiled.
  const env = { ...process.env, CARGO_TARGET_DIR: resolve("target"), CARGO_INSTALL_ROOT: home };
  const profile = ["--profile", "checks", "--config", resolve(".cargo/config.toml")];
  const unoptimised = [...profile, "--config", "profile.checks.package.gemfall.opt-level=0"];
  run("cargo", ["install", "--quiet", "--locked", "--path", name, ...unoptimised], { cwd: home, env });
  assert.equal(run(join(home, "bin/gemfall"), ["show", "--json", "-"], { input: "rgb" }), '{"rows":["RGB"]}');
});

test("the swap example plays", () => {
  const printed = run("cargo", ["run", "--quiet", "--profile", "checks", "--all-features", "--example", "swap"], {
    input: "0 0 9 9\n",
  });
  assert.match(printed, /off the board/);
});
