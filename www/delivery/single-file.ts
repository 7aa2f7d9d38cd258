// The single file has every part inside, and one engine: the full one.
import "../package/dispose";
import wasm from "#full-wasm";
import { start } from "../main";

// Made from text, which works from a file on disk too.
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

void start({
  wasm: async () => wasm,
  fullScript: () => import("../full"),
  catalogue: async (language, name) => require(`../i18n/${language}/${name}.ts`).default,
  worker: () => new Worker(workerAddress),
});
