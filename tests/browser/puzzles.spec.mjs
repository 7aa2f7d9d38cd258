import { readFileSync } from "node:fs";
import { Puzzle } from "gemfall";
import { CLIPBOARD, expect, PHONE, test } from "./visitor.mjs";

const course = JSON.parse(readFileSync(new URL("../../www/modes/puzzles/course.json", import.meta.url), "utf8"));
const CHAIN = { board: ".G..../RG..../RRGG..", pairs: ["YY", "RB"], goal: "chain,2" };

const lesson = (name, rule) => Puzzle.parse({ ...course[name], rule });

/** The inputs that take a pair from where it enters. */
const inputsFor = ([column, side]) => [
  ...Array(["up", "right", "down", "left"].indexOf(side)).fill("turn"),
  ...Array(Math.abs(column - 2)).fill(column < 2 ? "left" : "right"),
  "drop",
];

test("a puzzle of each kind is solved by keys", async ({ visitor, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await visitor.open(`puzzle=three&rule=cross`);
  const keys = { turn: "ArrowUp", left: "ArrowLeft", right: "ArrowRight", drop: "ArrowDown" };
  await press(
    ...lesson("three", "cross")
      .solve()
      .solutions[0].flatMap(inputsFor)
      .map((input) => keys[input]),
  );
  await expect(visitor.status).toContainText("Solved!");

  await visitor.open(`puzzle=order&rule=star`);
  while (!(await visitor.board.evaluate((board) => board === document.activeElement))) await press("Tab");
  for (const [row, col] of lesson("order", "star").solve().solutions[0].flat()) {
    await press("Home", "PageUp", ...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight"), "Enter");
  }
  await expect(visitor.status).toContainText("Solved!");
  await expect(visitor.button("Now under Cross")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a puzzle of each kind is solved by touch, in Japanese", async ({ visitor, page }) => {
    await visitor.open("puzzle=setup&rule=star&lang=ja");
    // A scroll over the field drops nothing.
    await visitor.flick(await visitor.point([4, 2]), await visitor.point([9, 2]));
    expect((await visitor.address()).played).toBeUndefined();
    await expect(page.locator(".readout")).toBeInViewport({ ratio: 1 });
    for (const input of lesson("setup", "star").solve().solutions[0].flatMap(inputsFor)) {
      if (input === "turn") await visitor.tap([4, 2]);
      else await page.locator(`#pad [value=${input}]`).tap();
    }
    await expect(page.locator(".goal.met")).toBeVisible();
    await visitor.follow("puzzle=ahead&rule=cross&lang=ja");
    await visitor.tap(...lesson("ahead", "cross").solve().solutions[0].flat());
    await expect(page.locator(".goal.met")).toBeVisible();
  });
});

test.describe(() => {
  test.use({ ...CLIPBOARD, reducedMotion: "reduce" });

  test("an author paints, looks at a solution, comes back to Undo, and copies a link", async ({ visitor, page }) => {
    await visitor.open("deal=1");
    await visitor.button("Make a puzzle").dblclick();
    await page.getByLabel("Goal", { exact: true }).selectOption("clear");
    await page.getByLabel("Pairs, of").pressSequentially("rr");
    await visitor.click([3, 0], [3, 0], [3, 0], [3, 1]);
    await expect(visitor.status).toContainText("solutions.");
    await expect(page.locator(".solutions button")).toHaveCount(0);
    await visitor.unfold("Solutions");
    await page.locator(".solutions button").first().click();
    await page.keyboard.press("Enter");
    await expect(visitor.status).toContainText("Solved!");
    await visitor.button("Leave this solution").click();
    await visitor.button("Undo").click();
    await expect(page.locator(".found")).toContainText("4 solutions.");
    await visitor.unfold("Share");
    await visitor.button("Copy for ips").click();
    expect(Puzzle.parse(await visitor.clipboard()).write("link")).toBe(
      "#board=R...../R...../R.....&pairs=RR&goal=clear,all&rule=puyo",
    );
    await visitor.button("Play it").click();
    await expect(visitor.button("Drop")).toBeVisible();
  });

  test("Puyo's field leads to practice, and a pasted puzzle to its pairs", async ({ visitor, page }) => {
    await visitor.open();
    await visitor.unfold("Settings");
    await visitor.button("Start an empty Puyo field").click();
    expect(await visitor.address()).toMatchObject({ board: Array(13).fill("......").join("/"), rule: "puyo" });
    await visitor.paste("https://www.puyop.com/s/pg0ra09i0");
    await expect(visitor.status).toContainText("Board loaded");
    await visitor.button("Practise").click();
    await expect(page.locator(".queue")).toBeVisible();
    await visitor.button("Hint").click();
    await expect(page.locator(".hint")).toHaveCount(2);
    await page.keyboard.press("Enter");
    expect(await visitor.address()).toMatchObject({ board: "BRG.../BBRG../RRGG..", played: expect.any(String) });
    await page.getByLabel("Paste a Nazo Puyo link").focus();
    await visitor.paste(Puzzle.parse({ ...CHAIN, goal: "chain,3" }).write("pon2"));
    await expect(page.locator(".goal")).toHaveText("Make a chain of exactly 3");
    await visitor.button("Compare").click();
    await visitor.paste(Puzzle.parse(CHAIN).write("ips"));
    await visitor.button("Play the puzzle").click();
    await expect(page.locator(".goal")).toHaveText("Make a chain of exactly 2");
  });
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, ...CLIPBOARD, reducedMotion: "reduce" });

  test("a pasted puzzle comes into view", async ({ visitor, page }) => {
    await visitor.open("puzzle=one");
    await page.getByLabel("Paste a Nazo Puyo link").fill(Puzzle.parse(CHAIN).write("ips"));
    await visitor.button("Open").tap();
    await expect(page.getByRole("heading", { name: "Make a chain of exactly 2" })).toBeInViewport();
  });

  test("Edit leads back to a design from its solutions, and from no other puzzle", async ({ visitor, page }) => {
    await visitor.open("board=RR....&pairs=RR&goal=clear,all&tool=paint");
    await visitor.unfold("Solutions");
    for (const place of [0, 1]) await page.locator(".groups button").nth(place).tap();
    await visitor.button("Edit").tap();
    expect(await visitor.address()).toMatchObject({ tool: "paint" });
    await visitor.paste(Puzzle.parse(CHAIN).write("ips"));
    await expect(page.locator(".goal")).toHaveText("Make a chain of exactly 2");
    await expect(visitor.button("Edit")).toBeHidden();
  });

  test("with no unique pairs, an author is given the closest", async ({ visitor, page }) => {
    await visitor.open("board=RR....&pairs=RR&goal=clear,all&tool=paint");
    await visitor.button("Find").tap();
    await expect(page.locator(".sequences button")).toHaveText(/RR\s*6 ways/);
  });

  test("an author paints hard nuisance and finds its pairs, and a friend solves the link", async ({
    visitor,
    page,
  }) => {
    await visitor.open("deal=1");
    await visitor.button("Make a puzzle").tap();
    await visitor.tap([5, 1], [5, 2]);
    await page.getByRole("radio", { name: "Hard nuisance" }).check();
    await visitor.tap([5, 0]);
    await page.getByLabel("Goal", { exact: true }).selectOption("clear");
    await page.getByLabel("How many pairs").fill("1");
    await visitor.button("Find").tap();
    await page.locator(".sequences button").tap();
    await expect(visitor.status).toHaveText("1 solution.");
    await page.getByLabel("Title").fill("<i>Cage</i>");
    await visitor.button("Copy its link").tap();
    const link = await visitor.clipboard();
    await page.evaluate(() => localStorage.clear());
    await visitor.follow(link.split("#")[1]);
    await expect(page.locator(".name")).toHaveText("<i>Cage</i>");
    for (const input of inputsFor([0, "right"])) await page.locator(`#pad [value=${input}]`).tap();
    await expect(page.locator(".win")).toBeVisible();
  });
});
