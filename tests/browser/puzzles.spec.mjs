import { readFileSync } from "node:fs";
import axe from "axe-core";
import { FallingGame, Puzzle } from "gemfall";
import { CLIPBOARD, expect, PHONE, test } from "./visitor.mjs";

const course = JSON.parse(readFileSync(new URL("../../www/puzzles/course.json", import.meta.url), "utf8"));
const SOLVED = { en: "Solved!", "zh-Hant": "解開了！" };
const CHAIN = { board: ".G..../RG..../RRGG..", pairs: ["YY", "RB"], goal: "chain,2" };

function lesson(name, rule) {
  const { goals, ...file } = course[name];
  return Puzzle.parse({ ...file, rule, goal: goals[rule] });
}

/** The inputs that take a pair from where it enters. */
const inputsFor = ([column, side]) => [
  ...Array(["up", "right", "down", "left"].indexOf(side)).fill("turn"),
  ...Array(Math.abs(column - 2)).fill(column < 2 ? "left" : "right"),
  "drop",
];

async function cellPoint(visitor, rows, [row, col]) {
  const box = await visitor.board.boundingBox();
  return [box.x + ((col + 0.5) * box.height) / rows, box.y + ((row + 0.5) * box.height) / rows];
}

for (const lang of Object.keys(SOLVED)) {
  test(`a puzzle of each kind is solved by keys, in ${lang}`, async ({ visitor, page }) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await visitor.open(`puzzle=three&rule=cross&lang=${lang}`);
    const keys = { turn: "ArrowUp", left: "ArrowLeft", right: "ArrowRight", drop: "ArrowDown" };
    await press(
      ...lesson("three", "cross")
        .solve()
        .solutions[0].flatMap(inputsFor)
        .map((input) => keys[input]),
    );
    await expect(visitor.status).toContainText(SOLVED[lang], { timeout: 20_000 });

    await visitor.open(`puzzle=order&rule=star&lang=${lang}`);
    while (!(await visitor.board.evaluate((board) => board === document.activeElement))) await press("Tab");
    for (const [row, col] of lesson("order", "star").solve().solutions[0].flat()) {
      await press("Home", "PageUp", ...Array(row).fill("ArrowDown"), ...Array(col).fill("ArrowRight"), "Enter");
    }
    await expect(visitor.status).toContainText(SOLVED[lang], { timeout: 20_000 });
    await expect(page.locator("#other-rule")).toBeFocused();
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test(`a puzzle of each kind is solved by touch, in ${lang}`, async ({ visitor, page }) => {
      await visitor.open(`puzzle=setup&rule=star&lang=${lang}`);
      for (const input of lesson("setup", "star").solve().solutions[0].flatMap(inputsFor)) {
        const [from, to] = [await cellPoint(visitor, 13, [4, 2]), await cellPoint(visitor, 13, [9, 2])];
        if (input === "turn") await page.touchscreen.tap(...from);
        else if (input === "drop") await visitor.flick(from, to);
        else await page.locator(`#puzzle-pad [value=${input}]`).tap();
      }
      await expect(visitor.status).toContainText(SOLVED[lang], { timeout: 20_000 });

      await visitor.open(`puzzle=ahead&rule=cross&lang=${lang}`);
      const puzzle = lesson("ahead", "cross");
      for (const cell of puzzle.solve().solutions[0].flat()) {
        await page.touchscreen.tap(...(await cellPoint(visitor, puzzle.start().state.rows.length, cell)));
      }
      await expect(visitor.status).toContainText(SOLVED[lang], { timeout: 20_000 });
    });
  });
}

