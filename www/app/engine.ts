// How the page's parts arrive: the small engine at the start, and the rest when first needed.
import init from "#core";
import type * as engine from "#full";
import { type Catalogues, Refusal } from "../i18n";
import type { Language } from "../i18n/languages";
import type { Mode, ViewName } from "./mode";
import { checkSupport } from "./support";

/** What `full.ts` exports. `tools` is the part of the comparison that the landing view does without. */
export type Full = Pick<typeof engine, "Position" | "findLink"> & {
  init: typeof engine.default;
  modes: Partial<Record<ViewName, Mode<unknown>>>;
  tools: unknown;
};

/** The site and the single file each have one. */
export interface Delivery {
  wasm(engine: "small" | "full"): Promise<BufferSource>;
  fullScript(): Promise<Full>;
  catalogue(language: Language, name: keyof Catalogues): Promise<object>;
  worker(): Worker;
  /** Where other pages find the element's script. */
  elementAddress?: string;
}

/** How long a part may take to arrive, in milliseconds. */
export const TIMEOUT = 20_000;

export let delivery: Delivery;
/** Each is there once it has arrived: the second script, and the same with its engine ready. */
export let script: Full | undefined;
export let full: Full | undefined;
let loading: Promise<Full> | undefined;

export function useDelivery(chosen: Delivery): void {
  delivery = chosen;
}

/** A browser's own error would be in its language, and tells a visitor nothing more. */
export async function awaitPart<Part>(part: Promise<Part>): Promise<Part> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await Promise.race([part, new Promise<never>((_, fail) => (timer = setTimeout(fail, TIMEOUT)))]);
  } catch {
    throw new Refusal((words) => words.partMissing);
  } finally {
    clearTimeout(timer);
  }
}

export async function loadEngine(): Promise<void> {
  checkSupport();
  try {
    await init({ module_or_path: await delivery.wasm("small") });
  } catch {
    throw new Refusal((words) => words.notLoaded);
  }
}

export async function loadScript(): Promise<Full> {
  script = await awaitPart(delivery.fullScript());
  return script;
}

/** After a failure, the next call tries again. */
export function loadFull(): Promise<Full> {
  loading ??= Promise.all([loadScript(), delivery.wasm("full")])
    .then(async ([loaded, bytes]) => {
      await loaded.init({ module_or_path: bytes });
      full = loaded;
      return full;
    })
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return awaitPart(loading);
}
