// Marks for a board's overlay, in units of cells.
import type { Cell } from "#core";
import { svg } from "../dom";

export function square([row, col]: Cell, className: string): SVGElement {
  const box = { x: col + 0.06, y: row + 0.06, width: 0.88, height: 0.88, rx: 0.18 };
  return svg("rect", { class: className, ...box, "data-cell": `${row},${col}` });
}
