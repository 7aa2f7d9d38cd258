import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";

export const wasmPath = (name) => `target/bindings/${name}.wasm`;

/** wasm-opt is the slowest step, so it runs only when its input has changed. */
export async function optimize(name, source, ...passes) {
  const [input, stamp] = [wasmPath(`${source}_bg`), `target/bindings/${name}.stamp`];
  const flags = [...passes, "--strip-debug", "--strip-producers"];
  const hash = createHash("sha256").update(readFileSync(input)).update(flags.join()).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  const program = "node_modules/binaryen/bin/wasm-opt";
  await promisify(execFile)(process.execPath, [program, ...flags, input, "-o", wasmPath(name)]);
  writeFileSync(stamp, hash);
}
