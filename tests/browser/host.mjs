// Someone else's page, with the element in it.
import { STRICT_POLICY } from "./visitor.mjs";

export const SMALL = 'board="RB/GR/RB" rule="star" refill="off"';
export const tag = (attributes = SMALL) => `<gemfall-board ${attributes}></gemfall-board>`;

/** Opens a host's page with this body, and gives its boards. It declares no encoding, as careless pages do not. */
export async function host(page, body, headers = STRICT_POLICY) {
  const address = `${process.env.GEMFALL_URL}host.html`;
  const start = '<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">';
  const markup = `${start}<script src="gemfall-board.js"></script><main><h1>Host</h1>${body}</main>`;
  await page.route(address, (route) => route.fulfill({ body: markup, contentType: "text/html", headers }));
  await page.goto(address);
  return page.locator("gemfall-board");
}

export const rowsOf = (board) => board.evaluate((element) => element.rows.join("/"));
export const set = (board, name, value) =>
  board.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
export const button = (board, name) => board.getByRole("button", { name, exact: true });

async function pick(board, ...cells) {
  const [canvas, rows] = [board.locator("canvas").first(), (await rowsOf(board)).split("/")];
  const size = (await canvas.boundingBox()).height / rows.length;
  for (const [row, col] of cells) await canvas.click({ position: { x: (col + 0.5) * size, y: (row + 0.5) * size } });
}

export const swap = (board) => pick(board, [1, 0], [1, 1]);
