// Presses, drags and hovering, by mouse, pen or any finger.
import type { Cell, Swap } from "#core";
import { type Grid, sameCell } from "./input";

/** How near the middle of an edge the mouse must be to point at it, in cells. */
const EDGE_REACH = 0.3;

/** One cell toward `target`, along the longer axis, so that a fast drag skips nothing. */
function toward([row, col]: Cell, target: Cell): Cell {
  const [down, across] = [target[0] - row, target[1] - col];
  return Math.abs(down) > Math.abs(across) ? [row + Math.sign(down), col] : [row, col + Math.sign(across)];
}

/** The CSS `zoom` in force, which offsets include. Safari has no `currentCSSZoom`. */
function zoomOf(element: Element): number {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return (Number(getComputedStyle(element).zoom) || 1) * (parent ? zoomOf(parent) : 1);
}

export function followPointers(grid: Grid, signal: AbortSignal): void {
  const { canvas } = grid;
  const held = new Map<number, { cell: Cell; size: string; isDrag: boolean; start: PointerEvent }>();

  /** In cells from the top left corner. An offset is in the canvas's own axes, however the page has turned it. */
  function spotOf({ offsetX, offsetY }: PointerEvent): [down: number, across: number] {
    const cell = grid.cellSize * zoomOf(canvas);
    return [offsetY / cell, offsetX / cell];
  }

  function cellAt(down: number, across: number): Cell | undefined {
    const isInside = down >= 0 && across >= 0 && down < grid.size[1] && across < grid.size[0];
    return isInside ? [Math.floor(down), Math.floor(across)] : undefined;
  }

  function edgeAt(down: number, across: number): Swap | undefined {
    const swaps = [[0, 0.5] as const, [0.5, 0] as const].map(([y, x]) => {
      const [a, b] = [cellAt(down - y, across - x), cellAt(down + y, across + x)];
      const isNear = a && Math.hypot(a[0] + 0.5 + y - down, a[1] + 0.5 + x - across) < EDGE_REACH;
      return a && b && isNear ? ([a, b] satisfies Swap) : undefined;
    });
    return swaps.find(Boolean);
  }

  /** An undo or a link can change the board's size under a held pointer. */
  function holdOf({ pointerId }: PointerEvent): ReturnType<typeof held.get> {
    return held.get(pointerId)?.size === String(grid.size) ? held.get(pointerId) : undefined;
  }

  /** Where a finger may scroll the page, the browser tells of its first move before it takes the gesture over. */
  function isScroll(start: PointerEvent, { pointerType, clientX, clientY }: PointerEvent): boolean {
    const isUpright = Math.abs(clientY - start.clientY) >= Math.abs(clientX - start.clientX);
    return pointerType !== "mouse" && isUpright && getComputedStyle(canvas).touchAction !== "none";
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0 || !grid.input) return;
    // A field applies what was typed when it is left, and that must come before the press.
    const { activeElement } = canvas.getRootNode() as Document;
    if (activeElement?.matches("textarea, [type=number], [type=text]")) (activeElement as HTMLElement).blur();
    grid.skip();
    const cell = cellAt(...spotOf(event));
    if (!cell) return;
    // So that the release comes here wherever it is. A script's event has no pointer to capture.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, { cell, size: String(grid.size), isDrag: false, start: event });
    grid.moveCursor(cell);
    grid.input?.press?.(cell);
  }

  function move(event: PointerEvent): void {
    const spot = spotOf(event);
    const [target, hold] = [cellAt(...spot), holdOf(event)];
    if (event.buttons === 0) grid.input?.point?.(target, edgeAt(...spot));
    else if (hold && target && !isScroll(hold.start, event)) {
      while (held.has(event.pointerId) && !sameCell(hold.cell, target)) {
        const from = hold.cell;
        [hold.cell, hold.isDrag] = [toward(from, target), true];
        if (!grid.input?.drag(from, hold.cell)) held.clear();
      }
    }
  }

  function release(event: PointerEvent): void {
    const hold = holdOf(event);
    grid.input?.release?.();
    if (!held.delete(event.pointerId) || !hold || event.type !== "pointerup") return;
    // A finger that was down before this one may go on with its drag, but lifting it is no tap.
    for (const [pointer, other] of held) other.isDrag ||= pointer < event.pointerId;
    if (!hold.isDrag && sameCell(hold.cell, cellAt(...spotOf(event)))) grid.input?.tap(hold.cell);
  }

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerleave", () => grid.input?.point?.(), { signal });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const)
    canvas.addEventListener(type, release, { signal });
}
