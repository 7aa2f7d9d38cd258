// Pictures that never move.
import { type Frame, type Piece, Position, Renderer } from "#core";
import { borrow } from "../app/memo";
import type { Words } from "../i18n";
import { cached, type Markup, radios } from "./controls";

/** With so many pixels to a cell. It frees the frame. */
export function drawn(frame: Frame, cell: number, Engine = Renderer): HTMLCanvasElement {
  const size = { width: frame.width * cell, height: frame.height * cell };
  const canvas = Object.assign(document.createElement("canvas"), size);
  borrow(frame, () => borrow(new Engine(canvas), (renderer) => renderer.draw(frame)));
  return canvas;
}

export function drawnPosition(link: string, detail: "pieces" | "matches", cell: number): HTMLCanvasElement {
  return borrow(new Position(link), (position) => drawn(position.frame(detail, undefined, undefined), cell));
}

export const picture = (rows: string): Markup =>
  cached(rows, () => drawnPosition(`board=${encodeURIComponent(rows)}`, "pieces", 96));

export function palette(words: Words, brushes: readonly Piece[], brush: Piece, chosen: (brush: Piece) => void): Markup {
  const options = brushes.map((one): [Piece, Markup, string] => [one, picture(one), words.pieces[one]]);
  return radios("palette", words.brush, options, brush, chosen);
}
