import { Easel } from "#core";
import { html } from "../dom";
import { ask } from "./position";

/** A picture of a position, with so many pixels to a cell. */
export function still(
  link: string,
  detail: "pieces" | "matches",
  cell: number,
  canvas = html("canvas"),
): HTMLCanvasElement {
  const easel = new Easel(canvas);
  ask(link, (position) => {
    const [columns, rows] = position.size();
    [canvas.width, canvas.height] = [columns * cell, rows * cell];
    easel.show(position, detail);
  });
  easel.draw(Infinity);
  easel.free();
  return canvas;
}
