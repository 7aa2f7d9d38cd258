// The site's parts are files. Their names carry the build's id, so that no cache can mix two builds.
import type { Full } from "../engine";

const addressOf = (name: string, ending: string): string => new URL(`${name}-${BUILD}.${ending}`, import.meta.url).href;

async function download(name: string): Promise<BufferSource> {
  const response = await fetch(addressOf(name, "wasm"));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.arrayBuffer();
}

export const smallBytes = (): Promise<BufferSource> => download("small");

let bytes: Promise<BufferSource> | undefined;

export function fullBytes(): Promise<BufferSource> {
  bytes ??= download("full").catch((error: unknown) => {
    bytes = undefined;
    throw error;
  });
  return bytes;
}

let failures = 0;

export function fullScript(): Promise<Full> {
  // A browser remembers a module that failed, by its address.
  return import(addressOf("full", "js") + (failures > 0 ? `?${failures}` : "")).catch((error: unknown) => {
    failures += 1;
    throw error;
  });
}

export const workerAddress = (): string => addressOf("worker", "js");

export const elementAddress: string | undefined = new URL("gemfall-board.js", import.meta.url).href;
