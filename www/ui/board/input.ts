import type { Cell, Swap } from "#core";

/** What pointers and keys do to the cells of a board. */
export interface CellInput {
  press?(cell: Cell): void;
  /** A press has ended, in whatever way. */
  release?(): void;
  /** The pointer went from one cell to the next. Says whether to hear more of this drag. */
  drag(from: Cell, to: Cell): boolean;
  /** A press that ended where it began. */
  tap(cell: Cell): void;
  /** The mouse or the cursor is over `cell`, and perhaps on the edge between two. */
  point?(cell?: Cell, edge?: Swap): void;
  /** The keyboard's cursor has come to `cell`, or has picked it. */
  describe(cell: Cell): void;
  cancel(): void;
}

/** What the pointers and the cursor need of a board. */
export interface Grid {
  canvas: HTMLCanvasElement;
  size: [columns: number, rows: number];
  /** In CSS pixels. */
  cellSize: number;
  input: CellInput | undefined;
  cursor: Cell;
  moveCursor(cell: Cell): void;
  /** Ends the animation, so that what the visitor acts on is what they see. */
  skip(): void;
}

export const sameCell = (a: Cell | undefined, b: Cell | undefined): boolean => a?.[0] === b?.[0] && a?.[1] === b?.[1];

export const areNeighbours = (a: Cell, b: Cell): boolean => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
