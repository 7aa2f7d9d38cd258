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

/** Gives a call that puts the cursor on a cell or, with none, keeps it on a board whose size may have changed. */
export function followKeys(
  canvas: HTMLCanvasElement,
  layer: SVGElement,
  scene: Scene,
  hands: Hands,
  signal: AbortSignal,
): (cell?: Cell) => void {
  let cursor: Cell = [0, 0];

  function place([row, col]: Cell = cursor): void {
    const [width, height] = scene.size();
    const within = (index: number, side: number): number => Math.max(0, Math.min(index, side - 1));
    cursor = [within(row, height), within(col, width)];
    layer.replaceChildren(square(cursor, "casing"), square(cursor, "ring"));
  }

  function press(event: KeyboardEvent): void {
    const [step, picks] = [MOVES[event.key], event.key === "Enter" || event.key === " "];
    if (event.ctrlKey || event.metaKey || event.altKey || !(step || picks || event.key === "Escape")) return;
    // A host page, such as a deck of slides, may have its own use for these keys. It keeps Escape.
    if (event.key !== "Escape") {
      event.preventDefault();
      event.stopPropagation();
    }
    if (picks && event.repeat) return;
    hands.settle();
    if (step) {
      place([cursor[0] + step[0], cursor[1] + step[1]]);
      hands.point(cursor);
    } else if (picks) {
      hands.press(cursor);
      hands.tap(cursor);
    } else hands.cancel();
    hands.describe(cursor);
  }

  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && hands.describe(cursor), { signal });
  canvas.addEventListener("keydown", press, { signal });
  return place;
}
