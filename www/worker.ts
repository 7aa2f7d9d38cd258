// The engine, off the main thread.
import init, {
  type Difficulty,
  FallingGame,
  type GenerateOptions,
  type Input,
  Level,
  LevelTrials,
  Position,
  Puzzle,
  type PuzzleMove,
  type RandomOptions,
  type Report,
  type Solutions,
  Statistics,
} from "#full";

export interface Survey {
  options: RandomOptions;
  rules: string[];
  trials: number;
}

/** For each rule, its figures so far; or the error that refused it, as plain data. */
export type Findings = (Report | { refused: object })[];

/** Levels' JSON, and how to measure each. */
export interface Measuring {
  levels: string[];
  games: number;
  seed: number;
}

/** A search's progress from 0 to 1, and at its end its result. */
export type Solving = number | Solutions;

/** A puzzle's link, or the error that refused it, as plain data. */
export type Generated = string | { refused: object };

/** An input, or so many ticks. */
export type Happening = Input | number;

/** A `record` starts a game, which the worker keeps; `since` is what has happened in it since the last question. */
export type Job =
  | { survey: Survey }
  | { hint: string }
  | { record: string }
  | { since: Happening[] }
  | Measuring
  | { level: string; save: string }
  | { solve: string }
  | { nextMove: string }
  | { generate: GenerateOptions };

export type Signal = "ready" | "failed";

const REPORT_EVERY = 150;

/** Posts the figures so far after each batch of trials, the first of them very soon. */
function inBatches(trials: number, run: (count: number) => unknown): void {
  for (let done = 0, batch = 2; done < trials; ) {
    const [count, start] = [Math.min(batch, trials - done), performance.now()];
    postMessage(run(count));
    done += count;
    batch = Math.ceil(Math.min(4 * count, (count * REPORT_EVERY) / (performance.now() - start + 1)));
  }
}

function measure({ levels, games, seed }: Measuring): void {
  const runs = levels.map((level) => new LevelTrials(Level.parse(level), seed));
  inBatches(games, (count): Difficulty[] => runs.map((run) => run.run(count)));
}

function survey({ options, rules, trials }: Survey): void {
  const runs = rules.map((rule) => {
    try {
      return new Statistics({ ...options, rule });
    } catch (error) {
      return refused(error);
    }
  });
  inBatches(trials, (count): Findings => runs.map((run) => (run instanceof Statistics ? run.run(count) : run)));
}

/** The page gives up sooner than the engine would, and lists fewer. */
const LIMITS = { work: 600_000_000, limit: 1000 };
const SLICE = 4_000_000;

const refused = (error: unknown): { refused: object } => ({
  refused: { ...(error as object), message: (error as Error).message },
});

/** From the moves that the link has played. With no goal, the one solution is the computer's move. */
function solve(link: string, limit: number): void {
  const puzzle = Puzzle.parse(link);
  const [game, { goal, played = [] }] = [puzzle.start(), puzzle.toJSON()];
  for (const move of played) game.play(move);
  if (!goal) {
    postMessage({ solutions: [[game.suggest() as PuzzleMove]], complete: true } satisfies Solving);
    return;
  }
  const solver = game.solver({ ...LIMITS, limit });
  while (solver.run(SLICE)) postMessage(solver.progress satisfies Solving);
  postMessage(solver.result() satisfies Solving);
}

function generated(options: GenerateOptions): Generated {
  try {
    return Puzzle.generate(options).write("link");
  } catch (error) {
    return refused(error);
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
    else if ("levels" in job) measure(job);
    else if ("level" in job) postMessage(Level.parse(job.level).resume(job.save).hint());
    else if ("solve" in job) solve(job.solve, LIMITS.limit);
    else if ("nextMove" in job) solve(job.nextMove, 1);
    else if ("generate" in job) postMessage(generated(job.generate));
    else suggest(job);
  } catch {
    // A rejection in a worker reaches no listener on the page.
    postMessage("failed" satisfies Signal);
  }
});
