// `gemfall`: the wasm rides inside, so no bundler, server or runtime has to be told how to find it.
import "./dispose";
import wasm from "#full-wasm";
import { loadOnce } from "./load";

export * from "./api";

export default function init(): Promise<void> {
  return loadOnce(wasm);
}
