// The site's parts are files. Their names carry the build's id, so that no cache can mix two builds.
import { start } from "../main";

const addressOf = (name: string, ending: string): string => new URL(`${name}-${BUILD}.${ending}`, import.meta.url).href;

const parts = new Map<string, Promise<unknown>>();
let failures = 0;

/** Fetches a part once, or again after it has failed. */
function once<Part>(address: string, get: (address: string) => Promise<Part>): Promise<Part> {
  const failed = (error: unknown): never => {
    parts.delete(address);
    failures += 1;
    throw error;
  };
  if (!parts.has(address)) parts.set(address, get(address).catch(failed));
  return parts.get(address) as Promise<Part>;
}

// A browser remembers a module that failed, by its address.
const script = (name: string) => once(addressOf(name, "js"), (at) => import(failures > 0 ? `${at}?${failures}` : at));

async function bytes(address: string): Promise<BufferSource> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.arrayBuffer();
}

const style = (href: string): Promise<unknown> =>
  new Promise((onload, failed) => {
    const link = document.createElement("link");
    const onerror = (): void => failed(link.remove());
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });

export const started = start({
  wasm: (engine) => once(addressOf(engine, "wasm"), bytes),
  fullScript: async () => (await Promise.all([script("full"), once(addressOf("full", "css"), style)]))[0],
  catalogue: async (language, name) => (await script(`${language}-${name}`)).default,
  worker: () => new Worker(addressOf("worker", "js")),
  elementAddress: new URL("gemfall-board.js", import.meta.url).href,
});
