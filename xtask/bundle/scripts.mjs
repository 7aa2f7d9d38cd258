import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { wasmPath } from "./wasm.mjs";

export const read = (path) => readFileSync(path, "utf8");

/** The minifier leaves a template's text alone, so its indentation is taken out here. */
const unindent = {
  name: "unindent",
  setup: ({ onLoad }) =>
    onLoad({ filter: /[\\/]www[\\/].*\.ts$/ }, ({ path }) => ({
      contents: read(path).replace(/\n +/g, "\n"),
      loader: "ts",
    })),
};

/** `core` names the engine behind `#core`. */
export async function bundles(entryPoints, { core = "small", ...options } = {}) {
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    outdir: "dist/site",
    target: ["chrome96", "firefox90", "safari16.4"],
    loader: { ".wasm": "binary" },
    plugins: options.minify === false ? [] : [unindent],
    alias: {
      "#core": `./target/bindings/${core}.js`,
      "#full": "./target/bindings/full.js",
      "#full-wasm": `./${wasmPath("full")}`,
      "#element-wasm": `./${wasmPath("element")}`,
    },
    ...options,
  });
  return outputFiles;
}

export const bundle = async (entry, options) => (await bundles([entry], options))[0].text;