test.describe(() => {
  test.use({ ...CLIPBOARD, reducedMotion: "reduce" });

  test("the course leads to the other rule and on, and keeps only what was earned", async ({ visitor, page }) => {
    await visitor.open();
    await visitor.button("Puzzles").click();
    await expect(page.locator("#puzzle-goal")).toHaveText("Clear all the red · 1 swap left");
    await visitor.button("Hint").click();
    await expect(page.locator(".hint")).toHaveCount(2);
    for (const cell of lesson("one", "star").solve().solutions[0][0])
      await page.mouse.click(...(await cellPoint(visitor, 3, cell)));
    await visitor.button("Now under Cross").click();
    await page.locator("#solutions summary").click();
    await page.locator("#solution-list button").click();
    await visitor.button("Forward").click();
    await page.reload();
    await expect(visitor.status).toContainText("Solved!");
    await visitor.button("Next puzzle").click();
    await expect(visitor.button("1. One swap: solved under Star")).toBeVisible();
    expect((await visitor.address()).puzzle).toBe("fall");
  });

  test("a pasted link is played, with hints that know a dead end, and Back returns to it", async ({
    visitor,
    page,
  }) => {
    await visitor.open("puzzle=");
    await visitor.paste(Puzzle.parse({ ...CHAIN, pairs: ["RB"] }).write("ips"));
    await expect(page.locator("#puzzle-goal")).toHaveText("Make a chain of exactly 2");
    await visitor.paste(Puzzle.parse({ ...CHAIN, played: [[0, "right"]] }).write("pon2"));
    await expect(visitor.status).toContainText("The link has 1 move");
    await page.reload();
    await visitor.button("Forward").click();
    await visitor.button("Hint").click();
    await expect(visitor.status).toContainText("No solution from here");
    await visitor.button("Undo").click();
    await visitor.button("Hint").click();
    await expect(visitor.status).toContainText("Hint: yellow in column");
    await visitor.button("2. A chain").click();
    await page.goBack();
    await expect(page.locator("#queue li")).toHaveText(["Yellow, Yellow", "Red, Blue"]);
    await visitor.paste("ips.karou.jp/simu/pn.html?9_A1a1__u03");
    await expect(page.getByRole("alert")).toContainText("drop of nuisance");
  });

  test("a long search shows its progress and is cancelled", async ({ visitor, page }) => {
    await visitor.open(`pairs=${Array(7).fill("RG,BY,PR").join()}&goal=gemsAtOnce,all,41`);
    await page.locator("#solutions summary").click();
    await expect.poll(() => page.locator("#searching progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
    await visitor.button("Cancel").click();
    await expect(page.locator("#solutions-found")).toContainText("Cancelled");
  });

  test("the puzzle of the day is the generator's, and leads to another", async ({ visitor, page }) => {
    await page.clock.setFixedTime(new Date(2027, 0, 1, 12));
    await visitor.open("puzzle=daily");
    const wanted = Puzzle.generate({ goal: "chain,3", moves: 2, swaps: true, contrast: true, seed: 20270101 }).toJSON();
    await expect.poll(() => visitor.address()).toMatchObject({ board: wanted.board, day: "2027-01-01" });
    await visitor.button("Another like this").click();
    await expect.poll(async () => (await visitor.address()).day).toBeUndefined();
    expect(Puzzle.parse(page.url()).solve().solutions).toHaveLength(1);
  });

  test("an author paints, counts the solutions and copies a link", async ({ visitor, page }) => {
    await visitor.open("puzzle=");
    await visitor.button("Practise").click();
    await visitor.button("Make a puzzle").dblclick();
    await page.locator("#make-kind").selectOption("pairs");
    for (const col of [0, 0, 0, 5]) await page.mouse.click(...(await cellPoint(visitor, 13, [3, col])));
    await visitor.button("Undo").click();
    await page.locator("#make-goal").selectOption("clear");
    await expect(page.locator("#solutions-found")).toContainText("No solution");
    await page.locator("#make-pairs").pressSequentially("rx");
    await expect(page.locator("#make-fault")).toContainText("two of R G B Y P");
    await visitor.button("Play it").click();
    await page.locator("#make-pairs").fill("rr");
    await expect(page.locator("#solutions-found")).toHaveText("4 solutions.");
    await page.reload();
    await visitor.button("Copy for ips").click();
    expect(Puzzle.parse(await visitor.clipboard()).write("link")).toBe(
      "#board=R...../R...../R.....&pairs=RR&goal=clear,all&rule=puyo",
    );
    await visitor.button("Play it").click();
    await expect(visitor.button("Drop")).toBeVisible();
  });

  test("a fresh page gives Puyo's field, which leads to practice and the computer's hint", async ({
    visitor,
    page,
  }) => {
    await visitor.open();
    await visitor.button("Puyo's field and scoring").click();
    expect(await visitor.address()).toMatchObject({ board: Array(13).fill("......").join("/"), rule: "puyo" });
    await visitor.paste("https://www.puyop.com/s/pg0ra09i0");
    await visitor.rule("Swap").check();
    await expect(visitor.status).not.toContainText("Pick two");
    await visitor.button("Practise").click();
    await visitor.button("Hint").click();
    await expect(page.locator(".hint")).toHaveCount(2);
    await page.keyboard.press("Enter");
    await visitor.rule("Star").check();
    expect(await visitor.address()).toMatchObject({
      board: "BRG.../BBRG../RRGG..",
      played: expect.any(String),
      rule: "star",
    });
    await visitor.button("Compare").click();
    await visitor.paste(Puzzle.parse(CHAIN).write("ips"));
    await visitor.button("Play its pairs").click();
    await expect(page.locator("#puzzle-goal")).toHaveText("Make a chain of exactly 2");
  });

  test("a new game of Puyo is of the second edition, and a stored seed of the first", async ({ visitor, page }) => {
    for (const [hash, edition] of [
      ["game=puyo", 2],
      ["game=puyo&seed=5", 1],
      ["game=puyo&seed=5&edition=2", 2],
    ]) {
      await visitor.open(hash);
      await page.keyboard.press("p");
      const link = new URLSearchParams(new URL(page.url()).hash);
      expect([link.get("edition") ?? "1", FallingGame.replay(link.get("played")).state.edition]).toEqual([
        `${edition}`,
        edition,
      ]);
    }
  });
});

for (const [hash, colorScheme] of [
  ["puzzle=long", "light"],
  ["board=RG&swaps=1&goal=chain,1&tool=paint", "dark"],
]) {
  test(`axe finds nothing at ${hash}`, async ({ visitor, page }) => {
    await page.emulateMedia({ colorScheme });
    await visitor.open(hash);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
}
