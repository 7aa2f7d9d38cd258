import { Level } from "gemfall";
import { CLIPBOARD, expect, PHONE, test } from "./visitor.mjs";

const TINY = { layout: ["GBRY", "RRGB", "BYPG"], moves: 1, goals: [{ kind: "collect", color: "R", count: 3 }] };
const linkOf = (file) => `level=${encodeURIComponent(JSON.stringify(file))}`;

test.use(CLIPBOARD);

test("Levels opens the course, and a win leads to the next", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.button("Levels").click();
  await expect(visitor.button("1. Gather").first()).toBeVisible();
  await visitor.follow("level=gather&rule=cross&seed=4");
  // With no wait, so that each swap cuts the last one's animation short.
  while (await visitor.button("Hint").isEnabled()) {
    await visitor.button("Hint").click();
    await visitor.clickHinted();
  }
  await expect(page.locator(".level-bar")).toContainText("20/20");
  await visitor.button("Next level").click();
  await expect(visitor.status).toContainText("leaves a stripe");
  await expect(visitor.button("1. Gather: done under Cross")).toBeVisible();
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

test("a designer pastes a level, mends it, shares it, and comes back to it", async ({ visitor, page }) => {
  await visitor.open("level=gather");
  const [box, report] = [page.getByRole("textbox"), page.locator(".report")];
  const file = { layout: ["?###?", "?????", "?*???"], goals: [{ kind: "jelly" }] };
  await visitor.paste(JSON.stringify(file));
  await expect(report).toContainText('"goals[0]": the level has no jelly');
  file.jelly = [".....", ".1...", "....."];
  await box.fill(JSON.stringify(file));
  await expect(report).toContainText("No new gem can reach [1, 2]");
  await expect(page.getByText("For the bot to win 50%")).toBeVisible();
  await visitor.unfold("Share");
  await visitor.button("Copy link from the start").click();
  expect(JSON.stringify(Level.parse(await visitor.clipboard()))).toBe(JSON.stringify(Level.parse(file)));
  await visitor.button("3. Bombs").click();
  await visitor.button("Open my last design").click();
  await expect(box).toHaveValue(JSON.stringify(file));
  await expect(page.locator(".level-bar li")).toHaveText("Jelly 0/1");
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
