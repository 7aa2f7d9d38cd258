// Saves and sharing, with the browser's own tabs, history and clipboard. `tests/page` has their logic.
import { CLIPBOARD, expect, test, Visitor } from "./visitor.mjs";

test.use({ ...CLIPBOARD, reducedMotion: "reduce" });

async function takeHint(visitor) {
  await visitor.button("Hint").click();
  await visitor.clickHinted();
  return (await visitor.address()).played;
}

test("a second tab is followed, Back rewinds nothing, and the list leads to a game set aside", async ({
  visitor,
  page,
}) => {
  await visitor.open("level=vault&seed=2");
  await takeHint(visitor);
  const [early, other] = [page.url(), new Visitor(await page.context().newPage())];
  await other.open(new URL(early).hash.slice(1));
  const theirs = await takeHint(other);
  await expect.poll(async () => (await visitor.address()).played).toBe(theirs);
  await other.page.close();

  for (const view of ["Compare", "Levels"]) await visitor.button(view).click();
  const latest = await takeHint(visitor);
  for (const _ of [1, 2]) await page.goBack();
  await expect.poll(async () => (await visitor.address()).played).toBe(latest);
  await visitor.open(new URL(early).hash.slice(1));
  await expect(page.getByRole("alert")).toContainText("earlier in your game");

  await visitor.button("Deal again").click();
  await visitor.unfold("Recent games");
  await page.getByRole("button", { name: "12. The vault · Star · 3 moves" }).click();
  expect((await visitor.address()).played).toBe(latest);
  await visitor.expectTruePicture();
});

test("a browser that limits the address loses no cell from the link, or from a reload", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    window.allowed = 20;
    history.replaceState = (...given) => {
      if (window.allowed-- <= 0) throw new DOMException("Too often", "SecurityError");
      replace(...given);
    };
  });
  const rows = (sign) => Array(3).fill(sign.repeat(12)).join("/");
  await visitor.open(`board=${rows(".")}&tool=paint`);
  for (let row = 0; row < 3; row++) await visitor.drag([row, 0], [row, 11]);
  await visitor.unfold("Share");
  await visitor.button("Copy link with my moves").click();
  expect([await visitor.clipboard(), page.url()].map((link) => link.includes(rows("R")))).toEqual([true, false]);
  await page.reload();
  expect(await visitor.text()).toBe(rows("R"));

  await page.evaluate("allowed = 0");
  await visitor.rule("Star").check();
  await page.evaluate("allowed = 1");
  await expect(page).toHaveURL(/rule=star/);
});

test("with sessionStorage full, a reload keeps the last swap", async ({ visitor, page }) => {
  await visitor.open("board=RB/GR/RB&rule=star&refill=off");
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2)
      try {
        sessionStorage.setItem(String(size), "x".repeat(size));
      } catch {
        // Too large: the next is half the size.
      }
  });
  await visitor.click([1, 0], [1, 1]);
  await page.reload();
  expect(await visitor.text()).toBe(".B/.G/.B");
});

test("Back goes to the view before, and Explain from a game leaves the comparison alone", async ({ visitor, page }) => {
  await visitor.open("seed=1&rule=cross:5");
  const own = await visitor.address();
  await visitor.button("Play").click();
  await visitor.button("Explain").click();
  await expect(visitor.rule("Explain")).toBeChecked();
  await page.goBack();
  await expect(visitor.button("Start")).toBeVisible();
  await page.goBack();
  await expect.poll(() => visitor.address()).toEqual(own);
  await page.goForward();
  await page.goForward();
  await page.reload();
  await visitor.button("Compare").click();
  await expect.poll(() => visitor.address()).toEqual(own);
});

test("a link that the clipboard refuses is there to select, on screen", async ({ visitor, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visitor.open("level=ice&seed=1");
  await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: () => Promise.reject() }));
  await visitor.unfold("Share");
  await visitor.button("Copy link from the start").click();
  await expect(page.locator(".notice")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".notice textarea")).toHaveValue(page.url());
});
