// The clock of an animation that replays a move, and can be skipped at any moment.
import { wantsStillness } from "./surface";

export class Playback {
  /** How many steps of the move have been seen to score, for as long as it is being shown. */
  scored: number | undefined;
  private time = Infinity;
  private lastFrame: number | undefined;

  /** At a `speed` of infinity nothing is animated. */
  constructor(
    protected readonly canvas: HTMLCanvasElement,
    private readonly speed: () => number,
    private readonly progressed: () => void = () => {},
  ) {}

  /** Says whether there will be anything to see. */
  protected begin(): boolean {
    const isShown = !wantsStillness() && this.speed() !== Infinity;
    [this.time, this.lastFrame] = [isShown ? 0 : Infinity, undefined];
    return isShown;
  }

  skip(): void {
    this.time = Infinity;
  }

  /** Has an easel paint the present moment, and says whether another frame is needed. */
  protected advance(now: number, easel: { draw(time: number): number | undefined }): boolean {
    if (this.speed() === Infinity) this.skip();
    else this.time += Math.max(0, now - (this.lastFrame ?? now)) * this.speed();
    this.lastFrame = Math.max(now, this.lastFrame ?? now);
    const before = this.scored;
    this.scored = easel.draw(this.time);
    this.canvas.setAttribute("aria-busy", String(this.scored !== undefined));
    if (this.scored !== before) this.progressed();
    return this.scored !== undefined;
  }
}
