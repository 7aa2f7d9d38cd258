// Calls each `wasm_bindgen_test` in the bindings that are named, as wasm-bindgen's own runner does.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { resolve } from "node:path";

// The harness prints its report and makes each call through these.
Object.assign(globalThis, {
  __wbgtest_og_console_log: console.log,
  __wbgtest_og_console_error: console.error,
  __wbg_test_invoke: (call) => call(),
});

const { __wasm: exported, WasmBindgenTestContext } = createRequire(import.meta.url)(resolve(process.argv[2]));
const tests = Object.keys(exported).filter((name) => name.startsWith("__wbgt_"));
assert.ok(tests.length > 0, "No tests were found. Has wasm-bindgen-test renamed its exports?");

// If the harness never answers, that is a failure too.
process.exitCode = 1;
const hasPassed = await new WasmBindgenTestContext(false).run(tests.map((name) => exported[name]));
if (hasPassed === true) process.exitCode = 0;
