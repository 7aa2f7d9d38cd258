// The single file has every part inside, and one engine: the full one.
import wasm from "#full-wasm";
import type { Full } from "../engine";

export const fullBytes = async (): Promise<BufferSource> => wasm;
export const smallBytes = fullBytes;

export const fullScript = (): Promise<Full> => import("../full");

let worker: string | undefined;

/** Made from text, which works from a file on disk too. */
export function workerAddress(): string {
  worker ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  return worker;
}

export const elementAddress: string | undefined = undefined;
