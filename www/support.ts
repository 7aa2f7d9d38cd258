import type { Message } from "./words";

/** A module whose only content is a function type that takes a v128 and an externref. */
const FEATURE_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 123, 111, 0]);

/** What this browser lacks for the engine, if anything. */
export function lack(): Message | undefined {
  if (typeof WebAssembly !== "object") return (words) => words.noWasm;
  return WebAssembly.validate(FEATURE_PROBE) ? undefined : (words) => words.noSimd;
}
