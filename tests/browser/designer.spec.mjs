import { readFileSync } from "node:fs";
import { Level } from "gemfall";
import { CLIPBOARD, expect, PHONE, test } from "./visitor.mjs";

test.use(CLIPBOARD);

const boxOf = (page) => page.getByLabel("The level's JSON");
const fileIn = async (page) => JSON.parse(await boxOf(page).inputValue());

async function choose(page, ...names) {
  for (const name of names) await page.getByRole("radio", { name, exact: true }).check();
}

test("a level with acorns, a portal and moss is painted, tuned, played, exported and shared", async ({
  visitor,
  page,
}) => {
  await visitor.open("level=gather");
  await visitor.button("Design a level").click();
  await visitor.button("New level").click();
  await visitor.type("Name", "<i>Nuts</i>");
  await visitor.type("Height", 6);
  await choose(page, "Blocks", "acorn");
  await visitor.click([1, 1]);
  await choose(page, "moss");
  await visitor.drag([5, 5], [5, 7]);
  await expect(visitor.status).toContainText("can reach none from [1, 1]");
  await choose(page, "Routes", "Portal");
  await visitor.click([5, 1], [3, 3]);
  await choose(page, "Exit");
  await visitor.drag([5, 2], [5, 4]);
  await page.getByLabel("Goal 1", { exact: true }).selectOption("acorn");
  await visitor.button("Add a goal").click();
  await expect(visitor.status).toHaveText("The level is sound.");
  await page.getByRole("button", { name: /^Set the moves to/ }).click();
  await expect(page.locator(".difficulty")).not.toHaveAttribute("aria-busy");
  await visitor.button("Set the stars").click();
  await expect(page.locator(".leftover").first()).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent("download"), visitor.button("Export").click()]);
  const level = Level.parse(readFileSync(await download.path()));
  const { version, layout, goals, stars, moves } = level.toJSON();
  expect([version, layout[5], goals.map(({ name }) => name), stars.length]).toEqual([
    2,
    "?????mmm",
    ["acorn", "moss"],
    3,
  ]);
  const { curve } = level.difficulty({ seed: 1 });
  expect([curve[moves - 1] < 0.6, curve[moves] >= 0.6]).toEqual([true, true]);

  await visitor.button("Play it").click();
  await visitor.button("Hint").click();
  await visitor.clickHinted();
  await visitor.expectTruePicture();
  await visitor.unfold("Share");
  await visitor.button("Copy link from the start").click();
  const link = await visitor.clipboard();
  await visitor.button("Edit").click();
  await visitor.button("Undo").click();
  expect((await fileIn(page)).stars).toBe(undefined);
  await visitor.open(link.split("#")[1]);
  await expect(page.locator(".level-lesson")).toHaveText("<i>Nuts</i>");
});

test("a pasted level is mended in its JSON, and is there to come back to", async ({ visitor, page }) => {
  await visitor.open("level=gather");
  const file = { layout: ["?###?", "?????", "?*???"], goals: [{ kind: "jelly" }] };
  await visitor.paste(JSON.stringify(file));
  await expect(visitor.status).toContainText('"goals[0]": the level has no jelly');
  await expect(visitor.button("Play it")).toBeDisabled();
  file.jelly = [".....", ".1...", "....."];
  await boxOf(page).fill(JSON.stringify(file));
  await expect(visitor.status).toContainText("No new gem can reach [1, 2]");
  await visitor.button("Back to the course").click();
  await visitor.button("Design a level").click();
  await visitor.button("Open my last design").click();
  await expect(boxOf(page)).toHaveValue(JSON.stringify(file));
  await page.setInputFiles("[type=file]", "benches/everything.json");
  await expect(page.getByLabel("Width")).toHaveValue("9");
});

test("every brush has a picture and a name, and the forms write the file", async ({ visitor, page }) => {
  await visitor.open("level=gather&tool=paint");
  for (const tab of await page.locator(".designer .tools input").all()) {
    await tab.check();
    for (const one of await page.locator(".palette input").all()) await expect(one).toHaveAccessibleName(/\w/);
  }
  for (const title of ["Kinds of block", "Sources", "Colours", "Hint, gravity and stars"]) await visitor.unfold(title);
  await visitor.button("Add a kind").click();
  await page.getByLabel("Falls").check();
  await page.getByLabel("Hit by a match").uncheck();
  await visitor.button("Add a source").click();
  await visitor.button("Column 1").click();
  await page.getByRole("spinbutton", { name: "Red" }).fill("2");
  await page.getByLabel("Diagonals count").uncheck();
  await visitor.board.focus();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(visitor.spoken).toHaveText("Row 2, column 1: block 1.");
  expect(await fileIn(page)).toMatchObject({
    rule: "line",
    colors: { R: 2, G: 1 },
    kinds: { a: { falls: true, hitBy: ["blast"] } },
    sources: [{ gives: "a", columns: [1, 2, 3, 4, 5, 6] }],
  });
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger draws a belt, and a reload keeps it", async ({ visitor, page }) => {
    await visitor.open("level=gather&tool=paint");
    await choose(page, "Routes", "Belt");
    await visitor.swipe(await visitor.point([2, 1]), await visitor.point([2, 3]));
    await page.reload();
    expect(String((await fileIn(page)).belts)).toBe("2,1,2,2,2,3");
  });
});
