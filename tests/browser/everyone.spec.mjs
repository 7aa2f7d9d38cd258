import axe from "axe-core";
import { expect, test } from "./visitor.mjs";

test("a swap is played and heard by keyboard alone", async ({ visitor, page }) => {
  await visitor.open("board=RBY/GRY/RBY&rule=star&refill=off");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  while (!(await visitor.board.evaluate((board) => board === document.activeElement))) await press("Tab");
  await expect(page.locator(".cursor:has(rect)")).toBeVisible();
  await press("End");
  await expect(page.locator("#spoken")).toHaveText("Row 1, column 3: Yellow, star match.");
  await press("Home", "ArrowDown", "Enter");
  await expect(page.locator("#spoken")).toHaveText(
    "Row 2, column 1: Green, selected. With the gem to the right, Star clears 3 and Cross 0.",
  );
  await press("ArrowRight", "Space");
  await expect(visitor.status).toContainText("6 gems cleared");
});

test.describe("in a Taiwanese browser", () => {
  test.use({ locale: "zh-TW" });

  test("the page and the engine's errors are in Chinese, until switched", async ({ visitor, page }) => {
    await visitor.open("board=RGB/RG");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
    await expect(page.getByRole("alert")).toContainText("第 2 列有 2 格");
    await visitor.button("English").click();
    await expect(page.getByRole("alert")).toContainText("row 2 has 2 cells");
    expect((await visitor.address()).lang).toBe("en");
    await visitor.open();
    await expect(visitor.rule("Star")).toBeVisible();
    await visitor.open("lang=zh-Hant");
    await expect(visitor.rule("米字形")).toBeVisible();
  });
});

test("corrupt or blocked storage does not stop the page", async ({ visitor, page }) => {
  await page.addInitScript(() => Object.assign(Storage.prototype, { getItem: () => "{\u0000" }));
  await visitor.open();
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }));
  await visitor.open();
  await visitor.button("中文").click();
  await expect(visitor.status).toContainText("標示了");
});

for (const lang of ["en", "zh-Hant"]) {
  for (const width of [360, 1280]) {
    test(`axe finds nothing in ${lang} at ${width} px, light or dark`, async ({ visitor, page }) => {
      await page.setViewportSize({ width, height: 720 });
      await page.addInitScript(axe.source);
      const audit = async (state) => {
        for (const colorScheme of ["light", "dark"]) {
          await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
          const { violations } = await page.evaluate(() => window.axe.run());
          expect(
            violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`),
            state,
          ).toEqual([]);
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth), state).toBeLessThanOrEqual(width);
      };
      await visitor.open(`board=?&lang=${lang}`);
      await audit("swap");
      await page.locator("#step").click();
      await audit("small boards");
      await page.locator("[value=explain]").check();
      await page.locator("#forget").check();
      await page.locator("#position").press("End");
      await audit("explain");
      await page.locator("[value=paint]").check();
      await page.locator("#board-text").fill("?");
      await page.locator("#load-text").click();
      await audit("paint");
      await page.locator("[value=swap]").check();
      await page.locator("#statistics summary").click();
      await page.locator("#charts figure").first().waitFor();
      await page.locator("#cancel").click({ force: true });
      await audit("statistics");
      await visitor.open(`board=GG/RR/RR&rule=puyo&lang=${lang}`);
      await audit("puyo");
      await page.locator("#to-play").click();
      await page.locator("#pause").click();
      await audit("play");
    });
  }
}
