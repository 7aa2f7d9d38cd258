// What stands beside the well: the previews, the counts and the best score.
import { Board, type FallingState } from "#core";
import { canvas, element } from "../dom";
import { store, stored } from "../storage";

const PREVIEW_CELL = 72;

const bestKey = ({ kind, rule, colors }: FallingState): string => `best.${kind}.${rule}.${colors}`;

function bestScore(state: FallingState): number {
  const best = Number(stored(bestKey(state)));
  return Number.isSafeInteger(best) && best > 0 ? best : 0;
}

export function keepBestScore(state: FallingState): void {
  if (state.score > bestScore(state)) store(bestKey(state), String(state.score));
}

export function showPanel(state: FallingState): void {
  for (const [place, colors] of state.next.entries()) {
    const preview = Object.assign(canvas(`next-${place}`), {
      width: PREVIEW_CELL,
      height: PREVIEW_CELL * colors.length,
    });
    using piece = Board.parse([...colors].reverse().join("/"));
    piece.draw(preview);
  }
  const counts = { points: state.score, best: bestScore(state), level: state.level, longest: state.bestChain };
  for (const [id, count] of Object.entries(counts)) element(id).textContent = count.toLocaleString("en");
}
