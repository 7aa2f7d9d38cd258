import { CLIPBOARD, expect, test } from "./visitor.mjs";

test.use({ ...CLIPBOARD, reducedMotion: "reduce" });

const STAIRS = "https://puyonexus.com/chainsim/?w=6&h=12&hr=1&chain=47650054765054765554765";

test("a pasted link picks puyo, and its chain is stepped forward and back", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.paste(STAIRS);
  await expect(visitor.rule("Puyo")).toBeChecked();
  await expect(page.locator("#chain-total")).toHaveText("5 links, 4,840 points, 69 nuisance sent, all clear.");
  const start = await visitor.text();

  await visitor.button("Next link").click();
  await visitor.button("Next link").click();
  await expect(page.locator("#links [aria-current] > *")).toHaveText(["2", "4", "8 + 0 + 0", "320", "5"]);
  await visitor.button("Resolve").click();
  for (const score of ["4,840", "2,280", "1,000", "360", "40"]) {
    await expect(page.locator("#score")).toHaveText(score);
    await visitor.button("Previous link").click();
  }
  expect(await visitor.text()).toBe(start);

  const veiled = await visitor.picture();
  await visitor.rule("Cross").check();
  expect(await visitor.picture()).not.toBe(veiled);
});

test("a field of another size survives a reload", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.paste("https://puyonexus.com/chainsim/?w=3&h=6&hr=2&chain=444");
  await expect(visitor.rule("Puyo")).toBeChecked();
  await page.reload();
  expect(await visitor.address()).toMatchObject({ visible: "6", rule: "puyo", refill: "off" });
});

test("notes and refusals are shown, and a link is written back", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.paste("puyop.com/s/pg0ra09i0_0a");
  await expect(visitor.status).toContainText("Left out the link's moves");
  await visitor.paste("https://puyonexus.com/chainsim/chain/2PUgR");
  await expect(page.getByRole("alert")).toContainText("holds no board");
  await visitor.rule("Paint").check();
  await page.getByRole("combobox").selectOption("puyop");
  await expect(page.locator("#text-report")).toHaveText("Copied.");
  expect(await visitor.clipboard()).toBe("https://www.puyop.com/s/pg0ra09i0");
});

test("the rest of a chain is told by its links, and an all clear offers no shuffle", async ({ visitor }) => {
  await visitor.open("board=https://puyop.com/s/M2sK1jB1jB9jB");
  for (const name of ["Step", "Step", "Resolve"]) await visitor.button(name).click();
  await expect(visitor.status).toContainText("Links 3 to 5: 12 gems, +4,480. All clear.");
  await expect(visitor.button("Shuffle")).toBeHidden();
});
