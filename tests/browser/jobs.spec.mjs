// Work in a real worker.
import { Board } from "gemfall";
import { expect, test } from "./visitor.mjs";

const SINGLE_FILE = new URL("../../dist/gemfall.html", import.meta.url).href;

test("statistics run from the single file too, follow the settings and can be cancelled", async ({ visitor, page }) => {
  await visitor.open("board=RG/GB", SINGLE_FILE);
  for (const title of ["Settings", "Statistics:"]) await visitor.unfold(title);
  await expect(page.getByText("too small for any move").first()).toBeVisible();
  await visitor.type("Width", 32);
  await visitor.type("Height", 32);
  await expect(page.locator(".survey")).toContainText(/32×32 with 3 colours, as set above: [1-9]/);
  await visitor.button("Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator(".survey")).toContainText("cancelled after");
  await expect(page.locator(".charts")).toContainText("stopped at 50 steps");
  await visitor.button("Run again").click();
  await expect.poll(() => page.workers().length).toBe(1);
  await visitor.unfold("Statistics:");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a worker that is refused, cannot load or has no engine gives a message", async ({ visitor, page }) => {
  await visitor.open("game=columns");
  for (const sabotage of [
    "class { constructor() { throw new DOMException('blocked', 'SecurityError'); } }",
    "class extends Real { constructor() { super('missing.js'); } }",
    "class extends Real { postMessage() { super.postMessage(new Uint8Array(4)); } }",
  ]) {
    await page.evaluate(`window.Real ??= Worker; window.Worker = ${sabotage}; 0`);
    await visitor.button("Watch it play").click();
    await expect(visitor.status).toContainText("This needs a background worker");
    await visitor.button("Resume").or(visitor.button("Start")).click();
  }
});

test("a slow hint comes from a worker", async ({ visitor, page }) => {
  const rows = Board.random({ width: 24, height: 24, rule: "star:4", seed: 1 }).rows().join("/");
  await visitor.open(`board=${rows}&rule=star:4&clear=off`);
  await Promise.all([page.waitForEvent("worker"), visitor.button("Hint").click()]);
  await expect(visitor.status).toContainText(`for ${Board.parse(rows).hints("star:4")[0].gems} gems`);
});

test("a long search shows its progress, outlasts a visit to another view, and is cancelled", async ({
  visitor,
  page,
}) => {
  await visitor.open(`pairs=${Array(7).fill("RG,BY,PR").join()}&goal=gemsAtOnce,all,41`);
  await visitor.unfold("Solutions");
  const progress = () => page.locator("progress").evaluate((bar) => bar.value);
  await expect.poll(progress).toBeGreaterThan(0);
  const before = await progress();
  for (const view of ["Levels", "Puzzles"]) await visitor.button(view).click();
  expect(await progress()).toBeGreaterThanOrEqual(before);
  await visitor.button("Cancel").click();
  await expect(page.locator(".found")).toContainText("Cancelled");
});
