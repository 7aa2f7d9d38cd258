import type { GemfallError } from "#core";

const number = (value: number): string => value.toLocaleString("en");
const count = (value: number, noun: string): string => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

export const en = {
  tagline: "Two ways to match gems. Swap some, and see where they disagree.",
  dismiss: "Dismiss",
  rule: "Rule",
  star: "Star",
  cross: "Cross",
  both: "Both",
  score: "Score",
  deal: "New board",
  undo: "Undo",
  redo: "Redo",
  step: "Step",
  resolve: "Resolve",
  shuffle: "Shuffle",
  starOnly: "star only",
  crossOnly: "cross only",
  shared: "both",
  starTitle: "Star 米字形, as in Columns",
  crossTitle: "Cross 十字形, as in Puyo Puyo",
  starSentence: (size: number, diagonals: boolean): string =>
    `${size} or more of a colour in a straight line, ${diagonals ? "diagonals included" : "but not a diagonal"}.`,
  crossSentence: (size: number): string => `${size} or more of a colour joined side to side, in any shape.`,
  ifResolved: "If resolved, no refill",
  chains: "Chains",
  gems: "Gems",
  autoClear: "Clear after each swap",
  refill: "Refill",
  speed: "Animation speed",
  width: "Width",
  height: "Height",
  colors: "Colours",

  highlighted: (cells: number): string => `${count(cells, "cell")} highlighted.`,
  howToSwap: "Pick two neighbours to swap.",
  cleared: (gems: number, chains: number, score: number): string =>
    `${count(gems, "gem")} cleared${chains > 1 ? ` in a chain of ${chains}` : ""}: +${number(score)}.`,
  link: (link: number, gems: number, score: number): string =>
    `Link ${link}: ${count(gems, "gem")}, +${number(score)}.`,
  fell: "The pieces fell.",
  swapped: "Swapped.",
  refused: "That swap makes no match.",
  shuffled: "No swap was left, so the gems were shuffled.",
  dead: "No legal swap is left.",
  beyondShuffling: "No legal swap is left, and no shuffle can make one.",
  runaway: (steps: number): string => `The refill kept matching, so it was stopped after ${steps} steps.`,
  undone: "Undone.",
  redone: "Redone.",
  outOfRange: (field: string, min: string, max: string): string =>
    `${field} must be a whole number from ${min} to ${max}.`,
  notAChoice: (key: string, choices: readonly string[]): string => `${key} must be ${choices.join(" or ")}.`,
  tooLarge: (width: number, height: number, max: number): string =>
    `That board is ${width}×${height}, and this page shows up to ${max} cells a side.`,
  brokenLink: (cause: string): string => `This link could not be opened, so here is a new board. ${cause}`,
  error: (error: GemfallError): string => error.message,

  noWasm: "Gemfall cannot start: WebAssembly is turned off or missing in this browser.",
  noSimd:
    "Gemfall cannot start: this browser has no WebAssembly SIMD. It needs Chrome 91, Firefox 89, Safari 16.4 or newer.",
  fromDisk:
    "Gemfall cannot start: a page opened from disk may not load its WebAssembly file. Serve this folder, or open gemfall.html.",
  notLoaded: (cause: string): string => `Gemfall cannot start: its WebAssembly file did not load (${cause}).`,
};
