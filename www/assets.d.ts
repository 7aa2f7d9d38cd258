/** The engine: its address on the site, or its bytes in the single file and the package. */
declare module "#wasm" {
  const wasm: string | Uint8Array<ArrayBuffer>;
  export default wasm;
}

/** `worker.ts`, bundled. */
declare const WORKER_SOURCE: string;
