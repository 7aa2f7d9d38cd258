// The npm package's modules and their types.
import { copyFileSync, writeFileSync } from "node:fs";
import { bundle, read } from "./scripts.mjs";
import { wasmPath } from "./wasm.mjs";

const INITS = {
  gemfall: `/** Loads the engine. Await it once before any other call. */
export default function init(): Promise<void>;`,
  slim: `/** Loads the engine from \`source\`, or else fetches the \`gemfall.wasm\` beside this module. Await it once before any other call. */
export default function init(source?: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void>;`,
};

export async function writePackage() {
  const library = { format: "esm", minify: false };
  writeFileSync("dist/gemfall.js", await bundle("www/package/index.ts", library));
  writeFileSync("dist/slim.js", await bundle("www/package/slim.ts", library));
  copyFileSync(wasmPath("full"), "dist/gemfall.wasm");
  copyFileSync("docs/level.schema.json", "dist/level.schema.json");
  const serve = await bundle("www/package/serve.ts", { ...library, platform: "node" });
  writeFileSync("dist/serve.js", serve, { mode: 0o755 });

  const bindings = read("target/bindings/full.d.ts");
  const types = bindings.slice(0, bindings.indexOf("export type InitInput"));
  writeFileSync("dist/core.d.ts", `/// <reference lib="dom" />\n/// <reference lib="esnext.disposable" />\n${types}`);
  const exported = read("www/package/api.ts").replace(/#full|\.\/guard/g, "./core.js");
  for (const [name, init] of Object.entries(INITS)) writeFileSync(`dist/${name}.d.ts`, `${exported}\n${init}\n`);
}

export async function writeElement() {
  const define = { ELEMENT_STYLE: JSON.stringify(await bundle("www/element/style.css")) };
  // ASCII, because a classic script is read in the encoding of its host's page.
  writeFileSync("dist/gemfall-board.js", await bundle("www/element/index.ts", { define, charset: "ascii" }));
  copyFileSync("www/element/types.d.ts", "dist/element.d.ts");
}
