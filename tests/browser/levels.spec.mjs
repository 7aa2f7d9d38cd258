import { readFileSync } from "node:fs";
import axe from "axe-core";
import { Level } from "gemfall";
import { CLIPBOARD, expect, PHONE, test } from "./visitor.mjs";

const course = JSON.parse(readFileSync(new URL("../../www/levels/course.json", import.meta.url), "utf8"));
const gameOf = (name, side, seed) =>
  Level.parse({ ...course[name].level, rule: side, ...course[name][side] }).start(seed);
const TINY = { layout: ["GBRY", "RRGB", "BYPG"], moves: 1, goals: [{ kind: "collect", color: "R", count: 3 }] };
const linkOf = (file) => `level=${encodeURIComponent(JSON.stringify(file))}`;

async function swap(visitor, game, cells, how = "click") {
  for (const [row, col] of cells) {
    const cell = (await visitor.board.boundingBox()).height / game.state.rows.length;
    await visitor.board[how]({ position: { x: (col + 0.5) * cell, y: (row + 0.5) * cell } });
  }
  return game.swap(...cells);
}

test("Play leads to the levels, and a win is kept", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.button("Play").click();
  await page.locator("#game").selectOption("Levels");
  await expect(visitor.button("1. Gather").first()).toBeVisible();
  await visitor.open("level=gather&rule=cross&seed=4");
  const game = gameOf("gather", "cross", 4);
  // With no wait, so that each swap cuts the last one's animation short.
  for (let hint = game.hint(); hint; hint = game.hint()) await swap(visitor, game, hint);
  expect((await visitor.address()).played).toBe(game.save());
  await expect(visitor.status).toContainText("Level cleared.");
  await expect(page.locator("#goals")).toContainText("20/20");
  await visitor.button("Next level").click();
  await expect(visitor.status).toContainText("leaves a stripe");
  await visitor.open("level=");
  await expect(visitor.button("1. Gather: won under Cross")).toBeVisible();
  expect((await visitor.address()).level).toBe("stripes");
});

test("a game outlasts the switch, a reload, a new deal and a visit to Compare", async ({ visitor, page }) => {
  await visitor.open("level=vault&seed=2");
  const game = gameOf("vault", "star", 2);
  await swap(visitor, game, game.hint());
  const played = async () => (await visitor.address()).played;
  await visitor.rule("Cross").click();
  expect([await played(), await page.locator("#moves-left").innerText()]).toEqual([
    undefined,
    `${course.vault.cross.moves}`,
  ]);
  await visitor.rule("Star").click();
  await page.reload();
  expect(await played()).toBe(game.save());
  await page.locator("#level-restart").click();
  expect(await played()).toBeUndefined();
  await visitor.button("Undo").click();
  await visitor.button("Compare").click();
  await visitor.button("Play").click();
  expect(await played()).toBe(game.save());
  await visitor.expectTruePicture();
  await visitor.button("Undo").click();
  await expect(page.locator("#level-score")).toHaveText("0");
});

test("a level is heard and won by keyboard alone, and a refused swap costs nothing", async ({ visitor, page }) => {
  await visitor.open(linkOf({ ...TINY, ice: ["2...", "....", "...."], specials: [{ cell: [0, 0], kind: "bomb" }] }));
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  while (!(await visitor.board.evaluate((board) => board === document.activeElement))) await press("Tab");
  await expect(page.locator("#spoken")).toHaveText("Row 1, column 1: Green, bomb, ice, 2 layers.");
  await press("Enter");
  await expect(visitor.status).toContainText("under ice cannot move");
  await press("ArrowRight Enter ArrowRight Enter");
  await expect(visitor.status).toContainText("That cost no move");
  await press("Enter ArrowDown Enter");
  await expect(page.locator("#spoken")).toHaveText("Red 3 of 3. 0 moves left.");
  await expect(page.locator("#level-again")).toBeFocused();
  await visitor.button("Undo").click();
  await expect(page.locator("#spoken")).toHaveText("Red 0 of 3. 1 move left.");
});

