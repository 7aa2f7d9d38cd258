// A canvas's size, and its frame loop, which runs only while something moves.

/** What fills the canvas. */
export interface Scene {
  size(): [columns: number, rows: number];
  /** Paints, and says whether another frame is needed. */
  draw(now: number): boolean;
  free(): void;
}

export const wantsStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

const LARGEST_CELL = 120;

export class Surface {
  private frame: number | undefined;

  /** `gauge` is as wide as `room`. Watching the room itself would hear of our own changes to its height. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly room: HTMLElement,
    gauge: HTMLElement,
    private readonly scene: Scene,
    private readonly signal: AbortSignal,
    private readonly fitted: (cellSize: number) => void,
  ) {
    const observer = new ResizeObserver(() => this.repaint());
    observer.observe(gauge);
    addEventListener("resize", () => this.repaint(), { signal });
    this.watchPixelRatio();
    signal.addEventListener("abort", () => {
      observer.disconnect();
      if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    });
  }

  repaint(): void {
    this.fit();
    this.paint(performance.now());
  }

  /** Gives each cell a whole number of device pixels, so that edges are sharp at any pixel ratio. */
  private fit(): void {
    const { canvas, room } = this;
    const [columns, rows] = this.scene.size();
    const height = Number.parseFloat(getComputedStyle(room).maxHeight) || Infinity;
    const largest = Math.min(room.getBoundingClientRect().width / columns, height / rows, LARGEST_CELL);
    const pixels = Math.max(1, Math.floor(largest * devicePixelRatio));
    if (canvas.width !== pixels * columns) canvas.width = pixels * columns;
    if (canvas.height !== pixels * rows) canvas.height = pixels * rows;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    this.fitted(pixels / devicePixelRatio);
  }

  private paint(now: number): void {
    if (!this.scene.draw(now) || this.frame !== undefined || this.signal.aborted) return;
    this.frame = requestAnimationFrame((next) => {
      this.frame = undefined;
      this.paint(next);
    });
  }

  private watchPixelRatio(): void {
    const changed = (): void => {
      this.repaint();
      this.watchPixelRatio();
    };
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", changed, { once: true, signal: this.signal });
  }
}
