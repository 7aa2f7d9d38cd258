// The slow work of every mode. A task yields its progress, and returns its result.
import type {
  Difficulty,
  FoundPairs,
  GemfallError,
  GenerateOptions,
  Input,
  Player,
  PuzzleMove,
  RandomOptions,
  Report,
  Solutions,
} from "#full";
import { catchUp, FallingGame, Level, LevelTrials, Position, Puzzle, planFor, Statistics, type Swap } from "#full";

const REPORT_EVERY = 150;
/** The page gives up sooner than the engine would. */
const MAX_WORK = 600_000_000;
const WORK_SLICE = 4_000_000;

/** An error as plain data, which can be posted. */
const plainError = (error: unknown) => ({ ...(error as GemfallError), message: (error as Error).message });

/** Gives the figures so far after each batch of trials, the first of them very soon. */
function* inBatches<Figures>(trials: number, run: (count: number) => Figures): Generator<Figures, Figures> {
  for (let done = 0, batch = 2; ; ) {
    const [count, start] = [Math.min(batch, trials - done), performance.now()];
    const figures = run(count);
    done += count;
    if (done === trials) return figures;
    batch = Math.ceil(Math.min(4 * count, (count * REPORT_EVERY) / (performance.now() - start + 1)));
    yield figures;
  }
}

/** The falling game last asked about, which a later record only has to extend. */
let falling: FallingGame | undefined;

export const tasks = {
  hint: (position: string): ReturnType<Position["hint"]> => new Position(position).hint(),

  statistics(options: RandomOptions, rules: string[], trials: number) {
    const runs = rules.map((rule) => {
      try {
        return new Statistics({ ...options, rule });
      } catch (error) {
        return plainError(error);
      }
    });
    const run = (count: number): (Report | GemfallError)[] => runs.map((one) => ("run" in one ? one.run(count) : one));
    return inBatches(trials, run);
  },

  suggest(record: string): ReturnType<FallingGame["suggest"]> {
    if (!falling || !catchUp(falling, record)) {
      falling = FallingGame.replay(record);
      falling.finishReplay();
    }
    return falling.suggest({ player: "strong" });
  },

  versusPlan: (record: string, side: number, player: string): Input[] => planFor(record, side, player),

  levelHint: (level: string, save: string): Swap | undefined => Level.parse(level).resume(save).hint(),

  difficulty(levels: string[], games: number, seed: number, player: Player) {
    const runs = levels.map((level) => new LevelTrials(Level.parse(level), { seed, player }));
    return inBatches(games, (count): Difficulty[] => runs.map((run) => run.run(count)));
  },

  /** From the moves that the link has played. With no goal, the one solution is the computer's move. */
  *solve(link: string, limit: number): Generator<number, Solutions> {
    const puzzle = Puzzle.parse(link);
    const [game, { goal, played = [] }] = [puzzle.start(), puzzle.toJSON()];
    for (const move of played) game.play(move);
    if (!goal) return { solutions: [[game.suggest({ player: "strong" }) as PuzzleMove]], complete: true };
    const solver = game.solver({ work: MAX_WORK, limit, group: true });
    try {
      while (solver.run(WORK_SLICE)) yield solver.progress;
      return solver.result();
    } finally {
      solver.free();
    }
  },

  *findPairs(link: string, moves: number, limit: number): Generator<[FoundPairs, number], [FoundPairs, number]> {
    const finder = Puzzle.parse(link).pairFinder({ moves, limit, work: MAX_WORK });
    try {
      while (finder.run(WORK_SLICE)) yield [finder.result(), finder.progress];
      return [finder.result(), 1];
    } finally {
      finder.free();
    }
  },

  generate: (options: GenerateOptions): string => Puzzle.generate(options).write("link"),
};

export type Request = [task: keyof typeof tasks, ...given: unknown[]];
export type Reply = { answer: unknown; isDone: boolean } | { error: GemfallError };

export function runTask([task, ...given]: Request, reply: (reply: Reply) => void): void {
  try {
    const result = (tasks[task] as (...given: unknown[]) => Generator | undefined)(...given);
    for (let isDone = false; !isDone; ) {
      const { value, done = false } = result?.next?.() ?? { value: result, done: true };
      isDone = done;
      reply({ answer: value, isDone });
    }
  } catch (error) {
    reply({ error: plainError(error) });
  }
}
