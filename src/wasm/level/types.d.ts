/** A level's file. */
export interface LevelFile {
  version?: number;
  /** "line" if left out. */
  rule?: string;
  layout: readonly string[];
  /** Letters, or a weight for each; "RGBYP" if left out. */
  colors?: string | Readonly<Partial<Record<Color, number>>>;
  jelly?: readonly string[];
  ice?: readonly string[];
  crates?: readonly string[];
  specials?: readonly { cell: readonly number[]; kind: string }[];
  moves?: number | null;
  goals?: readonly { kind: string; color?: string; count?: number }[];
  /** "slide", if left out, or "down". */
  gravity?: string;
  refill?: boolean;
}

export type LevelWarning = { message: string } & LevelWarningDetail;

export interface DifficultyOptions {
  /** 1 to 1,000,000; 200 if left out. */
  games?: number;
  /** 0 to 4294967295; a fresh one if left out. */
  seed?: number;
  /** A wanted win rate, from 0 to 1. */
  target?: number;
}

export interface Difficulty extends LevelReport {
  /** If a `target` was given: the lowest limit on moves that reaches it, or `null` if none does. */
  movesForTarget?: number | null;
}
