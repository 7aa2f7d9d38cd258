import type { State } from "../table/state";
import type { Table } from "../table/table";

export interface Workbench {
  table: Table;
  /** Whether the comparison is the view on the page. */
  isShown(): boolean;
  cellSize(): number;
}

/** Wires one part of the page to the table's actions, and gives the call that renders it. */
export type Panel = (bench: Workbench) => (state: State) => void;
