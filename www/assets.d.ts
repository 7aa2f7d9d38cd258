// What `xtask/bundle/` puts in.

declare module "*-wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** `app/worker.ts`, bundled. */
declare const WORKER_SOURCE: string;

/** `element/style.css`, bundled. */
declare const ELEMENT_STYLE: string;

/** The id in the names of the site's files. */
declare const BUILD: string;
