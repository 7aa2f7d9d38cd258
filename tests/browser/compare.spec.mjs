// The comparison, by pointer and by eye.
import { Board, Game } from "gemfall";
import { expect, PHONE, test } from "./visitor.mjs";

const ONE_MOVE = "board=RB/GR/RB&rule=star&refill=off";
const [LEFT, RIGHT, AFTER] = [[1, 0], [1, 1], ".B/.G/.B"];
const SWAP = [
  [1, 3],
  [1, 4],
];
const legend = (page) => page.locator(".legend b");

test("the first minute has at most 16 controls, and leads from the switch to a swap", async ({ visitor, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await visitor.open();
  const controls = page.locator("a, button, input, select, textarea, summary, [tabindex]").filter({ visible: true });
  expect(await controls.count()).toBeLessThanOrEqual(16);
  const text = await visitor.text();
  const [star, cross, both] = ["star", "cross", "both"].map((rule) => Board.parse(text).matches(rule).length);
  const counts = [both - cross, both - star, star + cross - both];
  expect([Math.min(...counts) > 0, both <= 16]).toEqual([true, true]);
  await expect(legend(page)).toHaveText(counts.map(String));

  const pictures = new Set();
  for (const [name, cells] of Object.entries({ Both: both, Star: star, Cross: cross })) {
    await expect(visitor.rule(name)).toBeChecked();
    await expect(visitor.status).toHaveText(`${cells} cells highlighted.`);
    expect(await visitor.text()).toBe(text);
    pictures.add(await visitor.picture());
    await page.locator(".guide button").click();
  }
  expect(pictures.size).toBe(3);
  await visitor.button("Show me a swap").click();
  await visitor.clickHinted();
  await expect(page.locator(".trials")).toContainText("Your last swap");
  await expect(page.locator(".guide, .hint")).toHaveCount(0);
});

test("clicks, a drag and keys swap, and Undo and Redo follow", async ({ visitor, page }) => {
  await visitor.open(ONE_MOVE);
  const before = await visitor.picture();
  await visitor.click([0, 0], [0, 1]);
  await expect(visitor.status).toContainText("No match");
  await visitor.rest();
  expect(await visitor.picture()).toBe(before);
  const byKeys = async () => {
    await visitor.click(LEFT);
    for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  };
  const withOnePicked = () => visitor.click([0, 0]).then(() => visitor.drag(RIGHT, LEFT));
  for (const swap of [() => visitor.click([0, 1], LEFT, RIGHT), withOnePicked, byKeys]) {
    await swap();
    expect(page.url()).toContain(`#board=${AFTER}&`);
    await visitor.button("Undo").click();
    expect(await visitor.text()).toBe("RB/GR/RB");
  }
  await visitor.button("Redo").press("Enter");
  await expect(visitor.score).toHaveText("30");
  await expect(visitor.board).toBeFocused();
  await page.keyboard.press("ControlOrMeta+z");
  expect(await visitor.text()).toBe("RB/GR/RB");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  expect(await visitor.text()).toBe(AFTER);
});

test("on a still board the switch changes the marks, and the legend and status count them", async ({
  visitor,
  page,
}) => {
  await visitor.open("seed=5");
  await visitor.click(...SWAP);
  const board = Board.parse(await visitor.text());
  const [star, cross, both] = ["star", "cross", "both"].map((rule) => board.moves(rule).length);
  const pictures = new Set();
  for (const [name, swaps] of Object.entries({ Star: star, Cross: cross, Both: both })) {
    await visitor.rule(name).check();
    await expect(visitor.status).toHaveText(`${swaps} legal swaps under ${name}.`);
    await expect(legend(page)).toHaveText([both - cross, both - star, star + cross - both].map(String));
    pictures.add(await visitor.picture());
  }
  await visitor.unfold("Settings");
  await page.getByLabel("Mark legal swaps").uncheck();
  const bare = await visitor.picture();
  await visitor.rule("Star").check();
  expect([pictures.add(bare).size, await visitor.picture()]).toEqual([4, bare]);
});

test("pointing at a swap previews it under each rule, until the mouse leaves", async ({ visitor, page }) => {
  await visitor.open("seed=5&rule=star");
  const before = await visitor.picture();
  const [[left, y], [right]] = [await visitor.point(SWAP[0]), await visitor.point(SWAP[1])];
  await page.mouse.move((left + right) / 2, y);
  await expect(page.locator(".legend")).toContainText("this swap would clear");
  await expect(legend(page)).toHaveText(["0", "1", "3"]);
  expect(await visitor.picture()).not.toBe(before);
  await page.mouse.move(0, 0);
  expect(await visitor.picture()).toBe(before);
});

test("two small boards show the swap under each rule, and each plays through", async ({ visitor, page }) => {
  await visitor.open("seed=5");
  const board = await visitor.text();
  await visitor.click(...SWAP);
  const after = await visitor.text();
  for (const [rule, name] of Object.entries({ star: "Star", cross: "Cross" })) {
    const { steps, score } = new Game({ board, rule, seed: 5, colors: 6 }).swap(...SWAP);
    const small = page.locator(`[data-rule=${rule}] canvas`);
    const picture = () => small.evaluate((canvas) => canvas.toDataURL());
    await expect(page.locator(`[data-rule=${rule}] p`)).toHaveText(
      new RegExp(`^Clears ${steps[0].gems} gems.*\\+${score}\\.$`),
    );
    const opening = await picture();
    await visitor.button(`Watch under ${name}`).click();
    await expect(small).toHaveAttribute("aria-busy", "true");
    await expect(small).toHaveAttribute("aria-busy", "false", { timeout: 30_000 });
    await expect(page.locator(`[data-rule=${rule}] small`)).toHaveText(`${steps.length} / ${steps.length}`);
    expect(await picture()).not.toBe(opening);
    for (const _ of steps) await visitor.button(`Earlier, under ${name}`).click();
    expect(await picture()).toBe(opening);
  }
  expect(await visitor.text()).toBe(after);
});

test("the score and the status count up with the chain, which is over within seven seconds", async ({
  visitor,
  page,
}) => {
  await visitor.openStopped("seed=1&colors=3&clear=off");
  await visitor.button("Resolve").click();
  const scores = [];
  for (let half = 0; half < 14; half++) {
    scores.push(Number((await visitor.score.textContent()).replaceAll(",", "")));
    if (half === 1) await expect(visitor.status).toContainText("Step 1 of the chain");
    await page.clock.runFor(500);
  }
  await expect(visitor.status).toContainText("a chain of 50");
  expect([scores[0], new Set(scores).size > 8, scores]).toEqual([0, true, scores.toSorted((a, b) => a - b)]);
});

test("the settings hold the table, the sizes within their limits, and the speed", async ({ visitor, page }) => {
  await visitor.openStopped("seed=5&rule=cross");
  await visitor.unfold("Settings");
  const { chains, gems } = Board.parse(await visitor.text()).resolve("cross");
  await expect(page.locator("tr[aria-current=true] > *")).toHaveText(["Cross", `${chains}`, `${gems}`]);
  for (const [label, value] of Object.entries({ Width: 32, Height: 3, Colours: 3 })) await visitor.type(label, value);
  expect(await visitor.text()).toMatch(/^[RGB]{32}(\/[RGB]{32}){2}$/);
  await visitor.type("Width", 33);
  await expect(page.getByText("Width must be a whole number from 3 to 32.")).toBeInViewport();
  await expect(page.getByLabel("Width", { exact: true })).toHaveValue("33");

  await page.getByRole("slider").fill("2");
  await visitor.open(ONE_MOVE);
  await visitor.click(LEFT, RIGHT);
  await page.clock.runFor(300);
  expect(await visitor.board.getAttribute("aria-busy")).toBe("false");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the page says what it is for, a tap previews, and taps and swipes swap", async ({ visitor, page }) => {
    await visitor.open(ONE_MOVE);
    await expect(page.getByText("Two ways to match gems")).toBeInViewport();
    await visitor.tap(RIGHT);
    await expect(legend(page)).toHaveText(["3", "0", "0"]);
    await visitor.tap(LEFT);
    expect(await visitor.text()).toBe(AFTER);
    await visitor.button("Undo").tap();
    await visitor.swipe(await visitor.point(LEFT), await visitor.point(RIGHT));
    expect(await visitor.text()).toBe(AFTER);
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

  test("a second finger's tap does not end a drag", async ({ visitor }) => {
    await visitor.open(ONE_MOVE);
    const [send, from, other] = [await visitor.fingers(), await visitor.point(LEFT), await visitor.point([2, 1])];
    await send("touchStart", { 0: from });
    await send("touchStart", { 0: from, 1: other });
    await send("touchEnd", { 1: other });
    await send("touchMove", { 0: await visitor.point(RIGHT) });
    await send("touchEnd", []);
    expect(await visitor.text()).toBe(AFTER);
  });
});
