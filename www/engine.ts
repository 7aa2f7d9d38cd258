// Loads the small engine at the start and the full one when first needed, or says why it cannot.
import init from "#core";
import { fullBytes, fullScript, smallBytes } from "#delivery";
import { lack } from "./support";
import { Refusal } from "./words";

export type Full = typeof import("./full");

/** How long a part may take to arrive. */
export const PATIENCE = 20_000;

const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export async function loadEngine(): Promise<void> {
  const lacking = lack();
  if (lacking) throw new Refusal(lacking);
  try {
    await init({ module_or_path: await smallBytes() });
  } catch (error) {
    throw new Refusal((words) => words.notLoaded(causeOf(error)));
  }
}

export let arrived: Full | undefined;
let coming: Promise<Full> | undefined;

async function bring(): Promise<Full> {
  try {
    const [full, bytes] = await Promise.all([fullScript(), fullBytes()]);
    await full.init({ module_or_path: bytes });
    arrived = full;
    return full;
  } catch (error) {
    coming = undefined;
    throw new Refusal((words) => words.partMissing(causeOf(error)));
  }
}

/** After a failure, the next call tries again. */
export function needFull(): Promise<Full> {
  coming ??= bring();
  const late = new Refusal((words) => words.partMissing(words.tooSlow));
  return Promise.race([coming, new Promise<never>((_, fail) => setTimeout(fail, PATIENCE, late))]);
}
