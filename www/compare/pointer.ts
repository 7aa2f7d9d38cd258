// Turns presses and drags on the board, by mouse, pen or finger, into a tool's calls.
import type { Cell } from "#core";
import { board } from "../surface";
import type { Message } from "../words";
import { sameCell, type Table } from "./table";

export interface Tool {
  /** What to tell the visitor who has just chosen it. */
  advice: Message;
  press(cell: Cell): void;
  /** The pointer went from one cell to the next. Says whether to hear more of this drag. */
  drag(from: Cell, to: Cell): boolean;
}

/** One cell toward `target`, along the longer axis, so that a fast drag skips nothing. */
function toward([row, col]: Cell, target: Cell): Cell {
  const [down, across] = [target[0] - row, target[1] - col];
  return Math.abs(down) > Math.abs(across) ? [row + Math.sign(down), col] : [row, col + Math.sign(across)];
}

export function followPointer(table: Table, tool: () => Tool | undefined): void {
  let held: { pointer: number; cell: Cell } | undefined;
  let size = "";

  board.addEventListener("pointerdown", (event) => {
    if (!tool() || event.button !== 0 || !event.isPrimary) return;
    table.settle();
    const cell = table.painter.cellAt(event.clientX, event.clientY);
    if (!cell) return;
    held = { pointer: event.pointerId, cell };
    size = String(table.size());
    tool()?.press(cell);
  });
  board.addEventListener("pointermove", (event) => {
    // An undo or a link can change the board's size under a held pointer.
    if (held?.pointer !== event.pointerId || event.buttons === 0 || size !== String(table.size())) return;
    const target = table.painter.cellAt(event.clientX, event.clientY);
    while (held && target && !sameCell(held.cell, target)) {
      const next = toward(held.cell, target);
      held = tool()?.drag(held.cell, next) ? { ...held, cell: next } : undefined;
    }
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      if (held?.pointer === event.pointerId) held = undefined;
    });
  }
}
