// The one engine that all boards on a page share. It starts with the first of them.
import { initSync } from "#core";
import wasm from "#element-wasm";
import { lack } from "../support";
import { Refusal } from "../words";

/** At once, so that a board has its rows and its height as soon as it is in the page. */
export function startEngine(): void {
  const lacking = lack();
  if (lacking) throw new Refusal(lacking);
  try {
    initSync({ module: wasm });
  } catch {
    throw new Refusal((words) => words.wasmRefused);
  }
}
