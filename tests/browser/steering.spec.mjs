// Keys and fingers do what their owner meant.
import { FallingGame } from "gemfall";
import { expect, PHONE, test } from "./visitor.mjs";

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

test("a key tapped between pieces acts on the next, but a drop does not", async ({ visitor, page }) => {
  await visitor.openStopped(OPENING);
  for (const key of ["Space", "ArrowLeft", "x", "Space"]) await page.keyboard.press(key);
  await page.clock.runFor(200);
  await visitor.expectWell(after("drop", "left", "turn"));
});

test("a drop just after a piece has locked by itself is not given to the next", async ({ visitor, page }) => {
  await visitor.openStopped(OPENING);
  for (let row = 0; row < 11; row++) await page.keyboard.press("ArrowDown");
  await page.clock.runFor(700);
  await page.keyboard.press("Space");
  await page.clock.runFor(200);
  await visitor.expectWell(after("drop"));
});

test("the key left of X turns back on any layout, and a right click does nothing", async ({ visitor, page }) => {
  await visitor.openStopped(OPENING);
  await visitor.board.dispatchEvent("keydown", { key: "y", code: "KeyZ", bubbles: true });
  await visitor.board.click({ button: "right" });
  await page.locator("#pad [value=drop]").click({ button: "right" });
  await visitor.expectWell(after("turnBack"));
});

test("the game's keys never reach the list of games", async ({ visitor, page }) => {
  await visitor.openStopped(OPENING);
  for (const key of ["ArrowDown", "ArrowUp", "ArrowRight", "p"]) {
    await page.locator("#game").focus();
    await page.keyboard.press(key);
    await expect(page.locator("#game")).toHaveValue("puyo 4");
  }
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

  test("taps that go on after game over leave the result", async ({ visitor, page }) => {
    const at = await wellOf(visitor);
    while (!(await visitor.button("Play again").isVisible())) {
      await page.locator("#pad [value=drop]").tap();
      await page.clock.runFor(1000);
    }
    for (let row = 0.5; row < 13; row++) await page.touchscreen.tap(...at(row, 3));
    await expect(visitor.status).toContainText("Game over");
  });

  test("the gestures are explained once", async ({ visitor, page }) => {
    await wellOf(visitor);
    await expect(page.getByText("Flick down to drop")).toBeVisible();
    await visitor.open(OPENING);
    await expect(page.getByText("Flick down to drop")).toBeHidden();
  });
});
