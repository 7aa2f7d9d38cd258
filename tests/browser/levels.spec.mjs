import { expect, PHONE, test } from "./visitor.mjs";

const TINY = { layout: ["GBRY", "RRGB", "BYPG"], moves: 1, goals: [{ kind: "collect", color: "R", count: 3 }] };
const linkOf = (file) => `level=${encodeURIComponent(JSON.stringify(file))}`;

test("Levels opens the course, and a win leads to the next", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.button("Levels").click();
  await expect(visitor.button("1. Gather")).toBeVisible();
  await visitor.follow("level=gather&rule=cross&seed=4");
  // With no wait, so that each swap cuts the last one's animation short.
  while (await visitor.button("Hint").isEnabled()) {
    await visitor.button("Hint").click();
    await visitor.clickHinted();
  }
  await expect(page.locator(".level-bar")).toContainText("20/20");
  await expect(page.locator(".ending").getByRole("img")).toHaveAccessibleName(/^\d stars?$/);
  await visitor.button("Next level").click();
  await expect(page.locator(".level-lesson")).toContainText("Match a group of 5 for a stripe");
  await expect(page.getByRole("button", { name: /^1\. Gather: done under Cross, \d stars?$/ })).toContainText("★");
});

test("a level is heard and won by keyboard alone, and a refused swap costs nothing", async ({ visitor, page }) => {
  await visitor.open(linkOf({ ...TINY, ice: ["2...", "....", "...."], specials: [{ cell: [0, 0], kind: "bomb" }] }));
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  while (!(await visitor.board.evaluate((board) => board === document.activeElement))) await press("Tab");
  await expect(visitor.spoken).toHaveText("Row 1, column 1: Green, bomb, ice, 2 layers.");
  await press("Enter");
  await expect(visitor.status).toContainText("under ice cannot move");
  await press("ArrowRight Enter ArrowRight Enter");
  await expect(visitor.status).toContainText("That cost no move");
  await press("Enter ArrowDown Enter");
  await expect(visitor.status).toContainText("Level cleared.");
  await visitor.rest();
  await expect(page.locator(".level-bar li")).toContainText("3/3");
  await expect(visitor.spoken).toHaveText("Red 3 of 3. 0 moves left.");
  await expect(page.locator(".ending button")).toBeFocused();
  await visitor.button("Undo").click();
  await expect(visitor.spoken).toHaveText("Red 0 of 3. 1 move left.");
});

test("every level of the course is drawn, with its key", async ({ visitor, page }) => {
  await visitor.open("level=1");
  await visitor.unfold("Specials and blockers");
  for (let number = 2; number <= 24; number++) {
    await page
      .locator(".course button")
      .nth(number - 1)
      .click();
    await expect(page.locator(".level-lesson")).toContainText(`${number}. `);
  }
  await expect(page.locator(".level-key")).toContainText("Spreads after a move that hits none.");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a level is lost by touch, in Chinese, and tried again", async ({ visitor }) => {
    await visitor.open(`${linkOf({ ...TINY, goals: [{ kind: "score", count: 99_999 }] })}&lang=zh-Hant`);
    await visitor.tap([0, 2], [1, 2]);
    await expect(visitor.status).toContainText("步數用完了");
    await visitor.button("再試一次").tap();
    await expect(visitor.page.locator(".ending")).toHaveCount(0);
  });
});
