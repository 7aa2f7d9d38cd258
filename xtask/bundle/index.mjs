// The second half of `cargo xtask build`: from the bindings in target/bindings/ to dist/.
import { mkdirSync, rmSync } from "node:fs";
import { writeElement, writePackage } from "./package.mjs";
import { writeSingleFile, writeSite } from "./page.mjs";
import { optimize } from "./wasm.mjs";

await Promise.all([
  optimize("full", "full", "-O3"),
  optimize("element", "small", "-Oz"),
  optimize("small", "small", "--remove-exports=exactRows", "-Oz", "--reorder-functions-by-name"),
]);
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/site", { recursive: true });
await Promise.all([writePackage(), writeElement(), writeSingleFile()]);
await writeSite();
