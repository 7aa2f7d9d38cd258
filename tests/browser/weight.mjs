import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export const gzipped = (path) => gzipSync(readFileSync(path)).length;

/** The gzipped bytes of all that the site fetches until it is idle, with the icon, which a headless browser skips. */
export async function firstLoad(page, hash = "") {
  const files = new Set(["dist/site/icon.svg"]);
  await page.route("http://127.0.0.1/**", (route) => {
    const path = `dist/site${new URL(route.request().url()).pathname}`;
    files.add(path);
    return route.fulfill({ path });
  });
  await page.goto(`http://127.0.0.1/index.html#${hash}`, { waitUntil: "networkidle" });
  await page.waitForSelector("#board");
  return [...files].reduce((sum, path) => sum + gzipped(path), 0);
}
