// The list of modes.
import "./package/dispose";
import { Position } from "#core";
import { type Delivery, loadFull, useDelivery } from "./app/engine";
import type { Mode, ViewName } from "./app/mode";
import type { Route } from "./app/shell";
import { compare } from "./modes/compare";
import { startPage } from "./ui/page";

const inFullEngine = (name: ViewName, keys: string[]): Route => ({
  name,
  keys,
  load: async () => (await loadFull()).modes[name],
});

export const ROUTES: [Route, ...Route[]] = [
  {
    name: "compare",
    keys: [],
    async load(pairs) {
      // Only the full engine has the forgiving reader.
      if (!Position.isExact(pairs)) await loadFull();
      return compare as Mode<unknown>;
    },
  },
  inFullEngine("levels", ["level"]),
  { ...inFullEngine("versus", ["game=versus"]), under: "falling" },
  inFullEngine("falling", ["game", "replay"]),
  inFullEngine("puzzles", ["puzzle", "pairs", "swaps", "deal"]),
];

export function start(delivery: Delivery): Promise<void> {
  useDelivery(delivery);
  return startPage(document.body, ROUTES);
}
