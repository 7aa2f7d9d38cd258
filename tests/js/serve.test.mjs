import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";

test("the server steps past a busy port, and serves the site alone", async (context) => {
  const busy = createServer().listen(0, "127.0.0.1");
  await once(busy, "listening");
  const server = spawn(process.execPath, ["dist/serve.js", "--no-open", `--port=${busy.address().port}`]);
  context.after(() => server.kill() && busy.close());
  const [address] = String(await once(server.stdout, "data")).match(/http:\/\/127\.0\.0\.1:\d+\//);

  assert.match(await (await fetch(address)).text(), /<title>Gemfall/);
  for (const file of readdirSync("dist/site")) {
    const type = (await fetch(address + file)).headers.get("content-type");
    assert.ok(type.includes(file.split(".").at(-1).replace(/js$/, "javascript")), `${file}: ${type}`);
  }
  assert.equal((await fetch(`${address}serve.js`)).status, 404);
});
