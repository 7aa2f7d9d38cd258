// Runs the jobs that a state wants, each in a worker, and ends those that it no longer does.
import { delivery, TIMEOUT } from "./engine";
import type { Action, Job } from "./mode";
import type { Reply, Request } from "./tasks";

/** A worker that has finished is kept for the next job, as it takes a while to start. */
let idle: Worker | undefined;

/** Gives the call that stops it. */
function startWorker(request: Request, heard: (reply: Reply | undefined) => void): () => void {
  let worker = idle;
  let isStopped = false;
  const silence = worker ? undefined : setTimeout(() => end(undefined), TIMEOUT);
  idle = undefined;

  function stop(): void {
    clearTimeout(silence);
    worker?.terminate();
    [worker, isStopped] = [undefined, true];
  }

  function end(reply: Reply | undefined): void {
    if (isStopped) return;
    if (reply && "answer" in reply && !idle) [idle, worker] = [worker, undefined];
    stop();
    heard(reply);
  }

  async function run(): Promise<void> {
    const bytes = worker ? undefined : await delivery.wasm("full");
    if (isStopped) return;
    worker ??= delivery.worker();
    worker.onerror = () => end(undefined);
    worker.onmessage = ({ data }: MessageEvent<Reply | "ready">) => {
      clearTimeout(silence);
      if (data !== "ready" && !isStopped) ("error" in data || data.isDone ? end : heard)(data);
    };
    if (bytes) worker.postMessage(bytes);
    worker.postMessage(request);
  }

  run().catch(() => end(undefined));
  return stop;
}

export class Jobs<State> {
  /** By request. One that has ended stays until it is no longer wanted, so that it is not begun again. */
  private readonly started = new Map<string, { job: Job<State>; stop: () => void }>();

  constructor(private readonly send: (action: Action<State>) => void) {}

  run(jobs: (Job<State> | false | undefined)[]): void {
    const wanted = new Map(jobs.flatMap((job) => (job ? [[JSON.stringify(job.request), job]] : [])));
    for (const [key, { stop }] of this.started) if (!wanted.has(key) && this.started.delete(key)) stop();
    for (const [key, job] of wanted) {
      const stop = this.started.get(key)?.stop ?? startWorker(job.request, (reply) => this.heard(key, reply));
      this.started.set(key, { job, stop });
    }
  }

  private heard(key: string, reply: Reply | undefined): void {
    const job = this.started.get(key)?.job;
    const error = reply && "error" in reply && reply.error.code ? reply.error : undefined;
    if (job && reply && "answer" in reply) this.send(job.answered(reply.answer as never, reply.isDone));
    else if (job) this.send(job.failed((words) => (error ? words.errors.error(error) : words.noWorker), error));
  }
}
