// A position on a canvas, and the animation of the move that led to it.
import { type Cell, Easel, type Move, type Swap } from "#core";
import { Playback } from "../board/playback";
import type { Scene } from "../board/surface";
import { ask } from "./position";

export class Picture extends Playback implements Scene {
  private readonly easel = new Easel(this.canvas);
  private sides: [number, number] = [1, 1];
  private isShown = false;

  size(): [number, number] {
    return this.sides;
  }

  show(link: string, detail: "matches" | "swaps", picked?: Cell, pointed?: Swap): void {
    ask(link, (position) => {
      [this.sides, this.isShown] = [position.size(), true];
      this.easel.show(position, detail);
      this.easel.preview(position, picked, pointed);
    });
  }

  play(from: string, move: Move): void {
    if (this.begin()) ask(from, (position) => this.easel.replay(position, move));
  }

  draw(now: number): boolean {
    return this.isShown && this.advance(now, this.easel);
  }

  free(): void {
    this.easel.free();
  }
}
