import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Board } from "gemfall";
import { button, host, rowsOf, SMALL, set, swap, tag } from "./host.mjs";
import { CLIPBOARD, countFrames, expect, PHONE, test } from "./visitor.mjs";

test("it swaps, compares, and tells of each move", async ({ visitor: { page } }) => {
  const board = await host(page, tag());
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("change", ({ target }) => window.heard.push(target.rows.join("/")));
  });
  await board.getByRole("radio", { name: "Cross" }).check();
  await swap(board);
  await expect(board.getByRole("status")).toContainText("No match under Cross. Star would clear 3.");
  await board.getByRole("radio", { name: "Star" }).check();
  await swap(board);
  await expect(board.locator(".trials [data-rule=star] p")).toContainText("Clears 3 gems");
  await button(board, "Undo").click();
  await button(board, "Redo").click();
  await button(board, "Reset").click();
  expect(await page.evaluate(() => window.heard)).toEqual([".B/.G/.B", "RB/GR/RB", ".B/.G/.B", "RB/GR/RB"]);
});

test("it steps through a check", async ({ visitor: { page } }) => {
  const board = await host(page, tag('board="GRB/YRG/BRY" rule="star" tool="explain" cell="2,1"'));
  const { probes } = Board.parse("GRB/YRG/BRY").explain("star", 2, 1);
  for (let step = 0; step <= probes.length; step++) await button(board, "Forward").click();
  await expect(board.getByRole("status")).toContainText("3 in the vertical line");
  await expect(board.locator(".probe")).toHaveCount(probes.length);
});

test("a changed attribute updates it, and a setting keeps the reader's moves", async ({ visitor: { page } }) => {
  const board = await host(page, tag());
  await swap(board);
  const changes = { rule: "cross", marks: "off", controls: "rule status", lang: "zh-TW" };
  for (const [name, value] of Object.entries(changes)) await set(board, name, value);
  await expect(board.getByRole("radio", { name: "十字形" })).toBeChecked();
  await expect(board.getByRole("button")).toHaveCount(0);
  await board.evaluate((element) => document.body.append(element));
  for (const name of ["sta", "cross"]) await set(board, "rule", name);
  expect(await rowsOf(board)).toBe(".B/.G/.B");
  await set(board, "board", "\n  r r\n  r r\n");
  expect(await rowsOf(board)).toBe("RR/RR");
  await expect(board.getByRole("status")).toContainText("4");
});

test("a move that is written back changes nothing, and Reset keeps the reader's rule", async ({
  visitor: { page },
}) => {
  const boards = await host(page, tag().repeat(2));
  await swap(boards.first());
  await set(boards.first(), "board", ".B/.G/.B");
  await expect(boards.first().locator(".score b")).toHaveText("30");

  await swap(boards.last());
  await boards.last().getByRole("radio", { name: "Cross" }).check();
  await button(boards.last(), "Reset").click();
  await expect(boards.last().getByRole("status")).toContainText("0 legal swaps under Cross");
  expect(await rowsOf(boards.last())).toBe("RB/GR/RB");
});

test("it keeps its width beside a long text in a flex row", async ({ visitor: { page } }) => {
  const board = await host(page, `<div style="display:flex">${tag()}<p>${"word ".repeat(900)}</div>`, {});
  expect((await board.boundingBox()).width).toBeGreaterThanOrEqual(240);
});

test("a bad attribute shows its cause in place, as text, until it is mended", async ({ visitor: { page } }) => {
  const board = await host(page, tag());
  for (const [name, value, cause, good] of [
    ["board", "R<img src=x>", '"<"', "RGB"],
    ["board", "https://puyop.com/s/M2sK1", "bare rows", "RGB"],
    ["board", "R".repeat(33), "up to 32", "RGB"],
    ["board", "  G B\nR   B\nR G  ", "may be an empty cell", "RGB"],
    ["board", " GB/R B/RG ", "may be an empty cell", "RGB"],
    ["board", "R B/ GB", "may be an empty cell", "RGB"],
    ["rule", "plus", '"plus"', "star"],
    ["cell", "9,9", "from 0,0 to 0,2", "0,0"],
    ["refill", "on&seed=1", "on or off", "off"],
    ["controls", "rules", 'no "rules"', "none"],
  ]) {
    await set(board, name, value);
    await expect(board.getByRole("alert")).toContainText(cause);
    await expect(board.locator("canvas, img")).toHaveCount(0);
    await set(board, name, good);
    await expect(board.getByRole("alert")).toHaveCount(0);
    expect(await rowsOf(board)).toBe("RGB");
  }
});

test("twenty share one engine, keep their own state, and cost no frames while still or out of view", async ({
  visitor: { page },
}) => {
  const frames = await countFrames(page);
  await page.addInitScript(() => {
    window.engines = 0;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (Made, given) => ++window.engines && new Made(...given),
    });
  });
  const boards = await host(page, tag().repeat(19) + tag('board="RRRG/GBYB" rule="star" refill="off"'));
  await page.waitForTimeout(200);
  await button(boards.last(), "Resolve").evaluate((resolve) => resolve.click());
  expect([await rowsOf(boards.last()), await frames()]).toEqual(["...G/GBYB", 0]);
  await swap(boards.first());
  expect([await rowsOf(boards.first()), await rowsOf(boards.nth(1))]).toEqual([".B/.G/.B", "RB/GR/RB"]);
  expect(await page.evaluate(() => window.engines)).toBe(1);
});

