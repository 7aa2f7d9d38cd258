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
  await expect(visitor.spoken).toHaveText("Row 1, column 3: Yellow, star match.");
  await press("Home", "ArrowDown", "Enter");
  await expect(visitor.spoken).toHaveText(
    "Row 2, column 1: Green, selected. With the gem to the right, Star clears 3 and Cross 0.",
  );
  await press("ArrowRight", "Space");
  await expect(visitor.status).toContainText("6 gems cleared");
});

test.describe("in a Taiwanese browser", () => {
  test.use({ locale: "zh-TW" });

  test("the page and the engine's errors are in Chinese, until another language is chosen", async ({
    visitor,
    page,
  }) => {
    await visitor.open("board=RGB/RG");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
    await expect(page.getByRole("alert")).toContainText("第 2 列有 2 格");
    await page.locator(".language select").selectOption("English");
    await expect(page.getByRole("alert")).toContainText("row 2 has 2 cells");
    expect((await visitor.address()).lang).toBe("en");
    await visitor.open();
    await expect(visitor.rule("Star")).toBeVisible();
    await visitor.follow("lang=ja&rule=plus");
    await expect(page.getByRole("alert")).toContainText(/\p{Script=Hiragana}.*plus|plus.*\p{Script=Hiragana}/u);
  });
});

test("corrupt or blocked storage does not stop the page", async ({ visitor, page }) => {
  await page.addInitScript(() => Object.assign(Storage.prototype, { getItem: () => "{\u0000" }));
  await visitor.open();
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }));
  await visitor.open();
  await page.locator(".language select").selectOption("中文");
  await expect(visitor.status).toContainText("標示了");
});

const VIEWS = [
  "board=?&clear=off",
  "seed=5&tool=explain&forget=on&probe=3",
  "seed=5&tool=paint",
  "board=GG/RR/RR&rule=puyo",
  "board=.B/.G/.B&refill=off&from=RB/GR/RB,1,0,0,1,0,1,1",
  "seed=5",
  "level=cellar",
  "level=factory&tool=paint",
  "game=puyo",
  "game=versus",
  "puzzle=long",
  "board=RG&swaps=1&goal=chain,1&tool=paint",
];

for (const [lang, width, colorScheme] of [
  ["en", 1280, "light"],
  ["zh-Hant", 360, "dark"],
  ["ja", 1280, "dark"],
  ["en", 360, "light"],
]) {
  test(`axe finds nothing in ${lang} at ${width} px, ${colorScheme}, with every fold open`, async ({
    visitor,
    page,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.addInitScript(axe.source);
    await visitor.open("level=");
    for (const hash of VIEWS) {
      await visitor.follow(`${hash}&lang=${lang}`);
      await page.evaluate(() => dispatchEvent(new Event("blur")));
      const closed = page.locator("details:not([open]) > summary");
      while ((await closed.count()) > 0) await closed.first().dispatchEvent("click");
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          hash,
        )
        .toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), hash).toBeLessThanOrEqual(width);
    }
  });
}
