// Released links to a position or a falling game, and the package's drawing calls.
import { expect, test } from "@playwright/test";
import init, { Board, Game } from "gemfall";
import { cells } from "../released/holds.mjs";
import { addressOf, expectAddress, expectHighlighted, expectNumber, open, pick, radio } from "../released/page.mjs";

await init();

/** Plays one swap on the page and in `game`. Only a page that read the whole link ends where the game does. */
async function expectToPlayAs(page, game) {
  const [move] = game.moves();
  await pick(page, game.board, move);
  game.swap(...move);
  const board = game.rows().join("/");
  await expectAddress(page, { board: game.rule === "puyo" ? board.replaceAll("O", "🟠") : board });
}

test.describe("a position's link", () => {
  for (const [rule, count, name] of [
    ["&rule=star", 3, "Star"],
    ["&rule=cross", 4, "Cross"],
    ["&rule=both", 7, "Both"],
    ["&rule=star+cross", 7, "Both"],
    ["&rule=cross:2", 6, "Cross"],
    ["&rule=star+cross:2", 9, "Both"],
    ["", 7, "Both"],
  ]) {
    test(`highlights ${count} cells with "${rule}"`, async ({ page }) => {
      await open(page, `board=RGBYY/GRBYY/BPRGP${rule}&refill=on&colors=5&seed=1`);
      await expectHighlighted(page, count);
      await expect(radio(page, name)).toBeChecked();
    });
  }

  for (const [what, hash, options] of [
    [
      "its refill's colours and seed",
      "board=RRGR/GBYB/YYBG&rule=line&refill=on&colors=6&seed=4294967295",
      { board: "RRGR/GBYB/YYBG", rule: "line", colors: 6, seed: 4294967295 },
    ],
    [
      "refill and enough colours, if it names neither",
      "board=RRGR/GBYB/YYBG&rule=star&seed=7",
      { board: "RRGR/GBYB/YYBG", rule: "star", colors: 4, seed: 7 },
    ],
    ["no refill", "board=RB/GR/RB&rule=star&refill=off", { board: "RB/GR/RB", rule: "star", refill: false }],
    [
      "walls and nuisance",
      "board=RRGR/%23B@%23/Y%23BG&rule=line&refill=on&colors=4&seed=1",
      { board: "RRGR/#B@#/Y#BG", rule: "line", colors: 4, seed: 1 },
    ],
    [
      "orange under puyo",
      "board=@G%F0%9F%9F%A0B/RRGR/R%F0%9F%9F%A0YB&rule=puyo&refill=off&colors=6&seed=1",
      { board: Board.parse("@GOB/RRGR/ROYB"), rule: "puyo", refill: false },
    ],
    [
      "O as nuisance under puyo, and no refill",
      "board=OGBO/RRGR/RBYB&rule=puyo",
      { board: "@GB@/RRGR/RBYB", rule: "puyo", refill: false },
    ],
  ]) {
    test(`plays on with ${what}`, async ({ page }) => {
      await open(page, hash);
      await expectToPlayAs(page, new Game(options));
    });
  }

  test("hides the rows above `visible`", async ({ page }) => {
    await open(page, "board=R/R/R/R/R/R/R&visible=5&rule=puyo&refill=off&colors=3&seed=1");
    await expectHighlighted(page, 5);
    await expectAddress(page, { visible: "5", rule: "puyo" });
  });

  for (const [hash, count, board, options] of [
    [
      "seed=7",
      11,
      "ROBGOPPG/BGRBYGPO/OBBBPBYR/BOYYBBRG/OOBPYOYP/OBYGOBYB/GOBYPRPR/GRPPYYRY",
      { rule: "both", colors: 6, seed: 7 },
    ],
    [
      "seed=2026&rule=cross&colors=4",
      5,
      "YRYRYYRY/GGRYYYGB/RYBGBBRR/RRBYRGBG/GYGRBYRR/GBRRBRBY/RRGBGYGG/YBGGBGBG",
      { rule: "cross", colors: 4, seed: 2026 },
    ],
  ]) {
    test(`deals the same board from ${hash}`, async ({ page }) => {
      await open(page, hash);
      await expectHighlighted(page, count);
      await expectToPlayAs(page, new Game({ board, ...options }));
    });
  }
});

