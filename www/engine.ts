// Loads the WebAssembly, or says why it cannot.
import init from "#core";
import wasm from "#wasm";
import { Refusal } from "./words";

/** A module whose only content is a function type that takes a v128 and an externref. */
const FEATURE_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 123, 111, 0]);

export let bytes: BufferSource | undefined;

async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.arrayBuffer();
}

export async function loadEngine(): Promise<void> {
  if (typeof WebAssembly !== "object") throw new Refusal((words) => words.noWasm);
  if (!WebAssembly.validate(FEATURE_PROBE)) throw new Refusal((words) => words.noSimd);
  if (typeof wasm === "string" && location.protocol === "file:") throw new Refusal((words) => words.fromDisk);
  try {
    bytes = typeof wasm === "string" ? await download(wasm) : wasm;
    await init({ module_or_path: bytes });
  } catch (error) {
    throw new Refusal((words) => words.notLoaded(error instanceof Error ? error.message : String(error)));
  }
}
