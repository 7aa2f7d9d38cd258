// The comparison goes on after a swap.
import { Board, Game } from "gemfall";
import { expect, PHONE, test } from "./visitor.mjs";

const SWAP = [
  [1, 3],
  [1, 4],
];
const ONE_MOVE = "board=RB/GR/RB&refill=off";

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
    await expect(page.locator("#legend b")).toHaveText([both - cross, both - star, star + cross - both].map(String));
    pictures.add(await visitor.picture());
  }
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
  await expect(page.locator("#legend")).toContainText("this swap would clear");
  await expect(page.locator("#legend b")).toHaveText(["0", "1", "3"]);
  expect(await visitor.picture()).not.toBe(before);
  await page.mouse.move(0, 0);
  expect(await visitor.picture()).toBe(before);
});

test("two small boards show the swap under each rule, and each plays through", async ({ visitor, page }) => {
  await visitor.open("seed=5");
  const board = await visitor.text();
  await visitor.click(...SWAP);
  const after = await visitor.text();
  await expect(page.locator("#outcomes")).toBeHidden();
  for (const [rule, name] of Object.entries({ star: "Star", cross: "Cross" })) {
    const { steps, score } = new Game({ board, rule, seed: 5, colors: 6 }).swap(...SWAP);
    const small = page.locator(`#${rule}-trial canvas`);
    const picture = () => small.evaluate((canvas) => canvas.toDataURL());
    await expect(page.locator(`#${rule}-summary`)).toHaveText(
      new RegExp(`^Clears ${steps[0].gems} gems.*\\+${score}\\.$`),
    );
    const opening = await picture();
    await visitor.button(`Watch under ${name}`).click();
    await expect(small).toHaveAttribute("aria-busy", "true");
    await expect(small).toHaveAttribute("aria-busy", "false", { timeout: 30_000 });
    await expect(page.locator(`#${rule}-place`)).toHaveText(`${steps.length} / ${steps.length}`);
    expect(await picture()).not.toBe(opening);
    for (const _ of steps) await visitor.button(`Earlier, under ${name}`).click();
    expect(await picture()).toBe(opening);
  }
  expect(await visitor.text()).toBe(after);
});

test("a refused swap says the true reason", async ({ visitor, page }) => {
  for (const [hash, reason] of [
    [`${ONE_MOVE}&rule=cross`, "No match under Cross. Star would clear 3."],
    ["board=../R./RG&refill=off", "A gem cannot move into a gap."],
    ["board=../RR&refill=off", "the same colour"],
  ]) {
    await visitor.open(hash);
    await visitor.click([1, 0], [1, 1]);
    await expect(visitor.status).toContainText(reason);
  }
  await visitor.open(ONE_MOVE);
  await visitor.click([1, 0], [1, 1]);
  await expect(page.locator("#cross-summary")).toContainText("refused");
});

test("the score and the status count up with the chain, which is over within seven seconds", async ({
  visitor,
  page,
}) => {
  await visitor.openStopped("seed=1&colors=3");
  await visitor.button("Resolve").click();
  const scores = [];
  for (let half = 0; half < 14; half++) {
    scores.push(Number((await page.locator("#score").textContent()).replaceAll(",", "")));
    if (half === 1) await expect(visitor.status).toContainText("Link 1:");
    await page.clock.runFor(500);
  }
  await expect(visitor.status).toContainText("a chain of 50");
  expect([scores[0], new Set(scores).size > 8, scores]).toEqual([0, true, scores.toSorted((a, b) => a - b)]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("picking a gem previews its swaps", async ({ visitor, page }) => {
    await visitor.open(ONE_MOVE);
    await visitor.tap([1, 1]);
    await expect(page.locator("#legend")).toContainText("would clear");
    await expect(page.locator("#legend b")).toHaveText(["3", "0", "0"]);
  });
});
