// A cursor that the arrows move, and that a screen reader hears.
import type { Cell } from "#core";
import type { Hands } from "./hands";
import { square } from "./shapes";
import type { Scene } from "./surface";

const MOVES: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

/** Gives a call that redraws the cursor, for when the board's size may have changed. */
export function followKeys(
  canvas: HTMLCanvasElement,
  layer: SVGElement,
  scene: Scene,
  hands: Hands,
  signal: AbortSignal,
): () => void {
  let cursor: Cell = [0, 0];

  function move([down, right]: Cell = [0, 0]): void {
    const [width, height] = scene.size();
    const within = (place: number, side: number): number => Math.max(0, Math.min(place, side - 1));
    cursor = [within(cursor[0] + down, height), within(cursor[1] + right, width)];
    layer.replaceChildren(square(cursor, "casing"), square(cursor, "ring"));
  }

  function press(event: KeyboardEvent): void {
    const [step, picks] = [MOVES[event.key], event.key === "Enter" || event.key === " "];
    if (event.ctrlKey || event.metaKey || event.altKey || !(step || picks || event.key === "Escape")) return;
    event.preventDefault();
    if (picks && event.repeat) return;
    hands.settle();
    if (step) {
      move(step);
      hands.point(cursor);
    } else if (picks) {
      hands.press(cursor);
      hands.tap(cursor);
    } else hands.cancel();
    hands.describe(cursor);
  }

  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && hands.describe(cursor), { signal });
  canvas.addEventListener("keydown", press, { signal });
  return move;
}
