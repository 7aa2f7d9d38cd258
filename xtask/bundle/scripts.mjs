import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { wasmPath } from "./wasm.mjs";

export const read = (path) => readFileSync(path, "utf8");

/** `core` names the engine behind `#core`, and `delivery` the way that the page's parts arrive. */
export async function bundles(entryPoints, { core = "small", delivery = "site", ...options } = {}) {
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    outdir: "dist/site",
    target: ["chrome96", "firefox90", "safari16.4"],
    loader: { ".wasm": "binary", ".html": "text" },
    alias: {
      "#core": `./target/bindings/${core}.js`,
      "#full": "./target/bindings/full.js",
      "#delivery": `./www/delivery/${delivery}.ts`,
      "#full-wasm": `./${wasmPath("full")}`,
      "#element-wasm": `./${wasmPath("element")}`,
    },
    ...options,
  });
  return outputFiles;
}

export const bundle = async (entry, options) => (await bundles([entry], options))[0].text;
