// How the site's parts arrive, and what happens when they do not.
import { CLIPBOARD, expect, LANGUAGES, STRICT_POLICY, test } from "./visitor.mjs";
import { firstLoad, gzipped } from "./weight.mjs";

test.use(CLIPBOARD);

for (const lang of LANGUAGES) {
  test(`the landing view fetches at most 110 KB in ${lang}, and no other language`, async ({ page }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url().match(/\/([\w-]+)-common-/)?.[1]));
    expect(await firstLoad(page, `lang=${lang}`)).toBeLessThanOrEqual(110_000);
    expect(asked.filter(Boolean)).toEqual([lang]);
  });
}

test("the element weighs at most 160 KB", () => {
  expect(gzipped("dist/gemfall-board.js")).toBeLessThanOrEqual(160_000);
});

test("a link that needs the forgiving reader fetches it", async ({ visitor }) => {
  await visitor.open(`board=${encodeURIComponent('[["red","blue"],["green","red"]]')}`);
  expect(await visitor.text()).toBe("RB/GR");
});

for (const part of ["full-*.wasm", "full-*.js*", "full-*.css", "en-falling-*.js*"]) {
  test(`without ${part} the page says so, loses nothing, and tries again`, async ({ visitor, page }) => {
    const cut = () => page.route(`**/${part}`, (route) => route.abort());
    const mend = async () => {
      await expect(page.getByRole("alert")).toContainText("did not arrive");
      await page.unroute(`**/${part}`);
      await visitor.button("Try again").click();
    };

    await cut();
    await visitor.open("board=RB/GR/RB&rule=star&refill=off");
    await visitor.button("Play").click();
    await expect(page.getByRole("alert")).toContainText("did not arrive");
    await visitor.click([1, 0], [1, 1]);
    expect(await visitor.text()).toBe(".B/.G/.B");
    await mend();
    await expect(page.locator("#points")).toBeVisible();

    if (part !== "full-*.wasm") return;

    await cut();
    await visitor.open("seed=1");
    await visitor.paste("RRG\nGBB");
    await mend();
    await expect(page).toHaveURL(/board=RRG\/GBB/);

    await cut();
    await page.goto("about:blank");
    await page.goto(`${process.env.GEMFALL_URL}#game=puyo&seed=7`);
    await expect(page.getByRole("alert")).toContainText("did not arrive");
    await expect(page).toHaveURL(/#game=puyo&seed=7$/);
    await mend();
    await expect(page).toHaveURL(/game=puyo&rule=cross&colors=4&seed=7/);
  });
}

test("a view that arrives late does not replace a later choice", async ({ visitor, page }) => {
  const held = [];
  await page.route("**/full-*.wasm", (route) => held.push(route));
  await visitor.open("seed=1");
  await visitor.button("Play").click();
  await expect(page.getByText("Loading…")).toBeVisible();
  await visitor.button("Compare").click();
  await held[0].continue();
  await expect(page.getByText("Loading…")).toBeHidden();
  await expect(page.locator("#points")).toBeHidden();
});

test("the site says why its script did not load", async ({ page }) => {
  await page.route("**/site-*.js", (route) => route.abort());
  await page.goto(process.env.GEMFALL_URL);
  await expect(page.getByRole("alert")).toContainText("its script did not load");
  await page.goto(new URL("../../dist/site/index.html", import.meta.url).href);
  await expect(page.getByRole("alert")).toContainText("opened from disk");
});

test("the whole site works under a strict Content-Security-Policy", async ({ visitor, page }) => {
  const refusals = [];
  page.on("console", (message) => message.type() === "error" && refusals.push(message.text()));
  await page.route("**/*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), ...STRICT_POLICY } });
  });
  await visitor.open("board=RB/GR/RB&rule=star&refill=off");
  await visitor.click([1, 0], [1, 1]);
  await visitor.button("New board").click();
  for (const title of ["Settings", "Statistics:"]) await visitor.unfold(title);
  await expect(page.locator(".bar i").first()).toBeVisible();
  await visitor.rule("Explain").check();
  await visitor.button("Play").click();
  await expect(page.locator("#points")).toBeVisible();
  await page.goto(`${process.env.GEMFALL_URL}two-rules.html`);
  await expect(page.locator("#line .tray canvas")).toBeVisible();
  expect(refusals).toEqual([]);
});
