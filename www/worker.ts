// The engine, off the main thread.
import init, { FallingGame, type Input, Position, type RandomOptions, type Report, Statistics } from "#full";

export interface Survey {
  options: RandomOptions;
  rules: string[];
  trials: number;
}

/** For each rule, its figures so far; or the error that refused it, as plain data. */
export type Findings = (Report | { refused: object })[];

/** An input, or so many ticks. */
export type Happening = Input | number;

/** A `record` starts a game, which the worker keeps; `since` is what has happened in it since the last question. */
export type Job = { survey: Survey } | { hint: string } | { record: string } | { since: Happening[] };

export type Signal = "ready" | "failed";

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

let game: FallingGame | undefined;

function suggest(job: { record: string } | { since: Happening[] }): void {
  if ("record" in job) {
    game?.free();
    game = FallingGame.replay(job.record);
    game.finishReplay();
  } else {
    for (const happening of job.since) {
      if (typeof happening === "string") game?.input(happening);
      else for (let tick = 0; tick < happening; tick++) game?.tick();
    }
  }
  postMessage(game?.suggest());
}

let ready: Promise<unknown> | undefined;

// The first message is the engine's bytes; each after it is a job.
addEventListener("message", async ({ data }: MessageEvent<BufferSource | Job>) => {
  try {
    if (!ready) {
      ready = init({ module_or_path: data as BufferSource });
      await ready;
      postMessage("ready" satisfies Signal);
      return;
    }
    await ready;
    const job = data as Job;
    if ("survey" in job) survey(job.survey);
    else if ("hint" in job) postMessage(new Position(job.hint).hint());
    else suggest(job);
  } catch {
    // A rejection in a worker reaches no listener on the page.
    postMessage("failed" satisfies Signal);
  }
});
