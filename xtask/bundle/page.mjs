// The page, as a site and as one file.
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { bundle, bundles, read } from "./scripts.mjs";
import { wasmPath } from "./wasm.mjs";

const CATALOGUES = ["common", "errors", "compare", "tools", "falling", "levels", "puzzles", "versus"];

const page = (head, script) =>
  read("www/index.html")
    .replace(/\n\s+/g, "\n")
    .replace("<!-- head -->", () => head.join(""))
    .replace("<!-- script -->", () => script);

/** From file://, modules and fetch both fail; a classic script with the bytes inside works. */
export async function writeSingleFile() {
  const define = { WORKER_SOURCE: JSON.stringify(await bundle("www/app/worker.ts")) };
  const script = await bundle("www/delivery/single-file.ts", { core: "full", define });
  // Inside a script, these two would change where HTML takes it to end. They occur only in strings.
  const inline = script.replace(/<(?=!--|script)/g, "\\x3C");
  const head = [
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read("www/icon.svg"))}">`,
    `<style>${await bundle("www/style/index.css")}${await bundle("www/style/full.css")}</style>`,
  ];
  writeFileSync("dist/gemfall.html", page(head, `<script>${inline}</script>`));
}

/** Nothing is inline, so that the site works under a strict Content-Security-Policy. */
export async function writeSite() {
  // The single file holds every part but the small engine and the site's own loading.
  const hash = createHash("sha256");
  for (const path of ["dist/gemfall.html", wasmPath("small"), "www/delivery/site.ts", "www/delivery/start.ts"]) {
    hash.update(readFileSync(path));
  }
  const id = hash.digest("hex").slice(0, 8);
  const named = { define: { BUILD: JSON.stringify(id) }, entryNames: `[name]-${id}`, chunkNames: `shared-${id}` };
  const catalogues = readdirSync("www/i18n", { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name: language }) =>
      CATALOGUES.map((name) => ({ in: `www/i18n/${language}/${name}.ts`, out: `${language}-${name}` })),
    );
  const files = [
    ...(await bundles(catalogues, { ...named, format: "esm" })),
    ...(await bundles(["www/delivery/site.ts", "www/full.ts"], { ...named, format: "esm", splitting: true })),
    ...(await bundles(["www/delivery/start.ts", "www/app/worker.ts", "www/style/index.css", "www/style/full.css"], {
      ...named,
      external: ["./site-*"],
    })),
  ];
  for (const { path, contents } of files) writeFileSync(`dist/site/${basename(path)}`, contents);
  for (const name of ["small", "full"]) copyFileSync(wasmPath(name), `dist/site/${name}-${id}.wasm`);
  for (const path of ["www/icon.svg", "dist/gemfall-board.js", "examples/two-rules.css", "docs/level.schema.json"]) {
    copyFileSync(path, `dist/site/${basename(path)}`);
  }
  writeFileSync("dist/site/two-rules.html", read("examples/two-rules.html").replace(/\.\.\/dist\/(site\/)?/g, ""));

  const head = [
    '<link rel="icon" href="icon.svg">',
    `<link rel="stylesheet" href="index-${id}.css">`,
    ...["site", "shared"].map((name) => `<link rel="modulepreload" href="${name}-${id}.js">`),
  ];
  writeFileSync("dist/site/index.html", page(head, `<script src="start-${id}.js"></script>`));
}
