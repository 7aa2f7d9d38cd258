import { readFileSync } from "node:fs";
import { Board } from "gemfall";
import { CLIPBOARD, expect, test } from "./visitor.mjs";

test.use(CLIPBOARD);

test.beforeEach(async ({ visitor }) => {
  await visitor.open("board=RGBY/GBYR/BYRG&rule=line&refill=off");
  await visitor.rule("Paint").check();
});

test("a board is painted, shared and reopened", async ({ visitor }) => {
  await visitor.rule("Purple").check();
  await visitor.drag([0, 0], [0, 3]);
  await expect(visitor.status).toContainText("4 cells highlighted");
  for (const [col, brush] of ["Wall", "Nuisance", "Empty"].entries()) {
    await visitor.rule(brush).check();
    await visitor.click([2, col]);
  }
  await visitor.button("Copy text").click();
  expect(await visitor.clipboard()).toBe("PPPP\nGBYR\n#@.G");
  await visitor.button("Copy link").click();
  const link = await visitor.clipboard();

  for (const _ of [1, 2, 3, 4]) await visitor.button("Undo").click();
  expect(await visitor.text()).toBe("RGBY/GBYR/BYRG");
  await visitor.open(new URL(link).hash.slice(1));
  expect(await visitor.text()).toBe("PPPP/GBYR/#@.G");
});

test("resizing keeps what fits, and can be undone", async ({ visitor }) => {
  await visitor.type("Width", 3);
  await visitor.type("Height", 4);
  expect(await visitor.text()).toBe(".../RGB/GBY/BYR");
  await visitor.button("Undo").click();
  await visitor.button("Undo").click();
  expect(await visitor.text()).toBe("RGBY/GBYR/BYRG");
});

test("bad text gets its place, stays text, and costs nothing", async ({ visitor, page }) => {
  const box = page.getByRole("textbox");
  const typed = "RGB\nR<img/src=x>";
  await box.fill(typed);
  await visitor.button("Load").click();
  await visitor.rule("Cross").check();
  await expect(page.locator("#text-report")).toContainText('Line 2, column 2: "<"');
  await expect(box).toHaveValue(typed);
  expect([await visitor.text(), await page.locator("img").count()]).toEqual(["RGBY/GBYR/BYRG", 0]);

  await page.evaluate(() => navigator.clipboard.writeText("rr\nrr"));
  await box.click();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(visitor.status).toContainText("4 cells highlighted");
});

test("thresholds and diagonals change the rule", async ({ visitor, page }) => {
  await page.getByLabel("Diagonals count").check();
  await expect(visitor.status).toContainText("6 cells highlighted");
  await visitor.type("Gems in a line", 2);
  await expect(page.getByLabel("Gems in a group")).toBeDisabled();
  await visitor.rule("Both").check();
  await visitor.type("Gems in a group", 5);
  expect((await visitor.address()).rule).toBe("star:2+cross:5");
});

test("the board saves as a PNG", async ({ visitor, page }) => {
  const [download] = await Promise.all([page.waitForEvent("download"), visitor.button("Save PNG").click()]);
  const png = readFileSync(await download.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 384, 288]);
});

test("each example is what its sentence says", async ({ visitor }) => {
  // Matches under star and cross, then chains under star and cross.
  const claims = {
    "Crossing lines": [5, 0],
    "A bent group": [0, 4],
    "A diagonal": [3, 0],
    "A square": [0, 4],
    "Two plus two": [0, 0],
    "A pair": [0, 0],
    "Same start, other chain": [4, 4, 4, 1],
    "A long chain": [expect.anything(), 4, expect.anything(), 7],
  };
  for (const [name, claim] of Object.entries(claims)) {
    await visitor.button(name).click();
    const board = Board.parse(await visitor.text());
    const facts = [(rule) => board.matches(rule).length, (rule) => board.clone().resolve(rule).chains];
    expect(facts.flatMap((fact) => ["star", "cross"].map(fact)).slice(0, claim.length), name).toEqual(claim);
  }
});

test("a link pasted in the box replaces the board, and a few cells are spliced in", async ({ visitor, page }) => {
  const box = page.getByRole("textbox");
  await box.press("ControlOrMeta+Home");
  await visitor.paste("P");
  await expect(box).toHaveValue("PRGBY\nGBYR\nBYRG");
  await visitor.paste("puyop.com/s/pg0ra09i0");
  expect(await visitor.text()).toContain("BRG.../BBRG../RRGG..");
});

test("a board that was typed and not loaded is the one that is copied or painted", async ({ visitor, page }) => {
  const box = page.getByRole("textbox");
  await box.fill("PPGG\nBBYY\nGGPP");
  await visitor.button("Copy link").click();
  expect(await visitor.clipboard()).toContain("#board=PPGG/BBYY/GGPP&");
  await box.fill("YYGG\nBBYY\nGGPP");
  await visitor.click([0, 0]);
  await expect(box).toHaveValue("RYGG\nBBYY\nGGPP");

  await box.fill("YY?");
  await visitor.button("Copy link").click();
  await visitor.click([0, 1]);
  await expect(box).toHaveValue("YY?");
  await expect(page.locator("#text-report")).toContainText('"?"');
});

test("a painted board is not refilled unasked", async ({ visitor }) => {
  await visitor.open("board=GBY/RRR&rule=star&refill=on&tool=paint");
  await visitor.button("Resolve").click();
  expect(await visitor.address()).toMatchObject({ board: ".../GBY", refill: "off" });
  await visitor.button("Undo").click();
  expect(await visitor.address()).toMatchObject({ board: "GBY/RRR", refill: "on" });
});

test("text that was typed and not loaded outlives a reload", async ({ visitor, page }) => {
  await page.getByRole("textbox").fill("RRG\nGB?");
  await page.reload();
  await expect(page.getByRole("textbox")).toHaveValue("RRG\nGB?");
  expect(await visitor.text()).toBe("RGBY/GBYR/BYRG");
});
