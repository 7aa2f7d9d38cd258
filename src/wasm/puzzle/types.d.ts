/** `[column, side]` for a pair, or two cells to swap. */
export type PuzzleMove = [column: number, side: Side] | [Cell, Cell];

export interface PuzzleGoal {
  /** "clear", or one of "chain", "clearAndChain", "colorsAtOnce", "gemsAtOnce", "placesAtOnce", "groupSize", "colorsInTotal" and "gemsInTotal", perhaps with "AtLeast" added. */
  kind: string;
  /** "all", if left out, "colored", "nuisance" or a letter. */
  color?: string | null;
  count?: number | null;
  /** What must be cleared as well. */
  clear?: string | null;
}

/** A puzzle's file. It has one of `pairs`, `swaps` and `seed`. */
export interface PuzzleFile {
  version?: number;
  /** Each is one line of up to 80 characters. */
  title?: string;
  author?: string;
  /** `%` is hard nuisance. */
  board: string | readonly string[];
  /** "puyo" for pairs and "star" for swaps, if left out. */
  rule?: string;
  pairs?: readonly string[];
  swaps?: number;
  /** Deals pairs without end, in 4 or so many `colors`. */
  seed?: number;
  colors?: number;
  goal?: PuzzleGoal | string | null;
  played?: readonly PuzzleMove[];
}

/** A drop of nuisance: how much falls on each column, from the left. */
export type NuisanceCounts = readonly [number, number, number, number, number, number];

/** A puzzle's file that may have drops of nuisance. */
export interface PuzzleFileV2 extends Omit<PuzzleFile, "pairs" | "played"> {
  pairs?: readonly (string | NuisanceCounts)[];
  /** Only practice has drops here. */
  played?: readonly (PuzzleMove | NuisanceCounts)[];
}

export interface FindPairsOptions extends Omit<SolveOptions, "group"> {
  /** How many pairs, from 1 to 6. */
  moves: number;
}

export interface SolveOptions {
  /** The most solutions to list; 10,000 if left out. */
  limit?: number;
  /** The most work to do; 2,000,000,000 if left out. A unit takes some tens of nanoseconds. */
  work?: number;
  /** The most megabytes to use, up to 2,048; 256 if left out. */
  memory?: number;
  /** Whether to group the solutions by the stack that they end in. */
  group?: boolean;
}

export interface GenerateOptions {
  /** A goal, or its words, as in "chain,4". */
  goal: PuzzleGoal | string;
  /** The length of the solution, from 1 to 5. */
  moves: number;
  /** Swaps, in place of pairs. */
  swaps?: boolean;
  rule?: string;
  /** Whether star and cross must each solve it, in a different way. */
  contrast?: boolean;
  /** 0 to 4294967295; a fresh one if left out. */
  seed?: number;
  /** The version of the seeds; 1 if left out. */
  version?: number;
}

/** What one move set off. */
export interface PuzzleTurn extends Cascade {
  /** Where a pair's gems came to rest, pivot first. One that was lost above the field has a row of -1. */
  landed: Gem[];
  /** For each step, the hard nuisance that it made plain, where it lay before the fall. It is left out if none did. */
  cracked?: Cell[][];
  /** The cells that drops of nuisance then filled, if any. */
  dropped?: Cell[];
  status: PuzzleStatus;
}
