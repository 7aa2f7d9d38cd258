// A part is a set of controls that the page and the element both show.
import type { State } from "../table/state";
import type { Table } from "../table/table";
import type { Message, Words } from "../words";

export interface Bench {
  table: Table;
  /** Of the main board, in CSS pixels. */
  cellSize(): number;
  speed(): number;
  askHint(): void;
  /** For screen readers alone: what a sighted visitor reads off the board. */
  whisper(message: Message): void;
  /** Aborts when the parts are done with. */
  signal: AbortSignal;
}

export type Render = (state: State, words: Words) => void;

/** Fills `host`, wires it to the table's actions, and gives the call that renders it. */
export type Part = (host: HTMLElement, bench: Bench) => Render;
