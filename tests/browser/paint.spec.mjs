import { readFileSync } from "node:fs";
import { CLIPBOARD, expect, test } from "./visitor.mjs";

test.use(CLIPBOARD);

test.beforeEach(({ visitor }) => visitor.open("board=RGBY/GBYR/BYRG&rule=line&refill=off&tool=paint"));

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
  await visitor.unfold("Share");
  await visitor.button("Copy link with my moves").click();
  const link = await visitor.clipboard();

  for (const _ of [1, 2, 3, 4]) await visitor.button("Undo").click();
  expect(await visitor.text()).toBe("RGBY/GBYR/BYRG");
  await visitor.open(new URL(link).hash.slice(1));
  expect(await visitor.text()).toBe("PPPP/GBYR/#@.G");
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

test("typed text is loaded by the next thing done, and refused text stays text and blocks nothing", async ({
  visitor,
  page,
}) => {
  const box = page.getByRole("textbox");
  await visitor.unfold("Share");
  await box.fill("PPGG\nBBYY\nGGPP");
  await visitor.button("Copy link with my moves").click();
  expect(await visitor.clipboard()).toContain("#board=PPGG/BBYY/GGPP&");
  await box.fill("YYGG\nBBYY\nGGPP");
  await visitor.click([0, 0]);
  await expect(box).toHaveValue("RYGG\nBBYY\nGGPP");

  await box.fill("RGB\nR<img/src=x>");
  await visitor.button("Copy link with my moves").click();
  expect(await visitor.clipboard()).toContain("#board=RYGG/BBYY/GGPP&");
  await expect(page.locator("p.fault")).toContainText('Line 2, column 2: "<"');
  const [download] = await Promise.all([page.waitForEvent("download"), visitor.button("Save PNG").click()]);
  const png = readFileSync(await download.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 384, 288]);
  await page.reload();
  await expect(box).toHaveValue("RGB\nR<img/src=x>");
  await expect(page.locator("img")).toHaveCount(0);
});

test("pasted rows join those typed, and a simulator's link replaces them and is written back", async ({
  visitor,
  page,
}) => {
  const box = page.getByRole("textbox");
  await box.fill("PPGG\n");
  await visitor.paste("BBYY\nGGPP");
  await expect(box).toHaveValue("PPGG\nBBYY\nGGPP");
  await visitor.paste("https://puyonexus.com/chainsim/?w=6&h=12&hr=1&chain=47650054765054765554765");
  await expect(page.locator(".chain-bar b")).toHaveText("A chain of 5, 4,840 points, 69 nuisance sent, all clear.");
  for (const _ of [1, 2]) await visitor.button("On in the chain").click();
  await expect(page.locator(".chain [aria-current=true] > *")).toHaveText(["2", "4", "8 + 0 + 0", "320", "5"]);
  await box.focus();
  await visitor.paste("puyop.com/s/pg0ra09i0");
  await page.getByLabel("Copy as").selectOption("puyop");
  await expect(page.getByRole("alert")).toHaveText("Copied.");
  expect(await visitor.clipboard()).toBe("https://www.puyop.com/s/pg0ra09i0");
});
