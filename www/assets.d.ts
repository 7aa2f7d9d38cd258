// What `xtask/bundle/` puts in.

declare module "#full-wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "#element-wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.html" {
  const markup: string;
  export default markup;
}

/** `worker.ts`, bundled. */
declare const WORKER_SOURCE: string;

/** `element/style.css`, bundled. */
declare const ELEMENT_STYLE: string;

/** The id in the names of the site's files. */
declare const BUILD: string;
