// What 0.1.0 left in people's hands that needs a browser: its links, its storage and its drawing calls.
// It shares no helper with the other specs, so that nothing changes here when the page does.
import { expect, test } from "@playwright/test";
import init, { Board, Game } from "gemfall";

await init();

const CHINESE = /\p{Script=Han}/u;
const SLOW = { timeout: 30_000 };
const status = (page) => page.getByRole("status").first();
const radio = (page, name) => page.getByRole("radio", { name: new RegExp(`^\\W*${name}`) });

async function open(page, hash) {
  await page.goto("about:blank");
  await page.goto(`${process.env.GEMFALL_URL}#${hash}`);
  await expect(status(page)).not.toBeEmpty(SLOW);
}

/** The address has these keys, whatever others it has. */
function expectAddress(page, wanted) {
  const read = async () => {
    const hash = await page.evaluate(() => location.hash.slice(1));
    return Object.fromEntries(new URLSearchParams(hash.replaceAll("+", "%2B")));
  };
  return expect.poll(read, SLOW).toMatchObject(wanted);
}

const expectHighlighted = (page, count) => expect(status(page)).toContainText(new RegExp(`\\b${count}\\b`), SLOW);
const expectNumber = (page, id, number) =>
  expect.poll(async () => (await page.locator(id).textContent()).replace(/\D/g, ""), SLOW).toBe(String(number));

/** Plays one swap on the page and in `game`. Only a page that read the whole link ends where the game does. */
async function expectToPlayAs(page, game) {
  const canvas = page.locator("canvas#board");
  const { width, height } = game.board;
  const [move] = game.moves();
  for (const [row, col] of move) {
    const box = await canvas.boundingBox();
    await canvas.click({ position: { x: ((col + 0.5) * box.width) / width, y: ((row + 0.5) * box.height) / height } });
  }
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

test.describe("a game's link", () => {
  for (const [hash, wanted, name] of [
    ["game=columns", { game: "columns", rule: "star", colors: "6" }, "Star"],
    ["game=puyo", { game: "puyo", rule: "cross", colors: "4" }, "Cross"],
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
  ]) {
    test(`replays ${game} to its score`, async ({ page }) => {
      await open(page, `game=${game}&replay=${replay}`);
      await expectNumber(page, "#points", score);
      await expectAddress(page, { replay });
    });
  }
});

test.describe("storage", () => {
  const store = (page, items) => page.addInitScript((pairs) => Object.assign(localStorage, pairs), items);

  for (const [locale, stored, key, isChinese] of [
    ["en-GB", undefined, "&lang=zh-Hant", true],
    ["en-GB", "zh-Hant", "", true],
    ["en-GB", "zh-Hant", "&lang=en", false],
    ["zh-TW", "en", "", false],
    ["zh-TW", undefined, "", true],
  ]) {
    test.describe(() => {
      test.use({ locale });
      test(`picks the language from "${key}", ${stored ?? "nothing"} stored and ${locale}`, async ({ page }) => {
        if (stored) await store(page, { "gemfall.v1.language": stored });
        await open(page, `board=RGBYY/GRBYY/BPRGP&rule=both${key}`);
        await expectHighlighted(page, 7);
        expect(CHINESE.test(await status(page).textContent())).toBe(isChinese);
      });
    });
  }

  test("keeps a best score for each game, rule and number of colours", async ({ page }) => {
    await store(page, {
      "gemfall.v1.best.columns.star.6": "12340",
      "gemfall.v1.best.puyo.cross.4": "700",
      "gemfall.v1.best.puyo.cross.5": "40",
      "gemfall.v1.best.puyo.star+cross.4": "90",
    });
    for (const [hash, best] of [
      ["game=columns", 12340],
      ["game=puyo", 700],
      ["game=puyo&colors=5", 40],
      ["game=puyo&rule=both", 90],
    ]) {
      await open(page, hash);
      await expectNumber(page, "#best", best);
    }
  });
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
