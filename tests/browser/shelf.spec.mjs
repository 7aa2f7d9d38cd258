// Games wait, and say what they are.
import { FallingGame } from "gemfall";
import { expect, test } from "./visitor.mjs";

async function drop(page, pieces) {
  for (let count = 0; count < pieces; count++) {
    await page.keyboard.press("Space");
    await page.clock.runFor(300);
  }
}

/** The computer's game, up to the first moment at which `isReached`. */
function playedUntil(kind, options, isReached) {
  const game = new FallingGame(kind, options);
  while (!isReached(game)) {
    for (const input of game.suggest()?.inputs ?? []) game.input(input);
    game.tick();
  }
  return game;
}

const linkOf = (game) => {
  const { kind, rule, colors, seed } = game.state;
  return `game=${kind}&rule=${rule}&colors=${colors}&seed=${seed}&played=${game.record()}`;
};

test("a game waits, paused, through a switch of rule or of game, a reload and a restart", async ({ visitor, page }) => {
  await visitor.openStopped("game=puyo&seed=5");
  await drop(page, 3);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  const picture = await visitor.picture();
  const detours = [
    [() => visitor.rule("Star").check(), () => visitor.rule("Cross").check()],
    [() => page.selectOption("#game", "columns 6"), () => page.selectOption("#game", "puyo 4")],
    [() => visitor.button("Restart").dblclick(), () => visitor.button("Undo").click()],
  ];
  for (const [away, back] of detours) {
    await away();
    expect(await visitor.picture()).not.toBe(picture);
    await page.reload();
    await back();
    await expect(visitor.status).toHaveText("Paused");
    expect(await visitor.picture()).toBe(picture);
  }
});

test("a reload in mid-fall loses not a tick", async ({ visitor, page }) => {
  await visitor.openStopped("game=columns&seed=5");
  await page.keyboard.press("ArrowLeft");
  await page.clock.runFor(2000);
  const picture = await visitor.picture();
  await page.reload();
  await expect(visitor.status).toHaveText("Paused");
  expect(await visitor.picture()).toBe(picture);
});

test("Explain shows what the game does, under a borrowed rule and with the magic jewel", async ({ visitor }) => {
  const jewel = playedUntil("columns", { seed: 1 }, ({ state }) => state.piece[0]?.color === "W");
  await visitor.open(linkOf(jewel));
  await visitor.button("Explain").click();
  await expect(visitor.status).toContainText(`${jewel.ghost().clears.length} cells highlighted. No rule is asked`);

  // Three in a line, of which one is in the hidden row.
  const field = ["R", "R", "R", ..."GBGBGBGBGB"].join("/");
  await visitor.open(`board=${field}&rule=star&well=puyo`);
  await expect(visitor.status).toContainText("legal swap");
  await visitor.open("game=puyo&rule=star");
  await visitor.button("Explain").click();
  expect(await visitor.address()).toMatchObject({ rule: "star", well: "puyo" });
});

test("a replay says throughout that it is one, and can be watched again", async ({ visitor, page }) => {
  const game = playedUntil("columns", { seed: 5 }, ({ state }) => state.score > 0 && state.pause === 0);
  await visitor.openStopped(`game=columns&replay=${game.record()}`);
  for (const _ of ["first", "again"]) {
    await expect(page.locator("#points")).toHaveText("0");
    while (!(await page.locator("#curtain").isVisible())) {
      await expect(visitor.status).toContainText("This is a replay.");
      await page.clock.runFor(200);
    }
    await expect(visitor.status).toContainText("This is a replay. It ends here.");
    await expect(page.locator("#points")).toHaveText(String(game.state.score));
    await visitor.button("Watch again").click();
  }
  await page.clock.runFor(10_000);
  await visitor.button("Resume").click();
  await expect(visitor.status).toContainText("no longer counts for Best");
  await expect(page.locator("#best")).toHaveText("0");
});

test("the worker is given the record once, and keeps up with the game", async ({ visitor, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.jobs = [];
    Worker.prototype.postMessage = function (job) {
      window.jobs.push(Object.keys(job)[0]);
      post.call(this, job);
    };
  });
  await visitor.open("game=columns&seed=5");
  await visitor.button("Watch it play").click();
  await expect(visitor.status).toContainText("no longer counts for Best");
  await expect.poll(() => page.evaluate("jobs.length"), { timeout: 30_000 }).toBeGreaterThan(6);
  await visitor.button("Pause").click();
  const theirs = FallingGame.replay(page.url().match(/played=([^&]*)/)[1]);
  theirs.finishReplay();
  const ours = playedUntil("columns", { seed: 5 }, ({ state }) => state.pieces === theirs.state.pieces);
  expect(theirs.board.rows()).toEqual(ours.board.rows());
  expect(await page.evaluate(() => window.jobs.filter((job) => job === "record"))).toHaveLength(1);
});
