import { Game } from "gemfall";
import { chance } from "../page/chance.mjs";
import { expect, test } from "./visitor.mjs";

test.use({ hasTouch: true });

test("a storm of input in mid-animation never parts the picture from the board", async ({ visitor, page }) => {
  const { below, pick } = chance(2026);

  await visitor.open("seed=11");
  await visitor.unfold("Settings");
  // A scrolled page can move under the pointer when the text beside the board grows shorter.
  await page.evaluate(() => scrollTo(0, 0));
  const { board, seed } = await visitor.address();
  const game = new Game({ board, seed: Number(seed), rule: "both", colors: 6 });
  const press = async (name, possible, act) => {
    if (!possible) return;
    // A pointer would have to wait for the page to settle, and so for the animation that is to be interrupted.
    await visitor.button(name).dispatchEvent("click");
    act();
  };
  const swap = async (move) => {
    if (!move) return;
    await pick([visitor.click, visitor.tap, visitor.drag]).apply(visitor, move);
    if (!game.swap(...move) && game.refill && game.isStill && !game.board.moves("both").length) game.shuffle();
  };
  const legalSwap = () => swap(pick(game.moves()));
  const actions = [
    legalSwap,
    legalSwap,
    legalSwap,
    (row = below(8), col = below(7)) =>
      swap([
        [row, col],
        [row, col + 1],
      ]),
    () => press("Undo", game.canUndo, () => game.undo()),
    () => press("Redo", game.canRedo, () => game.redo()),
    () => press("Step", !game.isStill, () => game.step()),
    async (name = pick(["Star", "Cross", "Both"])) => {
      await visitor.rule(name).dispatchEvent("click");
      game.rule = name;
    },
    () => visitor.resize({ width: 900 + below(400), height: 720 + below(200) }),
  ];

  let interrupted = 0;
  for (let round = 0; round < 3; round++) {
    for (let count = 0; count < 50; count++) {
      if ((await visitor.board.getAttribute("aria-busy")) === "true") interrupted++;
      await pick(actions)();
    }
    expect(await visitor.text()).toBe(game.rows().join("/"));
    await expect(visitor.score).toHaveText(game.score.toLocaleString("en"));
    await visitor.expectTruePicture();
  }
  expect(interrupted).toBeGreaterThan(15);

  await legalSwap();
  await visitor.type("Width", 5);
  await visitor.expectTruePicture();
});
