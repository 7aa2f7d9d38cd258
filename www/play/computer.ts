// The computer player. It thinks in a worker, which keeps a copy of the game and is told what has happened since.
import type { FallingGame, Suggestion } from "#full";
import { type Background, startBackground } from "../background";
import type { Happening } from "../worker";

type Listener = (suggestion: Suggestion | undefined) => void;

export class Computer {
  private worker: Background | undefined;
  private since: Happening[] = [];
  /** Who waits for each answer, in the order asked. A question that was dropped has nobody. */
  private waiting: (Listener | undefined)[] = [];

  constructor(
    private readonly game: FallingGame,
    private readonly failed: () => void,
  ) {}

  get isThinking(): boolean {
    return this.waiting.some(Boolean);
  }

  witness(happening: Happening): void {
    if (!this.worker) return;
    const last = this.since.at(-1);
    if (typeof happening === "number" && typeof last === "number") this.since.splice(-1, 1, last + happening);
    else this.since.push(happening);
  }

  ask(answered: Listener): void {
    this.forget();
    const job = this.worker ? { since: this.since } : { record: this.game.record() };
    const broke = (): void => {
      this.end();
      this.failed();
    };
    this.worker ??= startBackground((suggestion: Suggestion | undefined) => this.waiting.shift()?.(suggestion), broke);
    this.since = [];
    this.waiting.push(answered);
    this.worker.ask(job);
  }

  /** Drops the answers still to come. */
  forget(): void {
    this.waiting.fill(undefined);
  }

  end(): void {
    this.worker?.end();
    [this.worker, this.waiting] = [undefined, []];
  }
}
