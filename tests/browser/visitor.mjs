// A visitor's hands and eyes, and the engine in Node to check the page against.
import { readdirSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import init from "gemfall";

await init();

export { expect };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export const LANGUAGES = readdirSync("www/i18n").filter((name) => !name.endsWith(".ts"));

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export const STRICT_POLICY = {
  "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
};

/** Counts the frames that a page asks for. Gives the call that reads the count. */
export async function countFrames(page) {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (callback) => ++window.frameCount && request(callback);
  });
  return () => page.evaluate(() => window.frameCount);
}

export class Visitor {
  constructor(page) {
    this.page = page;
    this.board = page.locator("canvas#board");
    this.status = page.getByRole("status");
    this.spoken = page.locator(".status + [aria-live]");
    this.score = page.locator(".score b");
  }

  async open(hash = "", address = process.env.GEMFALL_URL) {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(`${address}#${hash}`);
    await expect(this.status).not.toBeEmpty();
    await expect(this.page.locator(".loading")).toHaveCount(0);
  }

  /** Opens a link in the page that is loaded, which is far quicker than loading another. */
  async follow(hash) {
    await this.page.evaluate((pairs) => location.assign(`#${pairs}`), hash);
    await expect.poll(() => this.page.evaluate(() => history.state && !document.querySelector(".loading"))).toBe(true);
  }

  async unfold(title) {
    await this.page.locator("summary", { hasText: title }).click();
    await expect(this.page.locator(".loading")).toHaveCount(0);
  }

  /** The board takes its new size only in the frames that follow. */
  async resize(viewport) {
    await this.page.setViewportSize(viewport);
    await this.page.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, viewport);
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async rest() {
    await expect(this.board).toHaveAttribute("aria-busy", "false", { timeout: 30_000 });
  }

  /** The address, once the board is at rest. */
  async address() {
    await this.rest();
    const hash = await this.page.evaluate(() => location.hash.slice(1));
    return Object.fromEntries(new URLSearchParams(hash.replaceAll("+", "%2B")));
  }

  async text() {
    return (await this.address()).board;
  }

  /** A point in a cell; `inside` is how far across and down it. */
  async point([row, col], inside = 0.5) {
    await this.board.scrollIntoViewIfNeeded();
    const box = await this.board.boundingBox();
    const [width, height] = (await this.page.locator("#board + svg").getAttribute("viewBox")).split(" ").slice(2);
    return [box.x + ((col + inside) * box.width) / width, box.y + ((row + inside) * box.height) / height];
  }

  async click(...cells) {
    for (const cell of cells) await this.page.mouse.click(...(await this.point(cell)));
  }

  async clickHinted() {
    const cellsOf = (marks) => marks.map((mark) => mark.dataset.cell.split(",").map(Number));
    await this.click(...(await this.page.locator(".hint").evaluateAll(cellsOf)));
  }

  async tap(...cells) {
    for (const cell of cells) await this.page.touchscreen.tap(...(await this.point(cell)));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.point(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.point(to)));
    await this.page.mouse.up();
  }

  /** A finger drawn through points, each `[x, y]`. */
  swipe(...points) {
    return this.touch(points);
  }

  async touch([first, ...rest], timestamp) {
    const send = await this.fingers();
    await send("touchStart", [first], timestamp);
    for (const point of rest) await send("touchMove", [point], timestamp);
    await send("touchEnd", [], timestamp);
  }

  /** A swipe that takes no time, however busy the machine is. */
  flick(from, to) {
    return this.touch([from, to], Date.now() / 1000);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  rule(name) {
    return this.page.getByRole("radio", { name });
  }

  async type(label, value) {
    await this.page.getByLabel(label, { exact: true }).fill(String(value));
    await this.page.keyboard.press("Enter");
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Opens a game with the clock stopped, so that only `runFor` makes ticks. */
  async openStopped(hash) {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
    await this.open(hash);
  }

  /** Opens the game's position in the comparison, and holds it to a game that was given the same inputs. */
  async expectWell(game) {
    const well = game.board;
    for (const { row, col, color } of game.ghost().gems) well.set(row, col, color);
    await this.button("Explain").click();
    await expect(this.rule("Explain")).toBeChecked();
    expect(await this.text()).toBe(well.rows().join("/"));
  }

  /** Fingers, each `[x, y]` under its own id. `touchEnd` lifts those that it names. */
  async fingers() {
    const session = await this.page.context().newCDPSession(this.page);
    return (type, points, timestamp) => {
      const touchPoints = Object.entries(points).map(([id, [x, y]]) => ({ id: Number(id), x, y }));
      return session.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints });
    };
  }

  picture() {
    return this.board.evaluate((canvas) => canvas.toDataURL());
  }

  /** Holds the picture to that of a fresh page opened on the same address. */
  async expectTruePicture() {
    await this.page.mouse.move(0, 0);
    await this.rest();
    const fresh = new Visitor(await this.page.context().browser().newPage({ viewport: this.page.viewportSize() }));
    await fresh.open(new URL(this.page.url()).hash.slice(1));
    expect((await fresh.picture()) === (await this.picture()), this.page.url()).toBe(true);
    await fresh.page.close();
  }
}

/** Fails any test in which the page throws, or asks anything of a host that is not on loopback. */
export const test = base.extend({
  visitor: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "request",
      (request) => /^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(request.url()) || faults.push(request.url()),
    );
    await use(new Visitor(page));
    expect(faults).toEqual([]);
  },
});
