export type Swap = [Cell, Cell];

/** `slide` is a swap that need not match, and clears nothing. */
export type Move = ["swap" | "slide", ...Swap] | ["step" | "resolve" | "shuffle"];

export type Played = { refusal: Refusal } | { steps: StepSummary[]; ending: Ending };

/** `rest` holds the pairs that are no part of a position. */
export interface Opened {
  position: string;
  notes: Note[];
  faults: GemfallError[];
  rest: [key: string, value: string][];
}
