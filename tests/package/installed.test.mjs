// The packed crate and npm package, installed outside the checkout and used as their users would.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { chromium, expect } from "@playwright/test";
import init, { Game } from "gemfall";
import { build, createServer, preview } from "vite";
import { launchOptions } from "../browser/launch.mjs";

const home = mkdtempSync(join(tmpdir(), "gemfall-"));
const run = (program, words, options) =>
  execFileSync(program, words, { cwd: home, encoding: "utf8", ...options }).trim();
const here = { cwd: "." };
let browser;

before(async () => {
  await init();
  const [{ filename }] = JSON.parse(
    run("npm", ["pack", "--json", "--ignore-scripts", "--pack-destination", home], here),
  );
  writeFileSync(join(home, "package.json"), '{ "type": "module" }');
  run("npm", ["install", "--offline", `./${filename}`]);
  cpSync("examples", home, { recursive: true });
  browser = await chromium.launch(launchOptions);
});

after(async () => {
  await browser?.close();
  rmSync(home, { recursive: true });
});

/** A page on which the files of the project are served as they are, with no bundler. */
async function barePage(file) {
  const page = await browser.newPage();
  await page.route("http://127.0.0.1/**", (route) =>
    route.fulfill({ path: join(home, new URL(route.request().url()).pathname) }),
  );
  await page.goto(`http://127.0.0.1/${file}`);
  return page;
}

/** Plays the first move of `examples/painter.html`, and holds the picture to the board that must follow. */
async function playPainterExample(page) {
  const game = new Game({ rule: "star", seed: 7 });
  const canvas = page.locator("canvas");
  const shows = async (text) => {
    const { default: start, Board } = await import("./node_modules/gemfall/dist/gemfall.js");
    const wanted = Object.assign(document.createElement("canvas"), { width: 480, height: 480 });
    await start();
    Board.parse(text).draw(wanted);
    return wanted.toDataURL();
  };
  const reference = await barePage("steps.html");
  const expectBoard = async () => {
    const wanted = await reference.evaluate(shows, game.rows().join("/"));
    await expect
      .poll(async () => wanted === (await canvas.evaluate((one) => one.toDataURL())), { timeout: 30_000 })
      .toBe(true);
  };
  await expectBoard();
  const move = game.moves()[0];
  for (const [row, col] of move) await canvas.click({ position: { x: col * 60 + 30, y: row * 60 + 30 } });
  game.swap(...move);
  await expectBoard();
}

test("the docs' JavaScript runs in Node, prints what it says, and type-checks", () => {
  const pages = ["README.md", "docs/javascript.md"].map((page) => readFileSync(page, "utf8")).join("");
  const blocks = [...pages.matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);
  assert.ok(blocks.length > 3);
  const files = blocks.map((code, index) => {
    const file = `doc-${index}.js`;
    writeFileSync(join(home, file), code);
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((match) => match[1]);
    assert.deepEqual(run(process.execPath, [file]).split("\n"), promised);
    return file;
  });
  const strict = ["--noEmit", "--strict", "--checkJs", "--allowJs", "--module", "nodenext", "--target", "es2022"];
  run(resolve("node_modules/.bin/tsc"), [...strict, ...files], { stdio: ["ignore", "pipe", "inherit"] });
});

test("the painter example plays in a bare page, and the docs show its code", async () => {
  await playPainterExample(await barePage("painter.html"));
  const script = readFileSync("examples/painter.html", "utf8").match(/<canvas.*<\/script>/s)[0];
  assert.ok(readFileSync("docs/javascript.md", "utf8").includes(script.replace(/^ {2}/gm, "")));
});

test("the steps example draws the board that the engine has", async () => {
  const page = await barePage("steps.html");
  const game = new Game({ rule: "line", seed: 7 });
  await expect(page.locator("span")).toHaveCount(64);
  await page.click("button");
  await expect(page.locator("button")).toBeEnabled({ timeout: 30_000 });
  game.swap(...game.moves()[0]);
  const drawn = await page.locator("span").evaluateAll((tiles) => {
    const place = ({ style }) => Number.parseInt(style.top, 10) * 8 + Number.parseInt(style.left, 10);
    return tiles
      .sort((a, b) => place(a) - place(b))
      .map((tile) => "RGBYPO"[[..."🍎🥝🫐🍋🍇🍊"].indexOf(tile.textContent)]);
  });
  assert.equal(drawn.join(""), game.rows().join(""));
});

test("it works under Vite, in development and built", async () => {
  const page = readFileSync("examples/painter.html", "utf8").replace(
    "./node_modules/gemfall/dist/gemfall.js",
    "gemfall",
  );
  writeFileSync(join(home, "index.html"), page);
  const loopback = { host: "127.0.0.1", port: 0 };
  const config = { root: home, logLevel: "error", server: loopback, preview: loopback };
  await build(config);
  for (const server of [await (await createServer(config)).listen(), await preview(config)]) {
    const tab = await browser.newPage();
    await tab.goto(server.resolvedUrls.local[0]);
    await playPainterExample(tab).finally(() => server.close());
  }
});

test("its command serves the page, and the single file ships", async (context) => {
  const server = spawn(join(home, "node_modules/.bin/gemfall"), ["--no-open", "--port=0"]);
  context.after(() => server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
  for (const url of [address, `file://${home}/node_modules/gemfall/dist/gemfall.html`]) {
    const page = await browser.newPage();
    await page.goto(url);
    await expect(page.getByRole("status")).toContainText("cells highlighted");
  }
});

test("the packed crate installs its command with no flags", () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  run("cargo", ["package", "--quiet", "--allow-dirty", "--no-verify"], here);
  run("tar", ["xf", resolve(`target/package/gemfall-${version}.crate`)]);
  const env = { ...process.env, CARGO_TARGET_DIR: resolve("target/installed"), CARGO_INSTALL_ROOT: home };
  run("cargo", ["install", "--quiet", "--path", `gemfall-${version}`], { env });
  assert.equal(run(join(home, "bin/gemfall"), ["show", "--json", "-"], { input: "rgb" }), '{"rows":["RGB"]}');
  assert.match(run("cargo", ["run", "--quiet", "--example", "swap"], { ...here, input: "0 0 9 9\n" }), /off the board/);
});
