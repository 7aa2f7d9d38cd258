// A game on a canvas: it turns the display's frames into the game's fixed ticks.
import type { Painter } from "#full";
import { type Scene, wantsStillness } from "../board/surface";
import type { Session } from "./session";

const TICK = 1000 / 60;
/** After a longer stall the game slows down, and does not rush to catch up. */
const MOST_TICKS_A_FRAME = 15;

export class Well implements Scene {
  private readonly painter: Painter;
  private readonly sides: [number, number];
  private clock: number | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly session: Session,
    private readonly beforeTick: () => void,
  ) {
    using board = session.game.board;
    this.sides = [board.width, board.height];
    this.painter = session.game.painter(canvas);
  }

  size(): [number, number] {
    return this.sides;
  }

  draw(now: number): boolean {
    const { session } = this;
    this.clock = Math.max(this.clock ?? now, now - MOST_TICKS_A_FRAME * TICK);
    // The clock moves first, because a tick that renders the page draws again.
    while (session.isRunning && this.clock !== undefined && this.clock + TICK <= now) {
      this.clock += TICK;
      this.beforeTick();
      session.tick();
    }
    if (!session.isRunning) this.clock = undefined;
    if (wantsStillness()) this.painter.skip();
    this.painter.draw(now);
    return session.isRunning;
  }

  free(): void {
    this.painter.free();
  }
}
