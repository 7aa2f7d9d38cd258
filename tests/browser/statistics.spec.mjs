import { Board, Statistics } from "gemfall";
import { expect, test } from "./visitor.mjs";

const SINGLE_FILE = new URL("../../dist/gemfall.html", import.meta.url).href;

test("the hint marks the best swap until the board changes", async ({ visitor, page }) => {
  await visitor.open("seed=2&rule=star");
  const [{ swap, gems }] = Board.parse(await visitor.text()).hints("star");
  await visitor.button("Hint").click();
  await expect(visitor.status).toContainText(new RegExp(`for ${gems} gems.*ignoring refill`));
  expect(await page.locator(".hint").evaluateAll((all) => all.map((one) => one.dataset.cell))).toEqual(
    swap.map(String),
  );
  await visitor.click(...swap);
  await expect(page.locator(".hint")).toHaveCount(0);
});

test("statistics run in a worker, from the single file too, and are the engine's", async ({ visitor, page }) => {
  await visitor.open("board=RGBY/GBYR/BYRG/YRGB", SINGLE_FILE);
  await Promise.all([page.waitForEvent("worker"), page.locator("#statistics summary").click()]);
  await expect(page.locator("#survey")).toContainText("4,000 trials", { timeout: 60_000 });
  const { swaps } = new Statistics({ width: 4, height: 4, colors: 4, rule: "cross", seed: 1 }).run(4000);
  await expect(page.locator("#charts figure").nth(1).locator("strong").nth(1)).toHaveText(swaps.value.toFixed(2));
});

test("statistics follow the settings, can be cancelled, and name a board that cannot be dealt", async ({
  visitor,
  page,
}) => {
  await visitor.open("board=RG/GB");
  await page.locator("#statistics summary").click();
  await expect(page.locator("#charts")).toContainText("too small for any move");
  await visitor.type("Width", 32);
  await visitor.type("Height", 32);
  await expect(page.locator("#survey")).toContainText(/32×32 with 3 colours, as set above: [1-9]/);
  await visitor.button("Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator("#survey")).toContainText("cancelled after");
  await expect(page.locator("#charts")).toContainText("stopped at 50 links");

  await visitor.button("Run again").click();
  await expect.poll(() => page.workers().length).toBe(1);
  await visitor.rule("Paint").check();
  await expect.poll(() => page.workers().length).toBe(0);
});

for (const [fault, sabotage] of Object.entries({
  "is refused": "class { constructor() { throw new DOMException('blocked', 'SecurityError'); } }",
  "cannot load": "class extends Worker { constructor() { super('missing.js'); } }",
  "has no engine": "class extends Worker { postMessage() { super.postMessage(new Uint8Array(4)); } }",
})) {
  test(`a worker that ${fault} gives a message`, async ({ visitor, page }) => {
    await page.addInitScript(`window.Worker = ${sabotage}`);
    await visitor.open();
    await page.locator("#statistics summary").click();
    await expect(page.locator("#survey")).toContainText("background worker");
    await visitor.button("Play").click();
    await visitor.button("Watch it play").click();
    await expect(visitor.status).toHaveText(/^This needs a background worker[^.]*\.$/);
  });
}

test("a slow hint comes from a worker", async ({ visitor, page }) => {
  const rows = Board.random({ width: 24, height: 24, rule: "star:4", seed: 1 }).rows().join("/");
  await visitor.open(`board=${rows}&rule=star:4`);
  await Promise.all([page.waitForEvent("worker"), visitor.button("Hint").click()]);
  await expect(visitor.status).toContainText(`for ${Board.parse(rows).hints("star:4")[0].gems} gems`);
  await expect.poll(() => page.workers().length).toBe(0);
});
