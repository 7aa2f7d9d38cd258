// Marks over the board's canvas, as SVG in units of cells.
import type { Cell } from "#core";
import { find, svg } from "./dom";

/** Replaces the marks on a board of this size. */
export function overlay([width, height]: [number, number], ...marks: SVGElement[]): void {
  const layer = find("#overlay", SVGSVGElement);
  layer.setAttribute("viewBox", `0 0 ${width} ${height}`);
  layer.replaceChildren(...marks);
}

export function square([row, col]: Cell, className: string): SVGElement {
  return svg("rect", {
    class: className,
    x: col + 0.06,
    y: row + 0.06,
    width: 0.88,
    height: 0.88,
    rx: 0.18,
    "data-cell": `${row},${col}`,
  });
}