test.describe("a position's link of version 2", () => {
  // These leave `colors` out. An address that has it was written by the page, from all that it read.
  for (const [what, hash] of Object.entries({
    "a check in progress": "board=RGBYY/GRBYY/BPRGP&rule=cross&tool=explain&cell=0,3&probe=2&forget=on",
    "a chain in progress": "board=....../..B.YB/..BBBB&rule=cross&score=40&chain=1&from=..B.../..BBYB/RRRRBB,1,0,0",
    "a well": `board=${"....../".repeat(12)}RRG...&rule=star&well=puyo&marks=off`,
  })) {
    test(`keeps ${what}`, async ({ page }) => {
      await open(page, `${hash}&seed=1&v=2`);
      await expectAddress(page, { ...Object.fromEntries(new URLSearchParams(hash)), colors: expect.any(String) });
    });
  }

  test("adds to its score, and records where the move began", async ({ page }) => {
    await open(page, "board=RRGR/GBYB/YYBG&rule=line&colors=4&seed=7&score=5&from=RRRG/GBYB/YYBG,7,0,0,0,2,0,3&v=2");
    await pick(page, { width: 4, height: 3 }, cells("02 03"));
    const from = "RRGR/GBYB/YYBG,7,5,0,0,2,0,3";
    await expectAddress(page, { board: "GRGG/GBYB/YYBG", seed: "1013904249", score: "95", from });
  });

  test("has rules waiting behind the switch", async ({ page }) => {
    await open(page, "board=RGBYY/GRBYY/BPRGP&rule=puyo&star=star:4&cross=cross:2&offer=puyo&v=2");
    await radio(page, "Cross").click();
    await expectAddress(page, { rule: "cross:2", star: "star:4", offer: "puyo" });
    await radio(page, "Star").click();
    await expectAddress(page, { rule: "star:4", cross: "cross:2" });
  });

  test("paints with its brush, and swaps freely with `clear` off", async ({ page }) => {
    await open(page, "board=RRG/GBY&rule=star&tool=paint&brush=P&clear=off&v=2");
    await expect(radio(page, "Paint")).toBeChecked();
    await pick(page, { width: 3, height: 2 }, cells("10"));
    await expectAddress(page, { board: "RRG/PBY" });
    await radio(page, "Swap").click();
    await pick(page, { width: 3, height: 2 }, cells("11 12"));
    await expectAddress(page, { board: "RRG/PYB", clear: "off" });
  });
});

