// The site's parts are files. Their names carry the build's id, so that no cache can mix two builds.
import { html } from "../dom";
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

let style: HTMLLinkElement | undefined;

function fullStyle(): Promise<unknown> {
  const link = document.head.appendChild(html("link", { rel: "stylesheet", href: addressOf("full", "css") }));
  style?.remove();
  style = link;
  return new Promise((loaded, failed) => {
    link.addEventListener("load", loaded);
    link.addEventListener("error", () => failed(new Error(link.href)));
  });
}

export async function fullScript(): Promise<Full> {
  try {
    // A browser remembers a module that failed, by its address.
    const [full] = await Promise.all([
      import(addressOf("full", "js") + (failures > 0 ? `?${failures}` : "")),
      fullStyle(),
    ]);
    return full;
  } catch (error) {
    failures += 1;
    throw error;
  }
}

export const workerAddress = (): string => addressOf("worker", "js");

export const elementAddress: string | undefined = new URL("gemfall-board.js", import.meta.url).href;
