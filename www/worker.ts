// The engine, off the main thread.
import "./dispose";
import init, { FallingGame, type RandomOptions, type Report, Statistics } from "#core";

export interface Survey {
  options: RandomOptions;
  rules: string[];
  trials: number;
}

/** For each rule, its figures so far; or the error that refused it, as plain data. */
export type Findings = (Report | { refused: object })[];

export type Job = { survey: Survey } | { record: string };

const REPORT_EVERY = 150;

function survey({ options, rules, trials }: Survey): void {
  const runs = rules.map((rule) => {
    try {
      return new Statistics({ ...options, rule });
    } catch (error) {
      return { refused: { ...(error as object), message: (error as Error).message } };
    }
  });
  for (let done = 0, batch = 2; done < trials; ) {
    const [count, start] = [Math.min(batch, trials - done), performance.now()];
    postMessage(runs.map((run) => (run instanceof Statistics ? run.run(count) : run)) satisfies Findings);
    done += count;
    batch = Math.ceil(Math.min(4 * count, (count * REPORT_EVERY) / (performance.now() - start + 1)));
  }
}

function suggest(record: string): void {
  using game = FallingGame.replay(record);
  game.finishReplay();
  postMessage(game.suggest());
}

let ready: Promise<unknown> | undefined;

// The first message is the engine's bytes; each after it is a job.
addEventListener("message", async ({ data }: MessageEvent<BufferSource | Job>) => {
  if (!ready) {
    ready = init({ module_or_path: data as BufferSource });
    return;
  }
  await ready;
  const job = data as Job;
  if ("survey" in job) survey(job.survey);
  else suggest(job.record);
});
