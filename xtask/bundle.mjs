// The second half of `cargo xtask build`: from the bindings in target/bindings/ to dist/.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const read = (path) => readFileSync(path, "utf8");

/** wasm-opt is the slowest step, so it runs only when its input has changed. */
function optimizeWasm() {
  const [input, output, stamp] = ["core_bg.wasm", "gemfall.wasm", "stamp"].map((name) => `target/bindings/${name}`);
  const flags = ["-O3", "--strip-debug", "--strip-producers"];
  const hash = createHash("sha256").update(readFileSync(input)).update(flags.join()).digest("hex");
  if (existsSync(stamp) && read(stamp) === hash) return;
  execFileSync(process.execPath, ["node_modules/binaryen/bin/wasm-opt", ...flags, input, "-o", output]);
  writeFileSync(stamp, hash);
}

async function bundle(entry, options) {
  const target = ["chrome96", "firefox90", "safari16.4"];
  const common = { bundle: true, minify: true, write: false, charset: "utf8", outdir: "dist", target };
  const { outputFiles } = await build({ entryPoints: [entry], ...common, ...options });
  return outputFiles.find((file) => !file.path.endsWith(".wasm")).text;
}

async function writePackage() {
  // The wasm rides inside the module: no bundler, server or runtime has to be told how to find it.
  const library = { format: "esm", minify: false, loader: { ".wasm": "binary" } };
  writeFileSync("dist/gemfall.js", await bundle("www/package/index.ts", library));
  writeFileSync("dist/serve.js", await bundle("www/package/serve.ts", { ...library, platform: "node" }), {
    mode: 0o755,
  });

  const bindings = read("target/bindings/core.d.ts");
  const types = bindings.slice(0, bindings.indexOf("export type InitInput"));
  writeFileSync("dist/core.d.ts", `/// <reference lib="dom" />\n/// <reference lib="esnext.disposable" />\n${types}`);
  const exported = read("www/package/index.ts").match(/^export (type )?{[^}]*} from /gm);
  const lines = exported.map((line) => `${line}"./core.js";`);
  const init =
    "/** Loads the engine. Await it once before any other call. */\nexport default function init(): Promise<void>;";
  writeFileSync("dist/gemfall.d.ts", `${[...lines, init].join("\n")}\n`);
}

async function writePage() {
  const style = await bundle("www/style/index.css");
  const html = read("www/index.html")
    .replace(/\n\s+/g, "\n")
    .replace("<!-- style -->", () => `<style>${style}</style>`);
  const withScript = (script) => html.replace("<!-- script -->", () => script);
  const define = { WORKER_SOURCE: JSON.stringify(await bundle("www/worker.ts")) };
  const page = (loader) => bundle("www/main.ts", { loader: { ".wasm": loader }, assetNames: "[name]", define });

  writeFileSync("dist/site/index.html", withScript('<script src="gemfall.js"></script>'));
  writeFileSync("dist/site/gemfall.js", await page("file"));
  writeFileSync("dist/site/gemfall.wasm", readFileSync("target/bindings/gemfall.wasm"));
  // From file://, modules and fetch both fail; a classic script with the bytes inside works.
  writeFileSync("dist/gemfall.html", withScript(`<script>${await page("binary")}</script>`));
}

optimizeWasm();
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/site", { recursive: true });
await Promise.all([writePackage(), writePage()]);
