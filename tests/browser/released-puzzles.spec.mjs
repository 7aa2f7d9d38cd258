// Released links to a puzzle.
import { expect, test } from "@playwright/test";
import { cells } from "../released/holds.mjs";
import { expectAddress, follow, open, pick, radio } from "../released/page.mjs";

const COURSE = "one fall nuisance order ahead pair setup colours sweep three deep long".split(" ");
const PAIRS = { board: "GP.P../PPGGPP", pairs: "PP,PG", goal: "chain,3" };
/** Each of its two swaps clears one row. */
const TWO_SWAPS = "board=RRGR/BBYB&swaps=2&goal=clear,B&rule=star";

test("one of the course opens by its name, under star if no rule is named", async ({ page }) => {
  await open(page, "puzzle=one&v=2");
  await pick(page, { width: 5, height: 3 }, cells("22 23"));
  await expectAddress(page, { puzzle: "one", rule: "star", played: "2,2,2,3" });
});

test("each number is the same puzzle of the course, with its rule and moves", async ({ page }) => {
  await open(page, "puzzle=7&rule=both&played=3,up&v=2");
  await expectAddress(page, { puzzle: "setup", rule: "both", played: "3,up" });
  for (const [place, puzzle] of COURSE.entries()) {
    await follow(page, `puzzle=${place + 1}&rule=cross&v=2`);
    await expectAddress(page, { puzzle, rule: "cross" });
  }
});

test("a date gives the same puzzle of the day, and its link keeps the day", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 29, 12));
  const daily = { board: "...@YR/...PPY/.R.PYP/.R@RR@", pairs: "YY,RP", goal: "chain,3", day: "2026-12-29" };
  await open(page, "puzzle=daily");
  await expectAddress(page, { ...daily, rule: "star" });

  await follow(page, `${TWO_SWAPS.replace("star", "cross")}&day=2026-12-28&v=2`);
  await expect(radio(page, "Cross")).toBeChecked();
  await radio(page, "Star").click();
  await expectAddress(page, { board: "RRGR/BBYB", rule: "star", day: "2026-12-28" });
});

test("swaps go on from the moves played", async ({ page }) => {
  await open(page, `${TWO_SWAPS}&played=0,2,0,3&v=2`);
  await pick(page, { width: 4, height: 2 }, cells("12 13"));
  await expectAddress(page, { board: "RRGR/BBYB", swaps: "2", goal: "clear,B", played: "0,2,0,3-1,2,1,3" });
});

test("only the moves before `at` are on the board", async ({ page }) => {
  await open(page, `${TWO_SWAPS}&played=0,2,0,3&at=0&v=2`);
  await pick(page, { width: 4, height: 2 }, cells("12 13"));
  await expectAddress(page, { played: "1,2,1,3" });
});

// A link of pairs that names no rule is under puyo, so an address that names it was written by the page.
test("given pairs, dealt pairs and a simulator's link are read whole", async ({ page }) => {
  await open(page, "board=GP.P../PPGGPP&pairs=PP,PG&goal=chain,3&played=3,up&v=2");
  await expectAddress(page, { ...PAIRS, played: "3,up", rule: "puyo" });

  await follow(page, "board=......&deal=7&colors=5&played=0,up-3,left&v=2");
  await expectAddress(page, { deal: "7", colors: "5", played: "0,up-3,left", rule: "puyo" });

  await follow(
    page,
    `puzzle=${encodeURIComponent("https://ishikawapuyo.net/simu/pn.html?w00E008808w8eBMBxSxc_U1G1__u04")}`,
  );
  await expectAddress(page, {
    board: "..Y.../..P.../..R.R./..R.Y./R.R@YP/@.YPYR/@@YRRY",
    pairs: "PP,YY",
    goal: "chain,4",
  });
});

test("a solved puzzle keeps its moves, and a simulator's has them ready to step through", async ({ page }) => {
  await open(page, "puzzle=1&rule=star&played=2,2,2,3&v=2");
  await expectAddress(page, { puzzle: "one", played: "2,2,2,3" });

  await follow(page, `puzzle=${encodeURIComponent("https://ishikawapuyo.net/simu/pn.html?l50JiJ_U6k2__u03")}`);
  await expectAddress(page, { ...PAIRS, played: "3,up-1,up", at: "0" });
});

test("`tool=paint` opens a puzzle to be changed", async ({ page }) => {
  await open(page, `${TWO_SWAPS}&tool=paint&v=2`);
  await pick(page, { width: 4, height: 2 }, cells("12"));
  await expectAddress(page, { board: expect.stringMatching(/^RRGR\/BB[^Y]B$/), swaps: "2", tool: "paint" });
});
