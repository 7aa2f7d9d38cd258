// A level's game on a canvas, and the animation of its last swap.
import { type Cell, LevelEasel, type LevelGame, type LevelTurn } from "#full";
import { Playback } from "../board/playback";
import type { Scene } from "../board/surface";

export class LevelPicture extends Playback implements Scene {
  private readonly easel = new LevelEasel(this.canvas);
  private sides: [number, number] | undefined;

  size(): [number, number] {
    return this.sides ?? [1, 1];
  }

  show(game: LevelGame, picked: Cell | undefined): void {
    const { rows } = game.state;
    this.sides = [rows[0]?.length ?? 1, rows.length];
    this.easel.show(game, picked);
  }

  /** Makes the swap, and begins to show it or its refusal. */
  swap(game: LevelGame, a: Cell, b: Cell): LevelTurn | null {
    this.begin();
    return this.easel.swap(game, a, b);
  }

  draw(now: number): boolean {
    return this.sides !== undefined && this.advance(now, this.easel);
  }

  free(): void {
    this.easel.free();
  }
}
