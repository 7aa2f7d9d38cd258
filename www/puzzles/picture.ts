// A puzzle on a canvas, and the animation of its last move.
import { type Cell, PuzzleEasel, type PuzzleGame, type PuzzleMove, type PuzzleTurn } from "#full";
import { Playback } from "../board/playback";
import type { Scene } from "../board/surface";

export class PuzzlePicture extends Playback implements Scene {
  private readonly easel = new PuzzleEasel(this.canvas);
  private sides: [number, number] | undefined;

  size(): [number, number] {
    return this.sides ?? [1, 1];
  }

  show(game: PuzzleGame, picked: Cell | undefined, aim: PuzzleMove | undefined): void {
    const { rows } = game.state;
    this.sides = [rows[0]?.length ?? 1, rows.length];
    this.easel.show(game, picked, aim);
  }

  /** Makes the move, and begins to show it or its refusal. */
  play(game: PuzzleGame, move: PuzzleMove): PuzzleTurn | null {
    this.begin();
    return this.easel.play(game, move);
  }

  draw(now: number): boolean {
    return this.sides !== undefined && this.advance(now, this.easel);
  }

  free(): void {
    this.easel.free();
  }
}
