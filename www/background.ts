// A worker with an engine of its own, which says so if it fails.
import { bytes } from "./engine";
import type { Job, Signal } from "./worker";

export interface Background {
  ask(job: Job): void;
  end(): void;
}

/** How long a worker may take to say that its engine is ready. */
const PATIENCE = 10_000;

let address: string | undefined;

/** If the worker is blocked, breaks or never starts, `failed` is called: once, and not before this returns. */
export function startBackground<Answer>(answered: (answer: Answer) => void, failed: () => void): Background {
  const life = new AbortController();
  let worker: Worker | undefined;
  const silence = setTimeout(fail, PATIENCE);

  function end(): void {
    clearTimeout(silence);
    life.abort();
    worker?.terminate();
  }

  function fail(): void {
    if (life.signal.aborted) return;
    end();
    failed();
  }

  function heard({ data }: MessageEvent<Answer | Signal>): void {
    clearTimeout(silence);
    if (data === "failed") fail();
    else if (data !== "ready") answered(data as Answer);
  }

  try {
    // Made from text, which works from a file on disk too.
    address ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    worker = new Worker(address);
    worker.addEventListener("message", heard, { signal: life.signal });
    worker.addEventListener("error", fail);
    worker.postMessage(bytes);
  } catch {
    queueMicrotask(fail);
  }
  return { ask: (job) => worker?.postMessage(job), end };
}
