// Released links to a level.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { cells } from "../released/holds.mjs";
import { expectAddress, follow, open, pick, radio } from "../released/page.mjs";

const SEVEN_SQUARE = { width: 7, height: 7 };

/** The course in order, each with a save. A save holds its level's hash, so a changed level refuses it. */
const COURSE = [
  ["gather", "star", "1.level.bb9928f9.1.R02.207048"],
  ["stripes", "cross", "1.level.6c528f45.1.R03.794087"],
  ["bombs", "both", "1.level.3376b353.1.R03.601790"],
  ["prism", "star", "1.level.29722a00.1.R02.957720"],
  ["combos", "cross", "1.level.bc8f5d2b.1.R11.841369"],
  ["jelly", "both", "1.level.7e5dafba.1.R02.106326"],
  ["holes", "star", "1.level.56eeba73.1.R13.244121"],
  ["ice", "cross", "1.level.d226ef15.1.R14.29469"],
  ["crates", "both", "1.level.d150d43d.1.R02.779680"],
  ["shelter", "star", "1.level.8170549c.1.R02.522668"],
  ["rare", "cross", "1.level.c0fec731.1.R14.42110"],
  ["vault", "both", "1.level.0b31fd6c.1.R04.183836"],
];

test("a name and a seed deal the same game, under star if no rule is named", async ({ page }) => {
  await open(page, "level=gather&seed=1&v=2");
  await expect(radio(page, "Star")).toBeChecked();
  await pick(page, SEVEN_SQUARE, cells("32 33 31 32 40 41 41 42"));
  await expectAddress(page, { level: "gather", rule: "star", played: "1.level.bb9928f9.1.R32R31R40R41.269452" });
});

test("a game goes on from its save", async ({ page }) => {
  await open(page, "level=stripes&rule=cross&seed=2&played=1.level.6c528f45.2.D03R22.56606&v=2");
  await expect(radio(page, "Cross")).toBeChecked();
  await pick(page, SEVEN_SQUARE, cells("00 10"));
  await expectAddress(page, { level: "stripes", played: "1.level.6c528f45.2.D03R22D00.246654" });
});

test("a level's JSON is played under its own rule", async ({ page }) => {
  const file = readFileSync(new URL("../released/level.json", import.meta.url), "utf8");
  await open(page, `level=${encodeURIComponent(JSON.stringify(JSON.parse(file)))}&seed=7&v=2`);
  await pick(page, { width: 5, height: 4 }, cells("12 13"));
  await expectAddress(page, { played: expect.stringMatching(/^1\.level\.a4f22da3\.7\.R12\.\d+$/) });
});

test("each number is the same level of the course", async ({ page }) => {
  for (const [place, [level, rule, played]] of COURSE.entries()) {
    await (place === 0 ? open : follow)(page, `level=${place + 1}&rule=${rule}&seed=1&played=${played}&v=2`);
    await expectAddress(page, { level, rule, played });
  }
});
