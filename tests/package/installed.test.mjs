// The packed npm package, installed outside the checkout and used as its users would.
import assert from "node:assert/strict";
import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, expect } from "@playwright/test";
import init, { Game, Level } from "gemfall";
import { JSDOM } from "jsdom";
import { build, createServer, preview } from "vite";
import { launchOptions } from "../browser/launch.mjs";

const home = mkdtempSync(join(tmpdir(), "gemfall-"));
const run = (program, words, options) =>
  execFileSync(program, words, { cwd: home, encoding: "utf8", ...options }).trim();
const here = { cwd: "." };
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
/** Through a shell, because on Windows `npm` is a batch file. */
const npm = (words, options) => execSync(`npm ${words}`, { cwd: home, encoding: "utf8", ...options });
const typeCheck = (...words) =>
  run(
    process.execPath,
    [resolve("node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--target", "es2022", ...words],
    {
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
let browser;

before(async () => {
  await init();
  npm(`pack --silent --ignore-scripts --pack-destination "${home}"`, here);
  writeFileSync(join(home, "package.json"), '{ "type": "module" }');
  npm(`install --offline ./gemfall-${version}.tgz`);
  for (const name of ["react", "react-dom", "scheduler", "@types/react", "csstype", "@types/node", "undici-types"]) {
    cpSync(`node_modules/${name}`, join(home, "node_modules", name), { recursive: true });
  }
  cpSync("examples", home, { recursive: true });
  cpSync("examples/orchard", home, { recursive: true });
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
  const pages = ["README.md", "docs/javascript.md", "docs/levels.md", "docs/puzzles.md", "docs/versus.md"]
    .map((page) => readFileSync(page, "utf8"))
    .join("");
  const blocks = [...pages.matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);
  assert.ok(blocks.length > 3);
  const files = blocks.map((code, index) => {
    const file = `doc-${index}.js`;
    writeFileSync(join(home, file), code);
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((match) => match[1]);
    assert.deepEqual(run(process.execPath, [file]).split("\n"), promised);
    return file;
  });
  typeCheck("--checkJs", "--allowJs", "--module", "nodenext", "--types", "node", ...files);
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

const drawnIn = (page) =>
  page
    .locator("#field > :not(button, [hidden])")
    .evaluateAll((nodes) => nodes.map((node) => node.style.translate + node.className + node.innerHTML).sort());

test("the orchard is played to a win, reloaded, and its score checked in Node", async () => {
  const page = await barePage("orchard.html");
  const game = Level.parse(readFileSync("examples/orchard/level.json")).start(1);
  await expect(page.locator("#status")).toContainText(`${game.state.movesLeft} moves left`);
  await page.evaluate((save) => localStorage.setItem("orchard", save), game.save());
  await page.reload();
  const click = async (...cells) => {
    for (const cell of cells) await page.getByLabel(String(cell), { exact: true }).click();
    await expect(page.locator("#check")).toContainText(game.save(), { timeout: 30_000 });
  };
  await page.click("#spade");
  game.hit([[6, 0]]);
  await click([6, 0]);
  for (let hint = game.hint(); hint; hint = game.hint()) {
    game.swap(...hint);
    await click(...hint);
  }
  const acted = await drawnIn(page);
  await page.reload();
  await expect(page.locator("#status")).toHaveText(
    `You win ${"★".repeat(game.state.stars)}: ${game.state.score} points`,
  );
  assert.deepEqual(acted, await drawnIn(page));
  const check = (score) => run(process.execPath, ["check-score.js", game.save(), score], { stdio: "pipe" });
  assert.match(check(game.state.score), /^Accepted.*won, with the spade/);
  assert.throws(() => check(game.state.score + 10), /Refused: The score is/);
});

test("the orchard opens any level, and acts out its turns", async () => {
  const page = await barePage("orchard.html");
  const { level, star } = JSON.parse(readFileSync("www/modes/levels/course.json", "utf8")).cellar;
  const sources = [{ gives: "fuse", moves: 9 }];
  const text = JSON.stringify({ ...level, ...star, sources, name: "<b>Mine</b>" });
  await expect(page.locator("#status")).not.toBeEmpty();
  await page.setInputFiles("#file", { name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await expect(page.locator("h1")).toHaveText("<b>Mine</b>");
  const game = Level.parse(text).start(1);
  await page.evaluate((save) => localStorage.setItem("orchard", save), game.save());
  await page.reload();
  for (let move = 0; move < 4; move++) {
    const swap = game.moves().at(-1);
    game.swap(...swap);
    const [from, to] = swap.map((cell) => page.getByLabel(String(cell), { exact: true }));
    await from.dragTo(to);
    await expect(page.locator("#check")).toContainText(game.save(), { timeout: 30_000 });
  }
  const acted = await drawnIn(page);
  await page.reload();
  await expect(page.locator("#check")).toContainText(game.save());
  assert.deepEqual(acted, await drawnIn(page));
});

/** Visits a page of this markup under Vite, in development and built. */
async function underVite(markup, visit) {
  writeFileSync(join(home, "index.html"), markup);
  const loopback = { host: "127.0.0.1", port: 0 };
  const config = { root: home, logLevel: "error", server: loopback, preview: loopback };
  await build(config);
  for (const start of [async () => (await createServer(config)).listen(), () => preview(config)]) {
    const [server, tab] = [await start(), await browser.newPage()];
    await tab.goto(server.resolvedUrls.local[0]);
    await visit(tab).finally(() => server.close());
  }
}

for (const [entry, wasmFiles] of [
  ["gemfall", 0],
  ["gemfall/slim", 1],
]) {
  test(`${entry} works under Vite, in development and built`, async () => {
    const page = readFileSync("examples/painter.html", "utf8").replace("./node_modules/gemfall/dist/gemfall.js", entry);
    await underVite(page, playPainterExample);
    assert.equal(readdirSync(join(home, "dist/assets")).filter((file) => file.endsWith(".wasm")).length, wasmFiles);
  });
}

test("the docs' React component type-checks, and plays under Vite", async () => {
  writeFileSync(join(home, "lesson.tsx"), readFileSync("docs/embedding.md", "utf8").match(/```tsx\n(.*?)```/s)[1]);
  typeCheck("--jsx", "react-jsx", "--module", "preserve", "lesson.tsx");
  const script = `import { createElement, StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import { Lesson } from "./lesson.tsx";
    createRoot(document.querySelector("main")).render(createElement(StrictMode, {}, createElement(Lesson)));`;
  await underVite(`<main></main><script type="module">${script}</script>`, async (page) => {
    await page.getByRole("button", { name: "Resolve" }).click();
    await expect(page.locator("output")).toHaveText(".../GBY");
  });
});

test("a canvas from another frame is drawn on", async () => {
  const page = await barePage("steps.html");
  const [own, foreign] = await page.evaluate(async () => {
    const { default: start, Board } = await import("./node_modules/gemfall/dist/gemfall.js");
    await start();
    const frame = document.body.appendChild(document.createElement("iframe"));
    return [document, frame.contentDocument].map((owner) => {
      const canvas = owner.createElement("canvas");
      Board.parse("RGB").draw(canvas);
      return canvas.toDataURL();
    });
  });
  assert.equal(foreign, own);
});

test("the element can be imported where there is no DOM", () => {
  assert.equal(run(process.execPath, ["--input-type=module", "-e", 'import "gemfall/element"; console.log(1)']), "1");
});

test("the element can be imported under jsdom, as in Jest, and leaves its tag as it is", () => {
  const { window } = new JSDOM("<gemfall-board board='RB/GR'>A board</gemfall-board>", { runScripts: "outside-only" });
  window.eval(readFileSync(join(home, "node_modules/gemfall/dist/gemfall-board.js"), "utf8"));
  assert.equal(window.document.querySelector("gemfall-board:not(:defined)").textContent, "A board");
});

test("`using` frees a board in a browser that has no Symbol.dispose", async () => {
  const page = await barePage("steps.html");
  await page.addInitScript(() => {
    const { for: shared, iterator } = Symbol;
    window.Symbol = Object.assign(() => {}, { for: shared, iterator });
  });
  await page.reload();
  const isFreed = await page.evaluate(async () => {
    const { default: start, Board } = await import("./node_modules/gemfall/dist/gemfall.js");
    await start();
    const board = Board.parse("RGB");
    // What TypeScript makes of `using`.
    board[Symbol.dispose]();
    return (async () => board.rows())().then(
      () => false,
      () => true,
    );
  });
  assert.equal(isFreed, true);
});

test("its command serves the page, and the single file ships", async (context) => {
  assert.match(npm("exec --no -- gemfall --help"), /--port/);
  const server = spawn(process.execPath, [join(home, "node_modules/gemfall/dist/serve.js"), "--no-open", "--port=0"]);
  context.after(() => server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
  for (const url of [address, pathToFileURL(join(home, "node_modules/gemfall/dist/gemfall.html")).href]) {
    const page = await browser.newPage();
    await page.goto(url);
    await expect(page.getByRole("status")).toContainText("cells highlighted");
  }
});
