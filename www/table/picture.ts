// A position on a canvas, and the animation of the move that led to it.
import { type Cell, Easel, type Move, type Swap } from "#core";
import { type Scene, wantsStillness } from "../board/surface";
import { ask } from "./position";

export class Picture implements Scene {
  /** How many steps of the move have been seen to score, for as long as it is being shown. */
  scored: number | undefined;
  private readonly easel: Easel;
  private sides: [number, number] = [1, 1];
  private isShown = false;
  private time = Infinity;
  private lastFrame: number | undefined;

  /** At a `speed` of infinity nothing is animated. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly speed: () => number,
    private readonly progressed: () => void = () => {},
  ) {
    this.easel = new Easel(canvas);
  }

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
    if (wantsStillness() || this.speed() === Infinity) return;
    ask(from, (position) => this.easel.replay(position, move));
    [this.time, this.lastFrame] = [0, undefined];
  }

  skip(): void {
    this.time = Infinity;
  }

  draw(now: number): boolean {
    if (!this.isShown) return false;
    if (this.speed() === Infinity) this.skip();
    else this.time += Math.max(0, now - (this.lastFrame ?? now)) * this.speed();
    this.lastFrame = Math.max(now, this.lastFrame ?? now);
    const before = this.scored;
    this.scored = this.easel.draw(this.time);
    this.canvas.setAttribute("aria-busy", String(this.scored !== undefined));
    if (this.scored !== before) this.progressed();
    return this.scored !== undefined;
  }

  free(): void {
    this.easel.free();
  }
}