test("removing one frees all that it held, even in mid-animation", async ({ visitor: { page } }) => {
  await page.addInitScript(() => {
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Made, given) {
        window.engine = new Made(...given);
        return window.engine;
      },
    });
  });
  await host(page, "");
  const session = await page.context().newCDPSession(page);
  async function churn() {
    const memory = await page.evaluate(async (markup) => {
      for (let count = 0; count < 8; count++) {
        document.body.insertAdjacentHTML("beforeend", markup);
        document.body.lastChild.shadowRoot.querySelector(".actions > :nth-last-child(2)").click();
        document.body.lastChild.remove();
      }
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 100)));
      return window.engine.exports.memory.buffer.byteLength;
    }, tag('seed="5"'));
    for (const _ of [1, 2]) await session.send("HeapProfiler.collectGarbage");
    return { memory, ...(await session.send("Memory.getDOMCounters")) };
  }
  const [, before, after] = [await churn(), await churn(), await churn()];
  expect(after).toEqual(before);
});

test("it leaves its host alone, and the host's styles leave it alone", async ({ visitor: { page } }) => {
  const hostile = "*{font:italic 40px/3 serif;color:red;letter-spacing:9px;direction:rtl;--line:red;--tray:red}";
  const look = async (style) => {
    const board = await host(page, `<style>${style}</style>${tag()}`, {});
    return [board, await board.locator(".actions").screenshot()];
  };
  const placed = "gemfall-board{position:fixed;top:0;left:0;width:400px}";
  const [[, plain], [board, styled]] = [await look(placed), await look(placed + hostile)];
  expect(styled.equals(plain)).toBe(true);

  await page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", (event) => window.keys.push([event.key, event.defaultPrevented]));
  });
  await page.keyboard.press("ArrowRight");
  await board.locator("canvas").first().focus();
  for (const key of ["ArrowDown", "Enter", "ArrowRight", "Enter", "Escape"]) await page.keyboard.press(key);
  expect(await rowsOf(board)).toBe(".B/.G/.B");
  await expect(board.locator("[aria-live]")).toContainText("Row 2, column 2: Green");
  const traces = () => [location.hash, localStorage.length, sessionStorage.length, document.adoptedStyleSheets.length];
  expect(await page.evaluate(traces)).toEqual(["", 0, 0, 0]);
  expect(await page.evaluate(() => window.keys)).toEqual([
    ["ArrowRight", false],
    ["Escape", false],
  ]);
});

test("at 240 px nothing spills, and axe finds no fault", async ({ visitor: { page } }) => {
  const all = 'controls="rule status score legend undo reset resolve trials chain run tool hint deal shuffle working"';
  const kinds = [SMALL, 'seed="5" tool="explain"', 'board="RRRRGB/GBYGBY" rule="puyo"', 'tool="paint" lang="zh"'];
  const style = "<style>gemfall-board{width:240px}</style>";
  const boards = await host(page, style + kinds.map((kind) => tag(`${kind} ${all}`)).join(""), {});
  await swap(boards.first());
  const spills = await boards.evaluateAll((elements) =>
    elements.flatMap((element) =>
      [...element.shadowRoot.querySelectorAll("div, p, button, label, canvas, table, li")]
        .filter((part) => !part.closest(".unseen"))
        .filter(
          (part) =>
            part.getBoundingClientRect().right > element.getBoundingClientRect().right ||
            part.scrollWidth > part.clientWidth + 1,
        )
        .map((part) => part.outerHTML.slice(0, 80)),
    ),
  );
  expect(spills).toEqual([]);
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger scrolls past it and swaps nothing, and a drag across swaps", async ({ visitor, page }) => {
    const boards = await host(page, tag('board="RG/BY/RG" clear="off"').repeat(3));
    const middle = async () => {
      const { x, y, width, height } = await boards.locator("canvas").first().boundingBox();
      return [x + width / 4, y + height / 2];
    };
    const [x, y] = await middle();
    await visitor.swipe([x, y], [x + 60, y], [x + 120, y]);
    expect(await rowsOf(boards.first())).toBe("RG/YB/RG");
    await visitor.swipe([x, y - 50], [x, y - 100], [x, y - 160]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await rowsOf(boards.first())).toBe("RG/YB/RG");
  });
});

test.describe("with a clipboard", () => {
  test.use(CLIPBOARD);

  test("the page's embed code shows what the page shows", async ({ visitor, page }) => {
    await visitor.open("board=RB%23/GRY/RBY&rule=star%2Bcross:5&tool=explain&cell=1,1&probe=2");
    const status = await visitor.status.textContent();
    await visitor.unfold("Share");
    await visitor.button("Copy embed code").click();
    await expect(page.getByRole("alert")).toContainText("Copied");
    const code = await visitor.clipboard();
    await page.route("**/article", (route) => route.fulfill({ body: code, contentType: "text/html" }));
    await page.goto(`${process.env.GEMFALL_URL}article`);
    expect(await rowsOf(page.locator("gemfall-board"))).toBe("RB#/GRY/RBY");
    await expect(page.getByRole("status")).toHaveText(status);
  });
});

test("the article opens from disk, and what it says is so", async ({ visitor: { page } }) => {
  await page.goto(new URL("../../examples/two-rules.html", import.meta.url).href);
  const board = async (id) => Board.parse(await rowsOf(page.locator(`#${id}`)));
  expect((await board("line")).moves("star")).toHaveLength(1);
  expect((await board("group")).moves("cross")).toHaveLength(1);
  for (const [rule, cells, chains] of [
    ["star", 3, 4],
    ["cross", 4, 1],
  ]) {
    expect((await board("neither")).matches(rule)).toHaveLength(cells);
    expect((await board("diverge")).resolve(rule).chains).toBe(chains);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
});
