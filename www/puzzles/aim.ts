// Where the player is holding a pair, and the keys that move it. Whether it may drop there is the engine's to say.
import type { Input, PuzzleMove, Side } from "#full";

export type Aim = [column: number, side: Side];

export const FIRST_AIM: Aim = [2, "up"];
const CLOCKWISE: Side[] = ["up", "right", "down", "left"];
const LAST_COLUMN = 5;

export const isAim = (move: PuzzleMove): move is Aim => typeof move[0] === "number";

export function steered([column, side]: Aim, input: Input): Aim {
  const turns = { turn: 1, turnBack: 3 }[input as string] ?? 0;
  const turned = CLOCKWISE[(CLOCKWISE.indexOf(side) + turns) % 4] ?? side;
  const moved = column + ({ left: -1, right: 1 }[input as string] ?? 0);
  return [Math.max(Number(turned === "left"), Math.min(moved, LAST_COLUMN - Number(turned === "right"))), turned];
}

export const KEYS: Record<string, Input> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "turn",
  x: "turn",
  X: "turn",
  z: "turnBack",
  Z: "turnBack",
  ArrowDown: "drop",
  Enter: "drop",
  " ": "drop",
};
