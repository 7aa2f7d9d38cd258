// `gemfall/slim`: the same, with the wasm as a file of its own.
import "./dispose";
import { loadOnce } from "./load";

export * from "./api";

export default function init(
  source: string | URL | Response | BufferSource | WebAssembly.Module = new URL("gemfall.wasm", import.meta.url),
): Promise<void> {
  return loadOnce(source);
}