test.describe("a game's link", () => {
  for (const [hash, wanted, name] of [
    ["game=columns", { game: "columns", rule: "star", colors: "6" }, "Star"],
    ["game=puyo", { game: "puyo", rule: "cross", colors: "4", edition: "2" }, "Cross"],
    ["game=columns&rule=cross&colors=6&seed=7", { game: "columns", rule: "cross", seed: "7" }, "Cross"],
    ["game=puyo&rule=star+cross&colors=5&seed=7", { game: "puyo", colors: "5", seed: "7" }, "Both"],
  ]) {
    test(`starts ${hash}`, async ({ page }) => {
      await open(page, hash);
      await expect(page.locator("#points")).toBeVisible();
      await expect(radio(page, name)).toBeChecked();
      await expectAddress(page, wanted);
    });
  }

  for (const [game, replay, score] of [
    ["puyo", "1.puyo.star+cross.4.11.Dt654Dtttt654Dtw.124479", 60],
    ["columns", "1.columns.star+cross.6.5.Dtt654Dttw.884801", 30],
    ["puyo", "2.puyo.cross.4.5.Dtttt654Dtttw.226677", 100],
  ]) {
    test(`replays ${replay} to its score`, async ({ page }) => {
      await open(page, `game=${game}&replay=${replay}`);
      await expectNumber(page, "#points", score);
      await expectAddress(page, { replay });
    });
  }

  test("is of the first edition if it has a seed and names none", async ({ page }) => {
    await open(page, "game=puyo&seed=7");
    await expectAddress(page, { seed: "7", colors: "4" });
    expect((await addressOf(page)).edition ?? "1").toBe("1");
  });

  for (const [hash, score] of [
    ["game=puyo&rule=cross&colors=4&seed=5&edition=2&played=2.puyo.cross.4.5.76R765D765K76m76t764D7543.935198", 100],
    ["game=puyo&replay=2.puyo.cross.4.5.Dtttt654Dtttw.226677&tick=90", 100],
  ]) {
    test(`opens paused at ${hash}`, async ({ page }) => {
      await page.clock.install();
      await open(page, `${hash}&v=2`);
      await expectNumber(page, "#points", score);
      // Long enough for a running game to land a piece, and for the replay to end.
      await page.clock.runFor(10_000);
      expect(await addressOf(page)).toMatchObject(Object.fromEntries(new URLSearchParams(hash)));
    });
  }
});

test("the package draws on a bare page's canvas", async ({ page }) => {
  const module = new URL("bare.js", process.env.GEMFALL_URL).href;
  await page.route(module, (route) => route.fulfill({ path: `${test.info().config.rootDir}/../../dist/gemfall.js` }));
  await page.route(process.env.GEMFALL_URL, (route) => route.fulfill({ contentType: "text/html", body: "<canvas>" }));
  await page.goto(process.env.GEMFALL_URL);

  const seen = await page.evaluate(async (address) => {
    const { default: start, Board, FallingGame, Game } = await import(address);
    await start();
    const canvas = Object.assign(document.querySelector("canvas"), { width: 200, height: 300 });
    const pictures = [];
    /** The same number for the same picture. The blank one is 0. */
    const look = () => {
      const picture = canvas.toDataURL();
      return pictures.includes(picture) ? pictures.indexOf(picture) : pictures.push(picture) - 1;
    };
    const after = (action) => [action() ?? null, look()];
    look();

    const game = new Game({ board: "RB/GR/RB", refill: false });
    const painter = game.painter(canvas);
    const { left, top } = canvas.getBoundingClientRect();
    const seen = {
      start: [painter.speed, painter.selection, painter.cellAt(left + 150, top + 250), painter.cellAt(left - 1, top)],
      still: after(() => painter.draw(0)),
      board: after(() => game.board.draw(canvas)),
      selected: after(() => Object.assign(painter, { selection: [1, 0], speed: 2 }).draw(0)),
      set: [painter.speed, painter.selection],
    };
    painter.selection = undefined;
    game.swap([1, 0], [1, 1]);
    painter.draw(0);
    seen.moving = after(() => painter.draw(30));
    painter.skip();
    seen.skipped = after(() => painter.draw(31));
    seen.end = after(() => game.board.draw(canvas));
    seen.unmarked = after(() => Board.parse("RB/RG/RB").draw(canvas));
    seen.marked = after(() => Board.parse("RB/RG/RB").draw(canvas, "star"));
    painter.free();
    new FallingGame("puyo", { seed: 7 }).painter(canvas).draw(0);
    return { ...seen, falling: look() };
  }, module);

  expect(seen).toEqual({
    start: [1, undefined, [2, 1], undefined],
    still: [false, 1],
    board: [null, 1],
    selected: [false, 2],
    set: [2, [1, 0]],
    moving: [true, 3],
    skipped: [false, 4],
    end: [null, 4],
    unmarked: [null, 5],
    marked: [null, 6],
    falling: 7,
  });
});
