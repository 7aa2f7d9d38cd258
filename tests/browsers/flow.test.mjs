// One short visit in the engines that tests/browser does not run in. `cargo xtask test browsers` finds them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import init, { Game } from "gemfall";
import { firefox } from "./firefox.mjs";
import { Crash, eventually, Programs } from "./programs.mjs";
import { webkit } from "./webkit.mjs";

await init();

const POSITION = { board: "RGBYY/GRBYY/BPRGP/PPGPO", colors: 6, seed: 7 };

// These run in the page.
const board = () => document.querySelector("canvas#board");
const radio = (name) =>
  [...document.querySelectorAll("input[type=radio]")].find((one) => one.labels[0]?.textContent.trim().startsWith(name));

class Visitor {
  constructor(browser) {
    this.browser = browser;
  }

  /** Clicks a share of the way across and down the element that `code` gives. */
  async click(code, across = 0.5, down = 0.5) {
    const measure = (element) => {
      element.scrollIntoView({ block: "nearest", behavior: "instant" });
      return element.getBoundingClientRect().toJSON();
    };
    const { left, top, width, height } = await this.browser.evaluate(`(${measure})(${code})`);
    const move = { type: "pointerMove", x: Math.round(left + across * width), y: Math.round(top + down * height) };
    await this.point(move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 });
  }

  point(...actions) {
    return this.browser.act([{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }]);
  }

  async address() {
    return Object.fromEntries(new URLSearchParams(await this.browser.evaluate("location.hash.slice(1)")));
  }

  status() {
    return this.browser.evaluate('document.querySelector("[role=status]").textContent');
  }

  picture() {
    return this.browser.evaluate(`(${board})().toDataURL()`);
  }

  /** The picture once it has stopped changing, with the pointer off the board. */
  async stillPicture() {
    await this.point({ type: "pointerMove", x: 1, y: 1 });
    return eventually(async () => {
      const pictures = new Set();
      for (let look = 0; look < 4; look++) pictures.add(await sleep(300).then(() => this.picture()));
      assert.equal(pictures.size, 1, "the picture keeps changing");
      return [...pictures][0];
    });
  }
}

async function visit(browser, site) {
  const visitor = new Visitor(browser);
  const pairs = Object.entries({ ...POSITION, rule: "star", lang: "en" }).map((pair) => pair.join("="));
  await browser.open(`${site}#${pairs.join("&")}`);
  await eventually(async () => assert.match(await visitor.status(), /\b3\b/));
  const star = await visitor.stillPicture();

  await visitor.click(`(${radio})("Cross").labels[0]`);
  await eventually(async () => assert.match(await visitor.status(), /\b4\b/));
  const cross = await visitor.stillPicture();
  assert.ok(cross !== star, "the rule did not change the picture");

  const game = new Game({ ...POSITION, rule: "cross" });
  const { width, height } = game.board;
  const [move] = game.moves();
  for (const [row, col] of move) await visitor.click(`(${board})()`, (col + 0.5) / width, (row + 0.5) / height);
  game.swap(...move);
  const expectPosition = async () => {
    const { board, rule } = await visitor.address();
    assert.deepEqual([board, rule], [game.rows().join("/"), "cross"]);
  };
  await eventually(expectPosition);
  const swapped = await visitor.stillPicture();
  assert.ok(swapped !== cross, "the swap did not change the picture");

  await browser.evaluate("(window.isOldPage = true)");
  await browser.reload();
  await eventually(async () => {
    assert.equal(await browser.evaluate('"isOldPage" in window'), false);
    assert.ok((await visitor.picture()) === swapped, "the reload changed the picture");
  });
  assert.equal(await browser.evaluate(`(${radio})("Cross").checked`), true);
  await expectPosition();

  await browser.open(`${site}two-rules.html`);
  const embedded = 'document.querySelector("#neither")';
  await eventually(() => visitor.click(`${embedded}.shadowRoot.querySelector(".actions > :nth-last-child(2)")`));
  await eventually(async () => assert.equal(await browser.evaluate(`${embedded}.rows.join("/")`), "...../GGB../BPBGP"));
}

for (const [name, launch, setting] of [
  ["Firefox", firefox, "FIREFOX"],
  ["WebKit", webkit, "WEBKIT_DRIVER"],
]) {
  const path = process.env[setting];
  const options = { skip: !path && `${setting} is not set`, timeout: 240_000 };
  test(
    `${name} loads the page, switches the rule, swaps, reloads, and plays an embedded board`,
    options,
    async (context) => {
      const programs = new Programs();
      context.after(() => programs.end());
      const serve = ["dist/serve.js", "--no-open", "--port=0"];
      const site = await programs.start(process.execPath, serve, { ready: /(http:\S+)\s/ });
      const attempt = async () => visit(await launch(programs, path), site);
      await attempt().catch((error) => {
        // WebKitGTK 2.50 has a rare segfault in JavaScriptCore. A failed check, or a second crash, still fails.
        if (!(error instanceof Crash)) throw error;
        context.diagnostic(`${error.message} Trying once more.`);
        return attempt();
      });
    },
  );
}
