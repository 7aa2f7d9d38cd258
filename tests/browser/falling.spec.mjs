// Keys and fingers do what their owner meant.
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

const OPENING = "game=puyo&seed=5";

/** That game after these inputs, each given as soon as there is a piece. */
function after(...inputs) {
  const game = new FallingGame("puyo", { seed: 5 });
  for (const input of inputs) {
    game.input(input);
    while (game.state.pause > 0) game.tick();
  }
  return game;
}

test("a key that is held as the game starts repeats by ticks", async ({ visitor, page }) => {
  await visitor.openStopped(OPENING);
  await visitor.rule("Star").check();
  const { seed, rule, edition } = await visitor.address();
  const game = new FallingGame("puyo", { seed: Number(seed), rule, edition: Number(edition) });
  await page.keyboard.down("ArrowRight");
  await page.keyboard.press("Enter");
  await page.clock.runFor(250);
  await page.keyboard.up("ArrowRight");
  for (const input of ["right", "right"]) game.input(input);
  await visitor.expectWell(game);
});

test("it pauses when asked, and when the tab is hidden", async ({ visitor, page }) => {
  await visitor.openStopped("game=columns");
  await page.keyboard.press("Space");
  await page.clock.runFor(300);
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
  await expect(visitor.status).toHaveText("Paused.");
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
  await page.clock.runFor(100);
  await expect(page.locator(".badge")).toHaveText("Replay");
  await visitor.button("Skip to the end").click();
  await expect(visitor.status).toHaveText(`This is a replay. ${ending.replace(" A new best!", "")}`);
  expect(await visitor.picture()).toBe(picture);
});

test("H gives the computer's hint, and the computer plays", async ({ visitor, page }) => {
  await visitor.open("game=columns&seed=5");
  await page.keyboard.press("h");
  const { gems } = new FallingGame("columns", { seed: 5 }).suggest();
  await expect(page.locator(".hint").first()).toHaveAttribute("data-cell", `${gems[0].row},${gems[0].col}`);
  await visitor.button("Watch it play").click();
  await expect(page.locator("#points")).not.toHaveText("0", { timeout: 30_000 });
  await visitor.button("Back to my game").click();
  await expect(page.locator("#points")).toHaveText("0");
});

test("sound is off until asked for, and is then remembered", async ({ visitor, page }) => {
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
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await visitor.button("Sound").click();
  await visitor.open("game=puyo");
  await page.keyboard.press("ArrowLeft");
  expect(await page.evaluate(() => window.tones)).toBe(1);
});

test("the keys stay with the game, whatever has the focus, and a right click does nothing", async ({
  visitor,
  page,
}) => {
  await visitor.openStopped(OPENING);
  await visitor.rule("Cross").click();
  await page.keyboard.press("ArrowLeft");
  await visitor.button("Sound").click();
  await page.keyboard.press("Space");
  await page.clock.runFor(200);
  for (const key of ["ArrowDown", "ArrowUp", "p"]) {
    await page.getByLabel("Game", { exact: true }).focus();
    await expect(visitor.status).toHaveText("Paused.");
    await page.keyboard.press(key);
    await expect(page.getByLabel("Game", { exact: true })).toHaveValue("puyo 4");
  }
  // The key left of X, on a German keyboard.
  await visitor.board.dispatchEvent("keydown", { key: "y", code: "KeyZ", bubbles: true });
  await visitor.board.click({ button: "right" });
  await page.locator("#pad [value=drop]").click({ button: "right" });
  await visitor.expectWell(after("left", "drop", "turnBack"));
});

test("Explain shows the magic jewel's work", async ({ visitor }) => {
  const game = new FallingGame("columns", { seed: 1 });
  while (game.state.piece[0]?.color !== "W") {
    for (const input of game.suggest()?.inputs ?? []) game.input(input);
    game.tick();
  }
  await visitor.open(`game=columns&seed=1&played=${game.record()}`);
  await visitor.button("Explain").click();
  await expect(visitor.status).toContainText(`${game.ghost().clears.length} cells highlighted. No rule is asked`);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function wellOf(visitor) {
    await visitor.openStopped(OPENING);
    const { x, y, width } = await visitor.board.boundingBox();
    return (row, col) => [x + (col * width) / 6, y + (row * width) / 6];
  }

  test("a slanting flick at the end of a slow drag drops straight", async ({ visitor, page }) => {
    const at = await wellOf(visitor);
    const [send, start] = [await visitor.fingers(), Date.now() / 1000];
    await send("touchStart", [at(3, 4)], start);
    await send("touchMove", [at(3, 2.5)], start + 1);
    await send("touchMove", [at(8, 4.5)], start + 2);
    await send("touchEnd", [], start + 2.02);
    await page.clock.runFor(200);
    await visitor.expectWell(after("left", "drop"));
  });

  test("holding a thumb button does not stop a tap on the well", async ({ visitor, page }) => {
    const at = await wellOf(visitor);
    const { x, y } = await page.locator("#pad [value=left]").boundingBox();
    const send = await visitor.fingers();
    await send("touchStart", { 0: [x + 9, y + 9] });
    await send("touchStart", { 0: [x + 9, y + 9], 1: at(6, 3) });
    await send("touchEnd", { 1: at(6, 3) });
    await send("touchEnd", []);
    await visitor.expectWell(after("left", "turn"));
  });

  test("taps that go on after game over leave the result, and the gestures are explained once", async ({
    visitor,
    page,
  }) => {
    const at = await wellOf(visitor);
    await expect(page.getByText("Flick down to drop")).toBeVisible();
    while (!(await visitor.button("Play again").isVisible())) {
      await page.locator("#pad [value=drop]").tap();
      await page.clock.runFor(1000);
    }
    for (let row = 0.5; row < 13; row++) await page.touchscreen.tap(...at(row, 3));
    await expect(visitor.status).toContainText("Game over");
    await visitor.button("Play again").tap();
    await expect(page.getByText("Flick down to drop")).toBeHidden();
  });

  test("on its side, it has buttons under both thumbs", async ({ visitor, page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await visitor.openStopped(OPENING);
    const [left, well, turn] = await Promise.all(
      ["[value=right]", "#board", "[value=turnBack]"].map((part) => page.locator(part).boundingBox()),
    );
    expect([left.x + left.width <= well.x, well.x + well.width <= turn.x]).toEqual([true, true]);
  });
});
