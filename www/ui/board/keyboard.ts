// A cursor that the arrows move, and that a screen reader hears.
import type { Cell } from "#core";
import type { Grid } from "./input";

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

export function followKeys(grid: Grid, signal: AbortSignal): void {
  function press(event: KeyboardEvent): void {
    const { key } = event;
    const [step, picks, cancels] = [MOVES[key], key === "Enter" || key === " ", key === "Escape"];
    if (!grid.input || event.ctrlKey || event.metaKey || event.altKey || !(step || picks || cancels)) return;
    // A host page, such as a deck of slides, may have its own use for these keys. It keeps Escape.
    if (!cancels) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (picks && event.repeat) return;
    grid.skip();
    if (step) {
      grid.moveCursor([grid.cursor[0] + step[0], grid.cursor[1] + step[1]]);
      grid.input.point?.(grid.cursor);
    } else if (picks) {
      grid.input.press?.(grid.cursor);
      grid.input.release?.();
      grid.input.tap(grid.cursor);
    } else grid.input.cancel();
    grid.input?.describe(grid.cursor);
  }

  const { canvas } = grid;
  const focused = (): unknown => canvas.matches(":focus-visible") && grid.input?.describe(grid.cursor);
  canvas.addEventListener("focus", focused, { signal });
  canvas.addEventListener("keydown", press, { signal });
}
