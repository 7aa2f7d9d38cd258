// The board's canvas: its size, and the frame loop, which runs only while something moves.
import { canvas, element } from "./dom";

/** What fills the canvas. */
export interface Scene {
  size(): [columns: number, rows: number];
  /** Paints, and says whether another frame is needed. */
  draw(now: number): boolean;
}

export const board = canvas("board");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const LARGEST_CELL = 120;
const room = element("grid");
let scene: Scene | undefined;
let frame: number | undefined;

/** Gives each cell a whole number of device pixels, so that edges are sharp at any pixel ratio. */
function fit([columns, rows]: [number, number]): void {
  const height = Number.parseFloat(getComputedStyle(room).maxHeight);
  const largest = Math.min(room.getBoundingClientRect().width / columns, height / rows, LARGEST_CELL);
  const pixels = Math.max(1, Math.floor(largest * devicePixelRatio));
  if (board.width !== pixels * columns) board.width = pixels * columns;
  if (board.height !== pixels * rows) board.height = pixels * rows;
  board.style.width = `${board.width / devicePixelRatio}px`;
  board.style.height = `${board.height / devicePixelRatio}px`;
}

function paint(now: number): void {
  if (!scene?.draw(now) || frame !== undefined) return;
  frame = requestAnimationFrame((next) => {
    frame = undefined;
    paint(next);
  });
}

/** Paints at once, and goes on for as long as the scene moves. */
export function repaint(): void {
  if (scene) fit(scene.size());
  paint(performance.now());
}

export function show(next: Scene): void {
  scene = next;
}

function watchPixelRatio(): void {
  const changed = (): void => {
    repaint();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

addEventListener("resize", repaint);
// A scroll bar that comes or goes changes the width with no resize event.
new ResizeObserver(repaint).observe(element("rules"));
watchPixelRatio();
