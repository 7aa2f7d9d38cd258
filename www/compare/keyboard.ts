// The board from the keyboard: a cursor that the arrows move, and that a screen reader hears.
import type { Cell, GroupKind } from "#core";
import { find } from "../dom";
import { square } from "../overlay";
import { board } from "../surface";
import { whisper } from "../voice";
import { words } from "../words";
import type { Tool } from "./pointer";
import { sameCell, type Table } from "./table";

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

export function followKeyboard(table: Table, tool: () => Tool | undefined): void {
  const layer = find("#cursor", SVGSVGElement);
  let cursor: Cell = [0, 0];

  function move([down, right]: Cell): void {
    const [width, height] = table.size();
    const within = (place: number, side: number): number => Math.max(0, Math.min(place, side - 1));
    cursor = [within(cursor[0] + down, height), within(cursor[1] + right, width)];
    layer.setAttribute("viewBox", `0 0 ${width} ${height}`);
    layer.replaceChildren(square(cursor, "casing"), square(cursor, "ring"));
  }

  function describe(): void {
    using now = table.game.board;
    const groups = now.groups(table.game.rule).filter(({ cells }) => cells.some((cell) => sameCell(cell, cursor)));
    const isIn = (kind: GroupKind): boolean => groups.some((group) => group.kind === kind);
    const picked = sameCell(table.painter.selection, cursor);
    whisper(words.cell(...cursor, words.pieces[now.get(...cursor)], isIn("line"), isIn("cluster"), picked));
  }

  table.onChange(() => move([0, 0]));
  board.addEventListener("focus", () => tool() && describe());
  board.addEventListener("keydown", (event) => {
    const [active, step] = [tool(), MOVES[event.key]];
    const picks = event.key === "Enter" || event.key === " ";
    if (!active || event.ctrlKey || event.metaKey || event.altKey || !(step || picks || event.key === "Escape")) return;
    event.preventDefault();
    if (step) move(step);
    if (event.key === "Escape") table.painter.selection = undefined;
    table.settle();
    if (picks) active.press(cursor);
    // After any other pick, the status line tells the outcome.
    if (!picks || table.painter.selection) describe();
  });
}
