import { FallingGame } from "gemfall";
import { CLIPBOARD, expect, PHONE, test } from "./visitor.mjs";

test.use(CLIPBOARD);

const MOVES = [
  ["left", "left", "turn"],
  ["right", "turnBack", "down"],
  ["right", "right", "right"],
];

/** Plays three pieces by `give`, in the page and in Node. */
async function playThree(visitor, kind, give) {
  const game = new FallingGame(kind, { seed: 5 });
  await visitor.openStopped(`game=${kind}&seed=5`);
  for (const inputs of MOVES) {
    for (const input of [...inputs, "drop"]) {
      await give(input);
      game.input(input);
    }
    await visitor.page.clock.runFor(17 * game.state.pause + 50);
    while (game.state.pause > 0) game.tick();
  }
  await visitor.expectWell(game);
}

for (const kind of ["columns", "puyo"]) {
  test(`${kind} is played by keys`, async ({ visitor, page }) => {
    const keys = { left: "ArrowLeft", right: "ArrowRight", down: "ArrowDown", turn: "x", turnBack: "z", drop: "Space" };
    await playThree(visitor, kind, (input) => page.keyboard.press(keys[input]));
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test(`${kind} is played by thumb, with nothing to scroll`, async ({ visitor, page }) => {
      await playThree(visitor, kind, async (input) => {
        await page.locator(`#pad [value=${input}]`).tap();
        expect(
          await page.evaluate(() => [document.documentElement.scrollHeight, document.documentElement.scrollWidth]),
        ).toEqual([640, 360]);
      });
    });

    test(`${kind} is played by swipes`, async ({ visitor, page }) => {
      const game = new FallingGame(kind, { seed: 5 });
      await visitor.openStopped(`game=${kind}&seed=5`);
      const { x, y, width } = await visitor.board.boundingBox();
      const at = (row, col) => [x + (col * width) / 6, y + (row * width) / 6];
      await visitor.swipe(at(3, 4), at(3, 1.5));
      await page.touchscreen.tap(...at(5, 3));
      await visitor.flick(at(3, 3), at(7, 3));
      for (const input of ["left", "left", "turn", "drop"]) game.input(input);
      await page.clock.runFor(500);
      while (game.state.pause > 0) game.tick();
      await visitor.expectWell(game);
    });
  });
}

test("a held key repeats by ticks, and the rule switch starts a game under the other rule", async ({
  visitor,
  page,
}) => {
  await visitor.openStopped("game=puyo&seed=5");
  await visitor.rule("Star").check();
  const { seed, rule, edition } = Object.fromEntries(new URLSearchParams(new URL(page.url()).hash));
  const game = new FallingGame("puyo", { seed: Number(seed), rule, edition: Number(edition) });
  await page.keyboard.down("ArrowRight");
  await page.clock.runFor(200);
  await page.keyboard.up("ArrowRight");
  for (const input of ["right", "right"]) game.input(input);
  expect(rule).toBe("star");
  await visitor.expectWell(game);
});

test("it pauses when asked, and when the tab is hidden", async ({ visitor, page }) => {
  await visitor.openStopped("game=columns");
  await page.keyboard.press("p");
  const paused = await visitor.picture();
  await page.clock.runFor(2000);
  expect(await visitor.picture()).toBe(paused);
  await visitor.button("Resume").click();
  await page.clock.runFor(1000);
  expect(await visitor.picture()).not.toBe(paused);
  await page.evaluate(() =>
    Object.defineProperty(document, "hidden", { value: true }).dispatchEvent(new Event("visibilitychange")),
  );
  await expect(visitor.status).toHaveText("Paused");
});

