import { Board, Game } from "gemfall";
import { expect, PHONE, test } from "./visitor.mjs";

const ONE_MOVE = "board=RB/GR/RB&rule=star&refill=off";
const AFTER = ".B/.G/.B";
const LEFT = [1, 0];
const RIGHT = [1, 1];

test("it opens on a board where the rules disagree, and the switch changes only the marks", async ({
  visitor,
  page,
}) => {
  await visitor.open();
  await expect(visitor.rule("Both")).toBeChecked();
  for (const _ of ["first", "new"]) {
    const text = await visitor.text();
    const board = Board.parse(text);
    const [star, cross, both] = ["star", "cross", "both"].map((rule) => board.matches(rule).length);
    const counts = [both - cross, both - star, star + cross - both];
    expect([board.width, board.height, Math.min(...counts) > 0, both <= 16]).toEqual([8, 8, true, true]);
    await expect(page.locator("#legend b")).toHaveText(counts.map(String));

    const pictures = new Set();
    for (const [name, cells] of Object.entries({ Star: star, Cross: cross, Both: both })) {
      await visitor.rule(name).check();
      await expect(visitor.status).toContainText(`${cells} cells highlighted`);
      const { chains, gems } = board.clone().resolve(name);
      await expect(page.locator("#outcomes [aria-current] > *")).toHaveText([name, `${chains}`, `${gems}`]);
      expect(await visitor.text()).toBe(text);
      pictures.add(await visitor.picture());
    }
    expect(pictures.size).toBe(3);
    await visitor.button("New board").click();
    expect(await visitor.text()).not.toBe(text);
  }
});

test("two clicks or a drag swap, and undo and redo follow", async ({ visitor, page }) => {
  await visitor.open(ONE_MOVE);
  await visitor.click(LEFT, RIGHT);
  expect(await visitor.text()).toBe(AFTER);
  await expect(visitor.status).toContainText("3 gems cleared: +30");
  await expect(page.locator("#score")).toHaveText("30");
  await visitor.button("Undo").click();
  expect(await visitor.text()).toBe("RB/GR/RB");
  await visitor.button("Redo").click();
  expect(await visitor.text()).toBe(AFTER);
  await visitor.button("Undo").click();
  await visitor.drag(RIGHT, LEFT);
  expect(await visitor.text()).toBe(AFTER);
});

test("an illegal swap slides back, and a distant click moves the selection", async ({ visitor }) => {
  await visitor.open(ONE_MOVE);
  const before = await visitor.picture();
  await visitor.click([0, 0], [0, 1]);
  await expect(visitor.status).toContainText("No match");
  await visitor.rest();
  expect(await visitor.picture()).toBe(before);
  await visitor.click([0, 1], LEFT, RIGHT);
  expect(await visitor.text()).toBe(AFTER);
});

test("with a gem selected, dragging another swaps the dragged pair", async ({ visitor }) => {
  await visitor.open(ONE_MOVE);
  await visitor.click([0, 0]);
  await visitor.drag(LEFT, RIGHT);
  expect(await visitor.text()).toBe(AFTER);
});

test("no button becomes another, and one that is disabled hands on its focus", async ({ visitor, page }) => {
  await visitor.open("board=GBY/RRR&rule=star&refill=off");
  const box = await visitor.button("Resolve").boundingBox();
  await visitor.button("Resolve").press("Enter");
  await expect(visitor.button("Shuffle")).toBeVisible();
  await expect(visitor.board).toBeFocused();
  await visitor.rest();
  expect(await page.evaluate(({ x, y }) => document.elementFromPoint(x + 9, y + 9).id, box)).toBe("resolve");
});

test("refills follow the seed in the address, across a reload", async ({ visitor, page }) => {
  await visitor.open("seed=3");
  const { board, seed, rule, colors } = await visitor.address();
  const game = new Game({ board, seed: Number(seed), rule, colors: Number(colors) });
  for (const _ of [1, 2]) {
    const move = game.moves()[0];
    game.swap(...move);
    await visitor.click(...move);
    expect(await visitor.text()).toBe(game.rows().join("/"));
    await page.reload();
  }
});

test("with clearing off, swaps are free and Step and Resolve remove by hand", async ({ visitor, page }) => {
  await visitor.open("board=..B.../..BBYB/RRRBRB&rule=cross&refill=off");
  await page.getByLabel("Clear after each swap").uncheck();
  await visitor.click([2, 3], [2, 4]);
  expect(await visitor.text()).toBe("..B.../..BBYB/RRRRBB");
  await expect(visitor.status).toContainText("4 cells highlighted");
  await visitor.button("Step").click();
  await expect(visitor.status).toContainText("Link 1: 4 gems, +40. 6 cells highlighted");
  await visitor.button("Resolve").click();
  await expect(page.locator("#score")).toHaveText("160");
});

test("a dead board is announced and shuffled", async ({ visitor }) => {
  await visitor.open("board=RGBY/BYRG/RGBY/BYRG&rule=star&seed=1");
  await expect(visitor.status).toContainText("0 legal swaps");
  await visitor.click([0, 0], [0, 1]);
  await expect(visitor.status).toContainText("shuffled");
  expect(Board.parse(await visitor.text()).moves("star")).not.toEqual([]);

  await visitor.open("board=RGB/YPO/CWR");
  await visitor.button("Shuffle").click();
  await expect(visitor.status).toContainText("No shuffle");
});

test("size and colours can be set, within their limits", async ({ visitor }) => {
  await visitor.open();
  for (const [label, value] of Object.entries({ Width: 32, Height: 3, Colours: 3 })) await visitor.type(label, value);
  expect(await visitor.text()).toMatch(/^[RGB]{32}(\/[RGB]{32}){2}$/);
  await visitor.type("Width", 33);
  const width = visitor.page.getByLabel("Width");
  await expect(width).toHaveAccessibleDescription("Width must be a whole number from 3 to 32.");
  await expect(width).toHaveValue("33");
  await expect(visitor.page.locator("#size-fault")).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first screen holds the switch, the board and the buttons", async ({ visitor, page }) => {
    await visitor.open();
    for (const part of [visitor.rule("Star"), visitor.board, visitor.button("Resolve"), page.locator("#legend")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("a finger that rests elsewhere blocks neither the board nor a button", async ({ visitor }) => {
    await visitor.open(ONE_MOVE);
    const send = await visitor.fingers();
    const resting = [5, 5];
    await send("touchStart", { 0: resting });
    const tap = async (point) => {
      await send("touchStart", { 0: resting, 1: point });
      await send("touchEnd", { 1: point });
    };
    for (const cell of [LEFT, RIGHT]) await tap(await visitor.point(cell));
    expect(await visitor.text()).toBe(AFTER);
    const { x, y } = await visitor.button("Undo").boundingBox();
    await tap([x + 9, y + 9]);
    expect(await visitor.text()).toBe("RB/GR/RB");
  });

  test("taps and swipes swap", async ({ visitor }) => {
    await visitor.open(ONE_MOVE);
    await visitor.tap(LEFT, RIGHT);
    expect(await visitor.text()).toBe(AFTER);
    await visitor.button("Undo").tap();
    await visitor.swipe(await visitor.point(LEFT), await visitor.point(RIGHT));
    expect(await visitor.text()).toBe(AFTER);
  });
});

test("the keyboard goes on from the gem that was clicked", async ({ visitor, page }) => {
  await visitor.open("board=RB/GR/RB&rule=star&refill=off");
  await visitor.click([1, 0]);
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  expect(await visitor.text()).toBe(".B/.G/.B");
});
