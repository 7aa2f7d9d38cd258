import { Refusal } from "../i18n";

/** A module whose only content is a function type that takes a v128 and an externref. */
const FEATURE_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 123, 111, 0]);

/** Throws if this browser cannot run the engine. */
export function checkSupport(): void {
  if (typeof WebAssembly !== "object") throw new Refusal((words) => words.noWasm);
  if (!WebAssembly.validate(FEATURE_PROBE)) throw new Refusal((words) => words.noSimd);
}
