// Nothing is lost: not by a reload, a link, an undo or the Back button.
import { CLIPBOARD, chance, expect, test, Visitor } from "./visitor.mjs";

test.use(CLIPBOARD);

const FIVE_LINKS = "puyop.com/s/M2sK1jB1jB9jB";

/** All that the page shows of its state. The status is left out, as it also tells what has just happened. */
async function shown(page) {
  await expect(page.locator("#loading")).toBeHidden();
  return page.evaluate(() => {
    const inView = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    const texts = "#score, #points, #level, #legend, #trials p, #outcomes, #chain-total, #links, #lanes, #curtain h2";
    return {
      view: inView("nav [aria-pressed=true]").map((one) => one.id),
      pictures: inView("#board, #trials canvas, #previews canvas").map((canvas) => canvas.toDataURL()),
      marks: document.querySelector("#grid .overlay").innerHTML,
      fields: inView("input, select, textarea").map((one) => [one.id, one.value, one.checked, one.disabled].join()),
      texts: inView(texts).map((one) => one.textContent),
      link: inView("#links [aria-current]").map((one) => one.textContent),
    };
  });
}

for (const seed of [1, 3]) {
  test(`after each random action, a reload and the link elsewhere show the same (seed ${seed})`, async ({
    visitor,
    page,
    browser,
  }) => {
    test.setTimeout(300_000);
    const { below, pick } = chance(seed * 7919);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const usable = async (selector) => {
      const all = await page.locator(selector).filter({ visible: true }).all();
      return all.length > 0 ? pick(all) : undefined;
    };
    const press = (selector) => async () => (await usable(selector))?.click();
    const onBoard = async () => {
      const [width, height] = [await page.inputValue("#width"), await page.inputValue("#height")].map(Number);
      const [row, col] = [below(height), below(width - 1)];
      await visitor.drag([row, col], [row, col + 1]);
      await visitor.click([row, col]);
      await page.keyboard.press("Escape");
    };
    const hinted = async () => {
      await press("#hint:enabled")();
      const cells = await page
        .locator(".hint")
        .evaluateAll((all) => all.map((one) => one.dataset.cell.split(",").map(Number)));
      if (cells.length > 0) await visitor.drag(...cells);
      await visitor.board.press("Escape");
    };
    const number = async () => {
      const field = await usable("[type=number]:enabled");
      await field?.fill(String(4 + below(4)));
      await field?.press("Enter");
    };
    const playOn = async () => {
      await visitor.board.press("Enter");
      for (let count = 0; count < 6; count++)
        await page.keyboard.press(pick(["ArrowLeft", "ArrowRight", "x", "Space"]));
    };
    const anywhere = [press("#rules input"), press("nav [aria-pressed=false]")];
    const comparing = [
      ...anywhere,
      onBoard,
      hinted,
      number,
      press("#tools input"),
      press("#tools input"),
      press(":is(#step, #resolve, #link-back, #link-forward, #forward, #shuffle):enabled"),
      press(":is(#step, #forward, #palette input, #deal):enabled"),
      press("[type=checkbox]:enabled"),
      press("#examples button"),
      () => visitor.board.focus().then(() => visitor.paste(FIVE_LINKS)),
    ];
    const playing = [
      ...anywhere,
      playOn,
      playOn,
      press(":is(#restart, #take-back, #examine):enabled"),
      () => page.selectOption("#game", { index: below(3) }),
    ];
    const puzzling = [
      ...anywhere,
      press("#lessons button, #to-practice"),
      press("#puzzle-pad [value=drop], #to-practice"),
      press(":is(#puzzle-undo, #puzzle-forward, #to-maker):enabled"),
    ];

    await visitor.open(`seed=${seed}`);
    for (let count = 0; count < 32; count++) {
      const mode = await page.locator("body").getAttribute("data-mode");
      await pick({ play: playing, puzzles: puzzling }[mode] ?? comparing)();
      await expect(page.locator("#loading")).toBeHidden();
      await page.evaluate(() => dispatchEvent(new Event("blur")));
      await page.mouse.move(0, 0);
      const [before, link] = [await shown(page), page.url()];
      await page.reload();
      await expect(visitor.status).not.toBeEmpty();
      expect(await shown(page), link).toEqual(before);

      const other = new Visitor(await browser.newPage({ viewport: page.viewportSize(), reducedMotion: "reduce" }));
      await other.open(new URL(link).hash.slice(1));
      expect(await shown(other.page), link).toEqual(before);
      await expect(other.page.locator("#notice")).toBeHidden();
      await other.page.close();
    }
  });
}

