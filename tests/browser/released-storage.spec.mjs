// What released pages left in the browser's storage.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { cells } from "../released/holds.mjs";
import {
  expectAddress,
  expectHighlighted,
  expectNumber,
  follow,
  open,
  pick,
  radio,
  status,
  view,
} from "../released/page.mjs";

const CHINESE = /\p{Script=Han}/u;
/** Taken after play on the released page. It has every kind of key. */
const STORED = JSON.parse(readFileSync(new URL("../released/storage.json", import.meta.url), "utf8"));

/** Fills the storage once, from an empty page at the same address, since the real one may migrate what it finds. */
async function store(page, areas) {
  const address = process.env.GEMFALL_URL;
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body: "" }), { times: 1 });
  await page.goto(address);
  await page.evaluate((given) => {
    for (const [area, items] of Object.entries(given)) Object.assign(window[area], items);
  }, areas);
}

for (const [locale, stored, key, isChinese] of [
  ["en-GB", undefined, "&lang=zh-Hant", true],
  ["en-GB", "zh-Hant", "", true],
  ["en-GB", "zh-Hant", "&lang=en", false],
  ["zh-TW", "en", "", false],
  ["zh-TW", undefined, "", true],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`picks the language from "${key}", ${stored ?? "nothing"} stored and ${locale}`, async ({ page }) => {
      if (stored) await store(page, { localStorage: { "gemfall.v1.language": stored } });
      await open(page, `board=RGBYY/GRBYY/BPRGP&rule=both${key}`);
      await expectHighlighted(page, 7);
      expect(CHINESE.test(await status(page).textContent())).toBe(isChinese);
    });
  });
}

test("keeps a best score for each game, rule and number of colours", async ({ page }) => {
  await store(page, {
    localStorage: {
      "gemfall.v1.best.columns.star.6": "12340",
      "gemfall.v1.best.puyo.cross.4": "700",
      "gemfall.v1.best.puyo.cross.5": "40",
      "gemfall.v1.best.puyo.star+cross.4": "90",
    },
  });
  for (const [hash, best] of [
    ["game=columns", 12340],
    ["game=puyo", 700],
    ["game=puyo&colors=5", 40],
    ["game=puyo&rule=both", 90],
  ]) {
    await open(page, hash);
    await expectNumber(page, "#best", best);
  }
});

test("each view opens where it was left", async ({ page }) => {
  await store(page, STORED);
  await open(page, "level=vault&rule=star&seed=1&v=2");
  await view(page, "Compare").click();
  await expectAddress(page, { board: "GRGG/GBYB/YYBG", rule: "line", seed: "1013904249", score: "90", tool: "paint" });
  await view(page, "Puzzles").click();
  await expectAddress(page, { puzzle: "setup", rule: "cross", played: "3,up" });
});

test("Play opens its last game, and Levels its last level with the game that waits", async ({ page }) => {
  await store(page, STORED);
  await open(page, "board=RB/GR/RB&v=2");
  await view(page, "Play").click();
  await expectAddress(page, { game: "columns", played: "1.columns.cross.6.7.W76Y76m7653.342802" });
  await view(page, "Levels").click();
  await expectAddress(page, { level: "stripes", rule: "cross", played: "1.level.6c528f45.2.D03R22.56606" });
  await pick(page, { width: 7, height: 7 }, cells("00 10"));
  await expectAddress(page, { played: "1.level.6c528f45.2.D03R22D00.246654" });
});

test("a falling game waits under its own rule, beside its best score", async ({ page }) => {
  await store(page, STORED);
  await open(page, "game=puyo&rule=star&v=2");
  await radio(page, "Cross").click();
  await expectAddress(page, { seed: "7", edition: "2", played: "2.puyo.cross.4.7.O76m76Y765p.501138" });
  await expectNumber(page, "#best", 100);
});

test("a level that was won, or a puzzle that was solved, is passed over", async ({ page }) => {
  await store(page, { localStorage: STORED.localStorage });
  await open(page, "level=");
  await expectAddress(page, { level: "stripes" });
  await follow(page, "puzzle=");
  await expectAddress(page, { puzzle: "fall" });
});

test("a reload shows the stored address, if the address bar had fallen behind", async ({ page }) => {
  await store(page, STORED);
  // This state marks the entries that a released page wrote.
  await page.evaluate(() => history.replaceState("gemfall", "", "#board=RRGR/GBYB/YYBG&rule=line&seed=7&v=2"));
  await page.reload();
  await expectAddress(page, { board: "GRGG/GBYB/YYBG", score: "90" });
});