test("the difficulty is the engine's, for each rule", async ({ visitor, page }) => {
  await visitor.open("level=gather&rule=both");
  await expect(page.locator("#measured")).toContainText("200 games", { timeout: 30_000 });
  const level = Level.parse({ ...course.gather.level, rule: "both", ...course.gather.both });
  const { randomWinRate } = level.difficulty({ seed: 1 });
  await expect(page.locator('#difficulty [aria-current="true"] td').last()).toHaveText(
    `${Math.round(100 * randomWinRate.value)}%`,
  );
});

test.describe("a designer", () => {
  test.use(CLIPBOARD);

  test("pastes a level, mends it, and shares it", async ({ visitor, page }) => {
    await visitor.open("level=gather");
    const file = { layout: ["?###?", "?????", "?*???"], goals: [{ kind: "jelly" }] };
    await visitor.paste(JSON.stringify(file));
    await expect(page.locator("#level-report")).toContainText('"goals[0]": the level has no jelly');
    file.jelly = [".....", ".1...", "....."];
    await page.locator("#level-text").fill(JSON.stringify(file));
    await expect(page.locator("#level-report")).toContainText("No new gem can reach [1, 2]");
    await expect(page.locator("#wanted-moves")).toContainText("For the bot to win 50%");
    await visitor.button("Copy a link to this level").click();
    const link = await visitor.clipboard();
    expect(JSON.stringify(Level.parse(link))).toBe(JSON.stringify(Level.parse(file)));
    await visitor.open(link.split("#")[1]);
    await expect(page.locator("#goals")).toHaveText("Jelly 0/1");
    await page.locator("#designer summary").click();
    await expect(page.locator("#level-text")).toHaveValue(JSON.stringify(file));
    await expect(visitor.status).toContainText("under line");
    await visitor.button("3. Bombs").click();
    await expect(page.locator("#level-report")).toContainText("another level");
    await visitor.button("Start from the level shown").click();
    await visitor.button("Bring back the text before").click();
    await expect(page.locator("#level-text")).toHaveValue(JSON.stringify(file));
  });

  test("is told when a rule cannot play the level, which stays", async ({ visitor, page }) => {
    await visitor.open(linkOf({ layout: ["RRGR"] }));
    await visitor.rule("Cross").click();
    await expect(page.getByRole("alert")).toContainText("legal swap under cross");
    await expect(visitor.rule("Star")).toBeChecked();
  });

  test("gets a hint on the largest level", async ({ visitor, page }) => {
    await visitor.open(linkOf({ layout: Array(32).fill("?".repeat(32)), colors: "RGBYPO" }));
    await visitor.button("Hint").click();
    await expect(page.locator(".hint")).toHaveCount(2, { timeout: 30_000 });
  });
});

test("a broken link opens what it can", async ({ visitor, page }) => {
  await visitor.open(`level=ice&seed=3&played=${gameOf("gather", "star", 1).save()}`);
  await expect(page.getByRole("alert")).toContainText("from another level");
  expect(await visitor.address()).toMatchObject({ level: "ice", seed: "3" });
  await visitor.open(`${linkOf(TINY).slice(0, -9)}&lang=zh-Hant`);
  await expect(page.getByRole("alert")).toContainText("不是合法的 JSON");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a level is lost by touch, in Chinese, and tried again", async ({ visitor }) => {
    const file = { ...TINY, goals: [{ kind: "score", count: 99_999 }] };
    await visitor.open(`${linkOf(file)}&lang=zh-Hant`);
    await swap(
      visitor,
      Level.parse(file).start(1),
      [
        [0, 2],
        [1, 2],
      ],
      "tap",
    );
    await expect(visitor.status).toContainText("步數用完了");
    await visitor.button("再試一次").tap();
    await expect(visitor.status).toContainText("交換");
  });
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} levels`, async ({ visitor, page }) => {
    await page.emulateMedia({ colorScheme });
    await visitor.open("level=vault");
    for (const fold of ["#level-key", "#designer"]) await page.locator(`${fold} summary`).click();
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
}
