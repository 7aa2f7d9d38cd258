// What a person presses while one piece gives way to the next. Times are in ticks.
import type { Input } from "#full";

/** An older press was idle tapping during a chain. */
const KEPT_FOR = 40;
const MAX_KEPT = 8;
/** A drop so soon after a piece has locked by itself was meant for that piece. */
const LATE_DROP = 20;

export const isSteering = (input: Input): boolean => input !== "drop" && input !== "down";

export class InputBuffer {
  private kept: [tick: number, Input][] = [];
  private noDropUntil = 0;

  /** Whether to give an input now. With no piece, a move or turn is kept for the next, unless it `repeats` a held key. */
  admits(input: Input, repeats: boolean, tick: number, hasPiece: boolean): boolean {
    if (isSteering(input) && !repeats) {
      if (hasPiece) this.noDropUntil = 0;
      else this.kept = [...this.kept.slice(1 - MAX_KEPT), [tick, input]];
    }
    return hasPiece && (input !== "drop" || tick >= this.noDropUntil);
  }

  /** To call after each tick, with whether that locked the piece. Gives the inputs that are now due. */
  due(tick: number, hasLocked: boolean, hasPiece: boolean): Input[] {
    if (hasLocked) this.noDropUntil = tick + LATE_DROP;
    return hasPiece ? this.kept.splice(0).flatMap(([at, input]) => (tick - at <= KEPT_FOR ? [input] : [])) : [];
  }
}
