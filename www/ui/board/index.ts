// One board on screen. It owns its canvas, overlay, pointers, keys and frame loop, which runs only while something moves.
import { html, nothing, render, svg, type TemplateResult } from "lit-html";
import type { Cell, Frame, Renderer, Timeline } from "#core";
import { borrow } from "../../app/memo";
import type { CellInput, Grid } from "./input";
import { followKeys } from "./keyboard";
import { followPointers } from "./pointer";

export interface BoardProps {
  /** The picture for when nothing moves. */
  frame(): Frame;
  label: string;
  /** Drawn over the canvas, in units of cells. */
  marks?: unknown;
  /** Without it, the board has no cursor and takes no clicks. */
  input?: CellInput | undefined;
}

export interface BoardOptions {
  /** That of the engine whose frames it will be given. */
  Renderer: typeof Renderer;
  /** The main board takes the focus. Any other is only a picture. */
  isMain: boolean;
  /** The one that it is shown in. */
  window: Window & typeof globalThis;
  /** At infinity nothing is animated. */
  speed(): number;
  /** The animation has reached another step, or its end. */
  progressed(): void;
}

const MAX_CELL = 120;

export const wantsStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const square = ([row, col]: Cell, kind: string): TemplateResult =>
  svg`<rect class=${kind} x=${col + 0.06} y=${row + 0.06} width=".88" height=".88" rx=".18" data-cell="${row},${col}"/>`;

/** It fills the width of its `element`, up to that element's `max-height`. */
export class Board implements Grid {
  readonly element = Object.assign(document.createElement("div"), { className: "board" });
  readonly canvas = document.createElement("canvas");
  size: [number, number] = [1, 1];
  cursor: Cell = [0, 0];
  cellSize = 0;
  /** How many steps of the last move have been seen to score, for as long as it is being shown. */
  scored: number | undefined;

  private readonly life = new AbortController();
  private readonly renderer: Renderer;
  private readonly observer: ResizeObserver;
  private props: BoardProps | undefined;
  private playing: { timeline: Timeline; time: number; lastFrame?: number } | undefined;
  private request: number | undefined;

  constructor(private readonly options: BoardOptions) {
    const [{ canvas, life }, { window }] = [this, options];
    this.observer = new window.ResizeObserver(() => this.repaint());
    this.renderer = new options.Renderer(canvas);
    canvas.setAttribute("role", options.isMain ? "application" : "img");
    if (options.isMain) {
      Object.assign(canvas, { id: "board", tabIndex: 0 });
      followKeys(this, life.signal);
      followPointers(this, life.signal);
    }
    this.renderLayers();
    // As wide as the board. Watching the board itself would hear of our own changes to its height.
    this.observer.observe(this.element.lastElementChild as Element);
    window.addEventListener("resize", () => this.repaint(), { signal: life.signal });
    this.watchPixelRatio();
  }

  get input(): CellInput | undefined {
    return this.props?.input;
  }

  show(props: BoardProps, isUnchanged: boolean): void {
    const isPainted = isUnchanged && this.props && (!this.playing || this.request !== undefined);
    this.props = props;
    this.canvas.setAttribute("aria-label", props.label);
    if (isPainted) this.renderLayers();
    else this.repaint();
  }

  /** Takes over a timeline to play, or with none ends the animation. The next `show` paints it. */
  play(timeline: Timeline | undefined): void {
    this.playing?.timeline.free();
    const isShown = timeline && !wantsStillness() && this.options.speed() !== Infinity;
    if (!isShown) timeline?.free();
    [this.playing, this.scored] = isShown ? [{ timeline, time: 0 }, 0] : [undefined, undefined];
  }

  skip(): void {
    if (!this.playing) return;
    this.play(undefined);
    this.options.progressed();
  }

  moveCursor(cell: Cell): void {
    this.cursor = cell;
    this.renderLayers();
  }

  /** Paints the still picture anew, at the same size. */
  redraw(): void {
    if (this.props) borrow(this.props.frame(), (frame) => this.renderer.draw(frame));
  }

  destroy(): void {
    this.life.abort();
    this.observer.disconnect();
    if (this.request !== undefined) this.options.window.cancelAnimationFrame(this.request);
    this.play(undefined);
    this.props = undefined;
    this.renderer.free();
  }

  private repaint(): void {
    if (!this.props) return;
    borrow(this.props.frame(), (still) => {
      this.size = [still.width, still.height];
      this.fit();
      if (!this.drawPlayback()) this.renderer.draw(still);
    });
    this.canvas.setAttribute("aria-busy", String(this.scored !== undefined));
    this.renderLayers();
    if (this.playing) this.request ??= this.options.window.requestAnimationFrame((now) => this.animate(now));
  }

  private drawPlayback(): boolean {
    const frame = this.playing?.timeline.frame(this.playing.time);
    if (frame) borrow(frame, () => this.renderer.draw(frame));
    return frame !== undefined;
  }

  private animate(now: number): void {
    const { playing, scored } = this;
    this.request = undefined;
    if (!playing) return;
    const speed = this.options.speed();
    playing.time += speed === Infinity ? speed : Math.max(0, now - (playing.lastFrame ?? now)) * speed;
    playing.lastFrame = now;
    if (this.drawPlayback()) {
      this.scored = playing.timeline.scored(playing.time);
      this.request = this.options.window.requestAnimationFrame((next) => this.animate(next));
    } else this.play(undefined);
    if (this.scored !== scored) this.options.progressed();
  }

  /** Gives each cell a whole number of device pixels, so that edges are sharp at any pixel ratio. */
  private fit(): void {
    const { canvas, element, size } = this;
    // Sizes of the layout, which a transform of an ancestor leaves alone.
    const { width, maxHeight } = getComputedStyle(element);
    const [across, down] = [Number.parseFloat(width) || 0, Number.parseFloat(maxHeight) || Infinity];
    const ratio = this.options.window.devicePixelRatio * (element.currentCSSZoom ?? 1);
    const pixels = Math.max(1, Math.floor(Math.min(across / size[0], down / size[1], MAX_CELL) * ratio));
    if (canvas.width !== pixels * size[0]) canvas.width = pixels * size[0];
    if (canvas.height !== pixels * size[1]) canvas.height = pixels * size[1];
    this.cellSize = pixels / ratio;
    canvas.style.width = `${this.cellSize * size[0]}px`;
    canvas.style.height = `${this.cellSize * size[1]}px`;
  }

  private renderLayers(): void {
    const [[columns, rows], [row, col]] = [this.size, this.cursor];
    this.cursor = [Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(col, columns - 1))];
    const [box, ring] = [`0 0 ${columns} ${rows}`, ["casing", "ring"].map((kind) => square(this.cursor, kind))];
    const layers = html`${this.canvas}
      <svg class="probes" aria-hidden="true" viewBox=${box} .style=${`--cell:${this.cellSize}`}>
        ${this.props?.marks || nothing}
      </svg>
      <svg class="cursor" aria-hidden="true" viewBox=${box}>${this.input ? ring : nothing}</svg>
      <span class="gauge"></span>`;
    render(layers, this.element);
  }

  private watchPixelRatio(): void {
    const changed = (): void => {
      this.repaint();
      this.watchPixelRatio();
    };
    const { window } = this.options;
    const ratio = window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
    ratio.addEventListener("change", changed, { once: true, signal: this.life.signal });
  }
}