test("the address has the position after a swap while the chain is still being shown", async ({ visitor, page }) => {
  await visitor.openStopped("board=RB/GR/RB&rule=star&refill=off");
  await visitor.click([1, 0], [1, 1]);
  await expect(visitor.board).toHaveAttribute("aria-busy", "true");
  expect(page.url()).toContain("#board=.B/.G/.B&");
});

test("a Puyo chain keeps its place and its score across a reload, and the next field has its own", async ({
  visitor,
  page,
}) => {
  await visitor.open();
  await visitor.paste(FIVE_LINKS);
  for (const _ of [1, 2]) await visitor.button("Next link").click();
  await page.reload();
  await visitor.button("Resolve").click();
  await visitor.rest();
  await expect(page.locator("#score")).toHaveText("4,840");
  await visitor.paste("puyop.com/s/M0sK0jB0jB2jB");
  await expect(page.locator("#chain-total")).toContainText("4 links, 2,280 points");
});

test("the rule that is not chosen keeps its size, and two kinds of line are both star's", async ({ visitor, page }) => {
  await visitor.open("rule=star:4+cross:5");
  await visitor.rule("Cross").check();
  await page.reload();
  await visitor.rule("Star").check();
  expect((await visitor.address()).rule).toBe("star:4");
  await visitor.open("board=RRRG/GBYB/BYGY&rule=star:4+line");
  await expect(visitor.status).toContainText("3 cells highlighted");
  await expect(page.locator("#legend b")).toHaveText(["3", "0", "0"]);
});

test("undoing a paste or an example brings back the rule, the sizes and the refill", async ({ visitor }) => {
  await visitor.open("seed=1&rule=line:4+cross:5&tool=paint");
  const before = await visitor.address();
  for (const replace of [() => visitor.paste(FIVE_LINKS), () => visitor.button("A long chain").click()]) {
    await replace();
    expect((await visitor.address()).refill).toBe("off");
    await visitor.button("Undo").click();
    expect(await visitor.address()).toEqual(before);
  }
});

test("a browser that limits the address loses no cell from the link, or from a reload", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    window.allowed = 100;
    history.replaceState = (...given) => {
      if (window.allowed-- <= 0) throw new DOMException("Too often", "SecurityError");
      replace(...given);
    };
  });
  const rows = (sign) => Array(10).fill(sign.repeat(12)).join("/");
  await visitor.open(`board=${rows(".")}&tool=paint`);
  for (let row = 0; row < 10; row++) await visitor.drag([row, 0], [row, 11]);
  await visitor.button("Copy link").click();
  expect([await visitor.clipboard(), page.url()].map((link) => link.includes(rows("R")))).toEqual([true, false]);
  await page.reload();
  expect(await visitor.text()).toBe(rows("R"));

  await page.evaluate("allowed = 0");
  await visitor.rule("Star").check();
  await page.evaluate("allowed = 1");
  await expect(page).toHaveURL(/rule=star/);
});

test("Back goes to the view before, and Explain from a game leaves the comparison alone", async ({ visitor, page }) => {
  await visitor.open("seed=1&rule=cross:5");
  const own = await visitor.address();
  await visitor.button("Play").click();
  await visitor.button("Explain").click();
  await expect(visitor.rule("Explain")).toBeChecked();
  await page.goBack();
  await expect(visitor.status).toHaveText("Paused");
  await page.goBack();
  expect(await visitor.address()).toEqual(own);
  await page.goForward();
  await page.goForward();
  await page.reload();
  await visitor.button("Compare").click();
  expect(await visitor.address()).toEqual(own);
});

test("the speed is kept in this browser, and the slider and the animation agree", async ({ visitor, page }) => {
  await visitor.openStopped("board=RB/GR/RB&rule=star&refill=off");
  await page.getByLabel("Animation speed").fill("2");
  await page.goto("about:blank");
  await page.goBack();
  await expect(page.getByLabel("Animation speed")).toHaveValue("2");
  await visitor.click([1, 0], [1, 1]);
  await page.clock.runFor(300);
  expect(await visitor.board.getAttribute("aria-busy")).toBe("false");
});
