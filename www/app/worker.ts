// The engine, off the main thread. The first message is its bytes, and each after that is a request.
import init from "#full";
import { type Request, runTask } from "./tasks";

let ready: Promise<unknown> | undefined;

addEventListener("message", ({ data }: MessageEvent<BufferSource | Request>) => {
  ready ??= init({ module_or_path: data as BufferSource }).then(() => postMessage("ready"));
  const done = ready.then(() => Array.isArray(data) && runTask(data, (reply) => postMessage(reply)));
  // A rejection in a worker reaches no listener on the page.
  done.catch(() => postMessage({ error: {} }));
});
