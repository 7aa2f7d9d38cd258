#!/usr/bin/env node
// Serves the page on loopback and opens it. A server rather than the single file, because a
// sandboxed browser cannot read npm's cache.
import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { parseArgs } from "node:util";

const USAGE = `Opens the Gemfall page in your browser.

Usage: gemfall [--port N] [--no-open]

For matches, resolve and the other verbs, install the Rust command from a checkout of Gemfall:
cargo install --path .`;

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".wasm": "application/wasm",
};

function readOptions(): { port: number; open: boolean } {
  try {
    const flag = { type: "boolean" } as const;
    const { values } = parseArgs({
      options: { port: { type: "string" }, "no-open": flag, help: { ...flag, short: "h" } },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const port = values.port ?? "8080";
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port must be from 0 to 65535, not ${port}`);
    return { port: Number(port), open: !values["no-open"] };
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
    return process.exit(2);
  }
}

function openInBrowser(address: string): void {
  const program = { darwin: "open", win32: "explorer" }[process.platform as string] ?? "xdg-open";
  const opener = spawn(program, [address], { stdio: "ignore", detached: true });
  opener.on("error", () => console.log("Open that address in a browser.")).unref();
}

const { port, open } = readOptions();
const site = new URL("site/", import.meta.url);
const files = readdirSync(site);

const server = createServer(async (request, response) => {
  const name = request.url?.split("?")[0]?.slice(1) || "index.html";
  const body = files.includes(name) ? await readFile(new URL(name, site)).catch(() => undefined) : undefined;
  const type = (body && TYPES[extname(name)]) ?? "text/plain";
  response.writeHead(body ? 200 : 404, { "content-type": type, "cache-control": "no-cache" }).end(body ?? "Not found");
});
// A busy port is no failure: take any free one.
server.once("error", () => server.listen(0, "127.0.0.1"));
server.once("listening", () => {
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  console.log(`Gemfall is at ${address} (Ctrl+C stops it)`);
  if (open) openInBrowser(address);
});
server.listen(port, "127.0.0.1");
