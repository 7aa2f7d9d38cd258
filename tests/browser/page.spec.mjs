import { readFileSync } from "node:fs";
import { countFrames, expect, test } from "./visitor.mjs";

const SINGLE_FILE = new URL("../../dist/gemfall.html", import.meta.url).href;

test("editing the address loads it", async ({ visitor, page }) => {
  await visitor.open();
  await page.evaluate(() => location.assign("#board=R#B/@GG&rule=line+cross:2&refill=off"));
  await expect(visitor.status).toContainText("2 cells highlighted");
  expect(await visitor.address()).toMatchObject({ board: "R#B/@GG", rule: "line+cross:2", refill: "off" });
});

test("it says that it is loading", async ({ page }) => {
  let resolve;
  const promise = new Promise((done) => {
    resolve = done;
  });
  await page.route("**/*.wasm", (route) => promise.then(() => route.continue()));
  await page.goto(process.env.GEMFALL_URL, { waitUntil: "domcontentloaded" });
  await expect(page.getByText("Loading…")).toBeVisible();
  resolve();
  await expect(page.getByText("Loading…")).toBeHidden();
});

test("it says why the wasm did not load", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(process.env.GEMFALL_URL);
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("SIMD");
});

test("it works as one file from disk, and under a sub-path", async ({ visitor, page }) => {
  await page.route("**/deep/down/*", (route) =>
    route.fulfill({ path: `dist/site/${route.request().url().split("/down/")[1] || "index.html"}` }),
  );
  for (const address of [SINGLE_FILE, `${process.env.GEMFALL_URL}deep/down/`]) {
    await visitor.open("board=RB/GR/RB&rule=star&refill=off", address);
    await visitor.click([1, 0], [1, 1]);
    expect(await visitor.text()).toBe(".B/.G/.B");
  }
  expect(readFileSync(new URL(SINGLE_FILE), "utf8")).not.toMatch(/<script src/);
});

test("it asks for frames only while something moves", async ({ visitor, page }) => {
  const frames = await countFrames(page);
  await visitor.open("board=RB/GR/RB&rule=star&refill=off");
  await visitor.click([1, 0]);
  expect(await frames()).toBe(0);
  await visitor.click([1, 1]);
  await visitor.rest();
  const spent = await frames();
  await page.waitForTimeout(300);
  expect([spent > 0, await frames()]).toEqual([true, spent]);
});

test("with reduced motion nothing is animated", async ({ visitor, page }) => {
  const frames = await countFrames(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visitor.open("board=RB/GR/RB&rule=star&refill=off");
  await visitor.click([1, 0], [1, 1]);
  expect([await visitor.text(), await frames()]).toEqual([".B/.G/.B", 0]);
});

for (const ratio of [1, 1.5, 2, 3]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 413, height: 700 } });

    test("cells are whole pixels, and their very corners are hit", async ({ visitor, page }) => {
      await visitor.open("board=YPOCWYP/POCWYRB/OCWYPGR/CWYPORB&rule=line&refill=off");
      const { width, height, box } = await visitor.board.evaluate((canvas) => ({
        width: canvas.width,
        height: canvas.height,
        box: canvas.getBoundingClientRect().width,
      }));
      expect([width % 7, height]).toEqual([0, (width / 7) * 4]);
      expect(box * ratio).toBeCloseTo(width, 0);
      await page.mouse.click(...(await visitor.point([2, 5], 0.04)));
      await page.mouse.click(...(await visitor.point([2, 6], 0.96)));
      await expect(visitor.status).toContainText("3 gems cleared");
    });
  });
}
