import type { Cell } from "#core";

export type Way = `${"up" | "down"}${"" | "left" | "right"}` | "left" | "right";

export function wayOf(from: Cell, to: Cell): Way {
  const part = (delta: number, names: string[]): string => names[Math.sign(delta) + 1] ?? "";
  return (part(to[0] - from[0], ["up", "", "down"]) + part(to[1] - from[1], ["left", "", "right"])) as Way;
}
