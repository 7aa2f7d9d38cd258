// Two people on one keyboard or on gamepads, and the computer in its worker.
import { Versus } from "gemfall";
import { expect, test } from "./visitor.mjs";

/** The round in the address, once it is paused. */
async function pausedSides(page) {
  await page.keyboard.press("p");
  const round = Versus.replay(new URLSearchParams(new URL(page.url()).hash.slice(1)).get("played"));
  round.finishReplay();
  return round.state.sides;
}

test("two people hold their own keys at once", async ({ visitor, page }) => {
  await visitor.openStopped("game=versus&players=person,person&seed=5");
  for (const key of ["a", "ArrowRight"]) await page.keyboard.down(key);
  await page.clock.runFor(500);
  expect((await pausedSides(page)).map(({ piece }) => piece[0].col)).toEqual([0, 5]);
});

test("each gamepad steers its own side", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    const holding = (button) => ({ buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: at === button })) });
    navigator.getGamepads = () => [null, holding(15), holding(14)];
  });
  await visitor.openStopped("game=versus&players=person,person&seed=5");
  await page.clock.runFor(500);
  expect((await pausedSides(page)).map(({ piece }) => piece[0].col)).toEqual([5, 0]);
});

test("Play leads to a match, which a late drop does not dismiss", async ({ visitor, page }) => {
  await visitor.open("game=puyo&seed=5");
  await page.getByRole("combobox", { name: "Game" }).selectOption("versus");
  await page.getByRole("button", { name: "Start" }).click();
  await expect(page.getByRole("button", { name: "Play", exact: true })).toHaveAttribute("aria-pressed", "true");
  const ending = page.getByRole("heading", { name: "Easy won the round" });
  while (!(await ending.isVisible())) await page.keyboard.press("Space", { delay: 100 });
  await page.keyboard.press("Space");
  await expect(page.getByRole("status")).toHaveText("Easy won the round. Rounds: 0 to 1.");
  await page.keyboard.press("Enter");
  await expect(ending).toBeHidden();
  expect((await pausedSides(page))[0].pieces).toBe(0);
});
