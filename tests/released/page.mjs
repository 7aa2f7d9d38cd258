// The page through its released names and its address alone. The other specs have helpers of their own,
// so that nothing changes here when the page does.
import { expect } from "@playwright/test";

const SLOW = { timeout: 30_000 };

export const status = (root) => root.getByRole("status").first();
export const radio = (root, name) => root.getByRole("radio", { name: new RegExp(`^\\W*${name}`) });

export function view(page, name) {
  const named = { name: new RegExp(`^\\W*${name}`) };
  return page.getByRole("button", named).or(page.getByRole("link", named)).first();
}

/** Loads the page afresh on a link. */
export async function open(page, hash) {
  await page.goto("about:blank");
  await follow(page, hash);
  await expect(status(page)).not.toBeEmpty(SLOW);
}

/** Puts a link in the address bar. A page that is already there takes it with no load. */
export const follow = (page, hash) => page.goto(`${process.env.GEMFALL_URL}#${hash}`);

export async function addressOf(page) {
  const hash = await page.evaluate(() => location.hash.slice(1));
  return Object.fromEntries(new URLSearchParams(hash.replaceAll("+", "%2B")));
}

/** The address has these keys, whatever others it has. */
export const expectAddress = (page, wanted) => expect.poll(() => addressOf(page), SLOW).toMatchObject(wanted);

export const expectHighlighted = (root, count) =>
  expect(status(root)).toContainText(new RegExp(`\\b${count}\\b`), SLOW);

export const expectNumber = (page, id, number) =>
  expect.poll(async () => (await page.locator(id).textContent()).replace(/\D/g, ""), SLOW).toBe(String(number));

export async function clickCells(canvas, { width, height }, cells) {
  for (const [row, col] of cells) {
    const box = await canvas.boundingBox();
    await canvas.click({ position: { x: ((col + 0.5) * box.width) / width, y: ((row + 0.5) * box.height) / height } });
  }
}

export const pick = (page, size, cells) => clickCells(page.locator("canvas#board"), size, cells);
