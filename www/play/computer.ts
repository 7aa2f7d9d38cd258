// The computer player, which thinks in a worker so that no frame waits for it.
import type { FallingGame, Suggestion } from "#core";
import { startWorker } from "../engine";
import type { Job } from "../worker";

export class Computer {
  private worker: Worker | undefined;
  /** Who waits for each answer, in the order asked. A question that was dropped has nobody. */
  private waiting: (((suggestion: Suggestion | undefined) => void) | undefined)[] = [];

  get isThinking(): boolean {
    return this.waiting.some(Boolean);
  }

  ask(game: FallingGame, answered: (suggestion: Suggestion | undefined) => void): void {
    this.forget();
    this.worker ??= startWorker((suggestion: Suggestion | undefined) => this.waiting.shift()?.(suggestion));
    this.waiting.push(answered);
    this.worker.postMessage({ record: game.record() } satisfies Job);
  }

  /** Drops the answers still to come. */
  forget(): void {
    this.waiting.fill(undefined);
  }
}
