// A worker with an engine of its own, which says so if it fails.
import { fullBytes, workerAddress } from "#delivery";
import { PATIENCE } from "./engine";
import type { Job, Signal } from "./worker";

export interface Background {
  ask(job: Job): void;
  end(): void;
}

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

  const started = fullBytes().then((bytes) => {
    if (life.signal.aborted) return;
    worker = new Worker(workerAddress());
    worker.addEventListener("message", heard, { signal: life.signal });
    worker.addEventListener("error", fail);
    worker.postMessage(bytes);
  });
  started.catch(fail);
  return { ask: (job) => void started.then(() => worker?.postMessage(job), fail), end };
}
