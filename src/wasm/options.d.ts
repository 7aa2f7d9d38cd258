export interface RandomOptions {
  /** 1 to 1024; 8 if left out. */
  width?: number;
  /** 1 to 1024; 8 if left out. */
  height?: number;
  /** 1 to 8; 6 if left out. */
  colors?: number;
  /** A rule's name; "star" if left out. */
  rule?: string;
  /** 0 to 4294967295; a fresh one if left out. */
  seed?: number;
}

export interface LoadOptions {
  /** The refill draws from the first so many colours. If left out, enough for the board's, and at least 3. */
  colors?: number;
  /** The state of the generator. If left out, the present one. */
  seed?: number;
}

export interface GameOptions extends RandomOptions {
  /** The board to start on, in place of a random one. It is copied. A link also fills in the options left out. */
  board?: Board | string | readonly string[];
  /** Whether new gems fill the empty cells; true if left out. */
  refill?: boolean;
}

export interface FallingOptions {
  /** 6 in Columns; 4, if left out, or 5 in Puyo. */
  colors?: number;
  /** 2 is Puyo as it is played; 1, if left out, is as it was first released. Columns has only its first. */
  edition?: number;
  /** A rule's name; the game's own if left out. */
  rule?: string;
  /** 0 to 4294967295; a fresh one if left out. */
  seed?: number;
}

export type VersusPlayer = "easy" | "normal" | "strong";

export interface VersusOptions {
  /** 0 to 4294967295; a fresh one if left out. */
  seed?: number;
  /** A rule's name for each of the two sides; both "cross" if left out. */
  rules?: readonly string[];
  /** The points that one nuisance costs each side at the start, from 1 to 100000. If left out, fair ones for the rules. */
  rates?: readonly number[];
}

/** What one action of the player set off. */
export interface Turn extends Cascade {
  /** The cells swapped, if the action was a swap. */
  swap?: [Cell, Cell];
  /** Where each gem went, all at once, if the board was shuffled after the steps. */
  shuffle: Fall[];
  ending: Ending;
}
