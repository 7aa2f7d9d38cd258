// The Paint tool and its palette.
import { Board, type Cell, type Piece } from "#core";
import type { Tool } from "../compare/pointer";
import type { Table } from "../compare/table";
import { element, html } from "../dom";
import { words } from "../words";

const BRUSHES: Piece[] = ["R", "G", "B", "Y", "P", "O", "C", "W", "@", "#", "."];

export function paintTool(table: Table): Tool {
  let brush: Piece = "R";
  /** Whether this stroke has changed a cell yet. A whole stroke is one undo. */
  let begun = false;

  for (const piece of BRUSHES) {
    const radio = html("input", { type: "radio", name: "brush", value: piece, checked: piece === brush });
    radio.addEventListener("change", () => {
      brush = piece;
      table.changed(undefined, (words) => words.brushIs(words.pieces[piece]));
    });
    const swatch = html("canvas", { width: 120, height: 120 });
    using sample = Board.parse(piece);
    sample.draw(swatch);
    element("palette").append(html("label", {}, swatch, radio));
    table.onRest(() => {
      radio.title = words.pieces[piece];
      radio.setAttribute("aria-label", radio.title);
    });
  }

  function dab(cell: Cell): boolean {
    using now = table.game.board;
    if (now.get(...cell) !== brush) {
      table.game.set(cell, brush, begun);
      begun = true;
      table.changed((words) => words.cell(...cell, words.pieces[brush], false, false, false));
    }
    return true;
  }

  return {
    advice: (words) => words.howToPaint,
    press(cell) {
      begun = false;
      dab(cell);
    },
    drag: (_, to) => dab(to),
  };
}
