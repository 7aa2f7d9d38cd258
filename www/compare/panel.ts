import type { Bench, Render } from "../parts/part";

export interface Workbench extends Bench {
  /** Whether the comparison is the view on the page. */
  isShown(): boolean;
}

/** Wires some of the page's own markup to the table's actions, and gives the call that renders it. */
export type Panel = (bench: Workbench) => Render;