test("a finished game keeps its best score, and its link replays it", async ({ visitor, page }) => {
  await visitor.openStopped("game=columns&seed=13");
  while (!(await visitor.status.textContent()).includes("Game over")) {
    await page.keyboard.press("Space");
    await page.clock.runFor(300);
  }
  const [ending, score, picture] = [
    await visitor.status.textContent(),
    await page.locator("#points").textContent(),
    await visitor.picture(),
  ];
  expect(score).not.toBe("0");
  expect(await page.evaluate(() => localStorage.getItem("gemfall.v1.best.columns.star.6"))).toBe(score);
  await visitor.button("Copy replay link").click();
  const link = await visitor.clipboard();
  await visitor.button("Play again").click();
  await expect(page.locator("#best")).toHaveText(score);

  await visitor.open(new URL(link).hash.slice(1));
  await page.clock.runFor(8000);
  await expect(visitor.status).toHaveText(`This is a replay. ${ending}`);
  expect(await visitor.picture()).toBe(picture);
});

test("a broken or oversized replay says so, and a new game starts", async ({ visitor, page }) => {
  const cut = new FallingGame("puyo").record().slice(0, -1);
  for (const [replay, cause] of [
    [cut, "cut short or changed"],
    ["A".repeat(600_000), "longer than"],
  ]) {
    await visitor.open(`game=puyo&replay=${replay}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.locator("#game")).toHaveValue("puyo 4");
  }
});

test("the computer hints and plays, and sets no best score", async ({ visitor, page }) => {
  await visitor.open("game=columns&seed=5");
  await visitor.button("Hint").click();
  const { gems } = new FallingGame("columns", { seed: 5 }).suggest();
  await expect(page.locator(".hint").first()).toHaveAttribute("data-cell", `${gems[0].row},${gems[0].col}`);
  await visitor.button("Watch it play").click();
  await expect(page.locator("#points")).not.toHaveText("0", { timeout: 30_000 });
  await expect(page.locator("#best")).toHaveText("0");
});

test("sound is off until asked for", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  await visitor.openStopped("game=puyo");
  await page.keyboard.press("ArrowLeft");
  await visitor.button("Sound").click();
  await page.keyboard.press("ArrowLeft");
  expect(await page.evaluate(() => window.tones)).toBe(1);
});

test("the comparison and the game each keep their place", async ({ visitor }) => {
  await visitor.open();
  const before = await visitor.text();
  await visitor.button("Play").click();
  await expect(visitor.status).toContainText("three");
  await visitor.button("Compare").click();
  expect(await visitor.text()).toBe(before);
  await visitor.button("Play").click();
  await expect(visitor.status).toHaveText("Paused");
});

test("a new game may start while the computer plays, and the visitor may take over", async ({ visitor, page }) => {
  await visitor.open("game=columns&seed=5");
  await visitor.button("Watch it play").click();
  await visitor.button("Restart").click();
  await visitor.rule("Both").check();
  await expect(page.locator("#points")).not.toHaveText("0", { timeout: 30_000 });
  await visitor.button("Take over").click();
  await expect(visitor.button("Hint")).toBeEnabled();
});

test("the keys stay with the game after a click elsewhere", async ({ visitor, page }) => {
  const game = new FallingGame("puyo", { seed: 3 });
  await visitor.openStopped("game=puyo&seed=3");
  await visitor.rule("Cross").click();
  await page.keyboard.press("ArrowLeft");
  await page.locator("#language").click();
  await page.keyboard.press("Space");
  await page.locator("#language").click();
  await page.clock.runFor(200);
  await page.locator("#game").focus();
  await expect(visitor.status).toHaveText("Paused");
  await visitor.board.focus();
  await page.keyboard.press("Enter");
  await expect(visitor.status).not.toHaveText("Paused");
  for (const input of ["left", "drop"]) game.input(input);
  while (game.state.pause > 0) game.tick();
  await visitor.expectWell(game);
  await visitor.page.locator("#forward").click();
  await expect(visitor.status).not.toContainText("nothing to check");
});

test("a wrong number of colours is refused by the game's own limits", async ({ visitor, page }) => {
  for (const [hash, cause] of [
    ["game=columns&colors=9", "must be 6, not 9"],
    ["game=puyo&colors=9", "from 4 to 5, not 9"],
  ]) {
    await visitor.open(hash);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(visitor.status).toHaveText("Paused");
  }
});
