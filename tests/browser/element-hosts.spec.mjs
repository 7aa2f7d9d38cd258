// What other people's pages and scripts do to the element.
import { button, host, rowsOf, SMALL, set, swap, tag } from "./host.mjs";
import { expect, test } from "./visitor.mjs";

const SWAPPED = ".B/.G/.B";
const canvasOf = (board) => board.locator("canvas").first();
const layoutWidth = (board) => canvasOf(board).evaluate((canvas) => canvas.offsetWidth);

/** Clicks where a cell of the 2×3 board is seen, which the browser works out by laying a marker on it. */
async function clickSeen(page, board, ...cells) {
  for (const cell of cells) {
    const point = await canvasOf(board).evaluate((canvas, [row, col]) => {
      const marker = document.createElement("div");
      const [x, y] = [(col + 0.5) / 2, (row + 0.5) / 3];
      const [left, top] = [canvas.offsetLeft + x * canvas.offsetWidth, canvas.offsetTop + y * canvas.offsetHeight];
      Object.assign(marker.style, { position: "absolute", left: `${left}px`, top: `${top}px` });
      canvas.after(marker);
      const box = marker.getBoundingClientRect();
      marker.remove();
      return [box.x, box.y];
    }, cell);
    await page.mouse.click(...point);
  }
}

test("under a scale, a zoom or a rotation it keeps its size, and clicks land", async ({ visitor: { page } }) => {
  await page.setViewportSize({ width: 1280, height: 1100 });
  const placed = (style) => `<div style="width:300px;margin:100px 300px;${style}">${tag()}</div>`;
  const plain = await layoutWidth(await host(page, placed(""), {}));
  for (const style of ["transform:scale(1.5)", "zoom:1.5", "rotate:90deg", "rotate:-30deg", "scale:-1 1"]) {
    const board = await host(page, placed(style), {});
    expect(Math.abs((await layoutWidth(board)) - plain), style).toBeLessThanOrEqual(2);
    await clickSeen(page, board, [1, 0], [1, 1]);
    expect(await rowsOf(board), style).toBe(SWAPPED);
  }
});

test("after a pop-in animation it has its full size", async ({ visitor: { page } }) => {
  const style = "<style>@keyframes pop{from{scale:.1}} div{animation:pop .1s}</style>";
  const boards = await host(page, `${style}<div>${tag('seed="1"')}</div>${tag('seed="1"')}`, {});
  await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
  expect(await layoutWidth(boards.first())).toBe(await layoutWidth(boards.last()));
});

test("with no controls it has a width in a dialog, and in any box that shrinks to fit", async ({
  visitor: { page },
}) => {
  const bare = tag('seed="1" controls="none"');
  const boxes = ["float:left", "display:inline-block", "position:absolute"].map(
    (style) => `<div style="${style}">${bare}</div>`,
  );
  const boards = await host(page, `<dialog>${bare}</dialog>${boxes.join("")}`, {});
  await page.evaluate(() => document.querySelector("dialog").showModal());
  for (const board of await boards.all()) await expect.poll(() => layoutWidth(board)).toBeGreaterThan(240);
});

test("moved into an iframe, a popup and back, it keeps its game and plays", async ({ visitor: { page } }) => {
  await host(page, `${tag()}<iframe width="600" height="700"></iframe>`, {});
  await page.evaluate(() => {
    window.moved = document.querySelector("gemfall-board");
    document.querySelector("iframe").contentDocument.body.append(window.moved);
  });
  const framed = page.frameLocator("iframe").locator("gemfall-board");
  await swap(framed);
  expect(await rowsOf(framed)).toBe(SWAPPED);

  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => window.open("", "", "width=600,height=700").document.body.append(window.moved)),
  ]);
  const apart = popup.locator("gemfall-board");
  await button(apart, "Undo").click();
  await swap(apart);
  await expect(canvasOf(apart)).toHaveAttribute("aria-busy", "false");
  expect(await layoutWidth(apart)).toBeGreaterThan(100);

  await page.evaluate(() => document.body.append(window.moved));
  await popup.close();
  await button(page.locator("gemfall-board"), "Undo").click();
  expect(await rowsOf(page.locator("gemfall-board"))).toBe("RB/GR/RB");
});

test("a property that was set before the upgrade hides nothing", async ({ visitor: { page } }) => {
  const board = await host(page, `<template>${tag()}</template>`);
  await page.evaluate(() => {
    const waiting = document.querySelector("template").content.firstChild;
    waiting.rows = ["stale"];
    document.body.append(waiting);
  });
  expect(await rowsOf(board)).toBe("RB/GR/RB");
});

test("a host hears of a rule switch, and may write everything back", async ({ visitor: { page } }) => {
  const board = await host(page, tag(SMALL));
  await page.evaluate(() => {
    window.rules = [];
    document.addEventListener("change", ({ target }) => target.setAttribute("board", target.rows.join("/")));
    document.addEventListener("rulechange", ({ target, detail }) => {
      window.rules.push(detail.rule);
      target.setAttribute("rule", detail.rule);
    });
  });
  await swap(board);
  await board.getByRole("radio", { name: "Cross" }).check();
  await expect(board).toHaveAttribute("board", SWAPPED);
  await button(board, "Reset").click();
  expect(await rowsOf(board)).toBe("RB/GR/RB");
  await set(board, "rule", "both");
  await board.getByRole("radio", { name: "Star" }).check();
  expect(await page.evaluate(() => window.rules)).toEqual(["cross", "star"]);

  await set(board, "board", "GB/RG/GB");
  await swap(board);
  await button(board, "Reset").click();
  expect(await rowsOf(board)).toBe("GB/RG/GB");
});
