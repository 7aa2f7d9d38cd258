// The released `<gemfall-board>`: its attributes, its controls, its `rows`, its event and its CSS properties.
import { expect, test } from "@playwright/test";
import { cells } from "../released/holds.mjs";
import { clickCells, expectHighlighted, radio, status } from "../released/page.mjs";

const MATCHED = 'board="RGBYY/GRBYY/BPRGP" refill="off"';
const ONE_SWAP = 'board="RB/GR/RB" rule="star" refill="off"';
const EXPLAINED = `${MATCHED} rule="cross" tool="explain"`;
const MID_CHAIN = 'board="....../..B.YB/..BBBB" rule="puyo" score="40" chain="1" from="..B.../..BBYB/RRRRBB,1,0,0"';

/** Opens a host's page with a board for each string of attributes, and gives the boards. */
async function host(page, attributes) {
  const address = `${process.env.GEMFALL_URL}host.html`;
  const tags = attributes.map((one) => `<gemfall-board ${one}></gemfall-board>`).join("");
  const body = `<!doctype html><html lang="en"><script src="gemfall-board.js"></script>${tags}`;
  await page.route(address, (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(address);
  const boards = await page.locator("gemfall-board").all();
  for (const board of boards) await expect(board.locator("canvas").first()).toBeVisible();
  return boards;
}

const rowsOf = (board) => board.evaluate((element) => element.rows);
const expectRows = (board, text) => expect.poll(() => rowsOf(board)).toEqual(text.split("/"));
const heightOf = async (part) => (await part.boundingBox()).height;

async function pick(board, digits) {
  const rows = await rowsOf(board);
  await clickCells(board.locator("canvas").first(), { width: rows[0].length, height: rows.length }, cells(digits));
}

/** Its words and its picture. It may draw only while it is in view. */
async function lookOf(board) {
  await board.scrollIntoViewIfNeeded();
  return board.evaluate(({ shadowRoot }) => shadowRoot.textContent + shadowRoot.querySelector("canvas").toDataURL());
}

test("attributes set the board, the rules and the language", async ({ page }) => {
  const [usual, spare, hidden, well, dealt, chinese] = await host(page, [
    MATCHED,
    `${MATCHED} rule="both" offer="puyo"`,
    'board="R/R/R/R/R/R/R" rule="puyo" visible="5"',
    `board="${"R...../".repeat(12)}R....." rule="cross" well="puyo"`,
    'seed="7"',
    `${MATCHED} lang="zh-Hant"`,
  ]);
  await expect(radio(usual, "Both")).toBeChecked();
  await expectHighlighted(usual, 7);
  await expectHighlighted(hidden, 5);
  await expectHighlighted(well, 12);
  await expectRows(dealt, "ROBGOPPG/BGRBYGPO/OBBBPBYR/BOYYBBRG/OOBPYOYP/OBYGOBYB/GOBYPRPR/GRPPYYRY");
  await expect(status(chinese)).toContainText(/\p{Script=Han}/u);
  await expect(radio(spare, "Puyo")).toHaveCount(1);

  for (const [changes, side, count] of [
    [{ rule: "star", cross: "cross:2" }, "Cross", 6],
    [{ rule: "cross", star: "star:2" }, "Star", 11],
  ]) {
    await spare.evaluate((element, given) => {
      for (const pair of Object.entries(given)) element.setAttribute(...pair);
    }, changes);
    await radio(spare, side).click();
    await expectHighlighted(spare, count);
  }
});

test("attributes set how it plays", async ({ page }) => {
  const [refilled, free, painted, chained] = await host(page, [
    'board="RRGR/GBYB" rule="line" colors="4" seed="7"',
    `${ONE_SWAP} clear="off"`,
    `${ONE_SWAP} tool="paint" brush="P"`,
    `${MID_CHAIN} controls="score resolve"`,
  ]);
  await pick(refilled, "02 03");
  await expectRows(refilled, "GRGG/GBYB");
  await pick(free, "00 01");
  await expectRows(free, "BR/GR/RB");
  await pick(painted, "00");
  await expectRows(painted, "PB/GR/RB");
  await chained.getByRole("button").last().click();
  await expect(chained.getByText("700", { exact: true })).toBeVisible();
});

test("attributes set what it shows", async ({ page }) => {
  const checks = [
    'cell="0,0" probe="1"',
    'cell="0,3" probe="1"',
    'cell="0,3" probe="5"',
    'cell="0,3" probe="5" forget="on"',
  ];
  const boards = await host(page, [
    ONE_SWAP,
    `${ONE_SWAP} marks="off"`,
    ...checks.map((check) => `${EXPLAINED} ${check} controls="working"`),
  ]);
  async function differentLooks() {
    const looks = new Set();
    for (const board of boards) looks.add(await lookOf(board));
    return looks.size;
  }
  await expect.poll(differentLooks).toBe(boards.length);
});

test("each name in `controls` shows something that `none` does not", async ({ page }) => {
  const groups = Object.entries({
    [ONE_SWAP]: ["rule", "status", "score", "legend", "undo", "reset", "resolve", "tool", "hint", "deal"],
    'board=".B/.G/.B" rule="star" refill="off" from="RB/GR/RB,1,0,0,1,0,1,1"': ["trials"],
    'board="RRG/BYB/RYG" rule="star" refill="on"': ["shuffle"],
    [MID_CHAIN]: ["chain"],
    [EXPLAINED]: ["run", "working"],
  });
  const boards = await host(
    page,
    groups.map(([attributes]) => `${attributes} controls="none"`),
  );
  for (const [place, [, names]] of groups.entries()) {
    const board = boards[place];
    const show = (controls) => board.evaluate((element, value) => element.setAttribute("controls", value), controls);
    const bare = await heightOf(board);
    for (const name of names) {
      await show(name);
      await expect.poll(() => heightOf(board), { message: name }).toBeGreaterThan(bare);
      // A name that it did not know would put a refusal in the board's place.
      await expect(board.locator("canvas").first()).toBeVisible();
      await show("none");
      await expect.poll(() => heightOf(board)).toBe(bare);
    }
  }
});

test("a `change` event bubbles after each move, undo and reset, and after nothing else", async ({ page }) => {
  const [board] = await host(page, [`${ONE_SWAP} controls="rule undo"`]);
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("change", ({ target }) => window.heard.push(target.rows.join("/")));
  });
  await pick(board, "10 11");
  await board.getByRole("button").first().click();
  await radio(board, "Both").click();
  await pick(board, "10 11");
  await board.evaluate((element) => element.setAttribute("controls", "reset"));
  await board.getByRole("button").click();
  await board.evaluate((element) => element.setAttribute("board", "RG/BY"));
  await expectRows(board, "RG/BY");
  expect(await page.evaluate(() => window.heard)).toEqual([".B/.G/.B", "RB/GR/RB", ".B/.G/.B", "RB/GR/RB"]);
});

test("its CSS properties reach inside it", async ({ page }) => {
  const values = {
    background: "rgb(1, 2, 3)",
    text: "rgb(251, 252, 253)",
    accent: "rgb(4, 5, 6)",
    font: "fantasy",
    radius: "33px",
    "board-height": "120px",
  };
  const style = Object.entries(values).map(([name, value]) => `--gemfall-${name}: ${value}`);
  const [board] = await host(page, [`${MATCHED} style="${style.join(";")}"`]);
  await expect(status(board)).toHaveCSS("font-family", values.font);
  expect(await heightOf(board.locator("canvas").first())).toBeCloseTo(120, 0);

  const used = await board.evaluate((element) =>
    [element, ...element.shadowRoot.querySelectorAll("*")].flatMap((part) => {
      const { color, backgroundColor, borderTopColor, borderTopLeftRadius } = getComputedStyle(part);
      return [color, backgroundColor, borderTopColor, borderTopLeftRadius];
    }),
  );
  expect(used).toEqual(expect.arrayContaining([values.background, values.text, values.accent, values.radius]));
});
