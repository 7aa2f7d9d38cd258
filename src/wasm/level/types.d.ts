/** A level's file. */
export interface LevelFile {
  $schema?: string;
  /** 1 or 2; the lowest that will do, if left out. */
  version?: number;
  name?: string;
  hint?: string;
  /** "line" if left out. */
  rule?: string;
  layout: readonly string[];
  /** Letters, or a weight for each; "RGBYP" if left out. */
  colors?: string | Readonly<Partial<Record<Color, number>>>;
  jelly?: readonly string[];
  ice?: readonly string[];
  crates?: readonly string[];
  specials?: readonly { cell: readonly number[]; kind: string }[];
  /** By their signs in the layout. */
  kinds?: Readonly<Record<string, BlockKind>>;
  entries?: readonly (readonly number[])[];
  exits?: readonly (readonly number[])[];
  portals?: readonly { from: readonly number[]; to: readonly number[] }[];
  belts?: readonly (readonly (readonly number[])[])[];
  fuses?: readonly { cell: readonly number[]; moves: number }[];
  sources?: readonly LevelSource[];
  moves?: number | null;
  goals?: readonly { kind: string; color?: string; name?: string; special?: string; count?: number }[];
  /** Three rising scores. */
  stars?: readonly number[];
  /** Points for each move that is left on winning. */
  bonus?: number;
  /** "slide", if left out, or "down". */
  gravity?: string;
  refill?: boolean;
}

/** A kind of block, by its traits. */
export interface BlockKind {
  name: string;
  falls?: boolean;
  swaps?: boolean;
  /** Of "match" and "blast"; both if left out. */
  hitBy?: readonly string[];
  layers?: number;
  stopsStripes?: boolean;
  spreads?: boolean;
  exits?: boolean;
  score?: number;
}

export interface LevelSource {
  /** A kind's sign, a special's kind, or "fuse". */
  gives: string;
  columns?: readonly number[];
  every?: number;
  most?: number;
  total?: number;
  /** For a fuse. */
  moves?: number;
}

export interface LevelOptions {
  /** Whether each fall and spawn has its `track`. */
  tracks?: boolean;
}

export interface LevelPiece {
  /** A block's. */
  name?: string;
}

export interface LevelSpawn {
  /** A block's. */
  name?: string;
}

export interface Goal {
  /** That of the blocks to remove. */
  name?: string;
}

export type LevelWarning = { message: string } & LevelWarningDetail;

export interface DifficultyOptions {
  /** 1 to 1,000,000; 200 if left out. */
  games?: number;
  /** 0 to 4294967295; a fresh one if left out. */
  seed?: number;
  /** A wanted win rate, from 0 to 1. */
  target?: number;
  /** "quick" if left out. */
  player?: Player;
}

export interface Difficulty extends LevelReport {
  /** If a `target` was given: the lowest limit on moves that reaches it, or `null` if none does. */
  movesForTarget?: number | null;
}
