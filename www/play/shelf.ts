// What this browser keeps for each game, rule and number of colours: a waiting game, the one before it, and the best score.
import { FallingGame, type FallingState } from "#full";
import { browser } from "../storage";

const VERSION = "1";

export interface Kept {
  record: string;
  /** Only a game that the visitor played throughout, in this browser, can set the best score. */
  isOwn: boolean;
}

type Place = "game" | "before";

const keyOf = (place: Place | "best", { kind, rule, colors }: FallingState): string =>
  `${place}.${kind}.${rule}.${colors}`;

export function kept(place: Place, slot: FallingState): Kept | undefined {
  const [version, claim, record] = browser.get(keyOf(place, slot))?.split(" ") ?? [];
  return version === VERSION && record ? { record, isOwn: claim === "own" } : undefined;
}

export function keep(place: Place, slot: FallingState, { record, isOwn }: Kept): void {
  browser.set(keyOf(place, slot), `${VERSION} ${isOwn ? "own" : "other"} ${record}`);
}

/** The game as it stood at the end of a record. */
export function resumed(record: string): FallingGame {
  const game = FallingGame.replay(record);
  game.finishReplay();
  return game;
}

function isBegun(record: string): boolean {
  try {
    using game = resumed(record);
    return game.state.pieces > 0;
  } catch {
    return false;
  }
}

/** Makes room for another game. One that was hardly begun does not push out the one before it. */
export function setAside(slot: FallingState): void {
  const waiting = kept("game", slot);
  if (waiting && (!kept("before", slot) || isBegun(waiting.record))) keep("before", slot, waiting);
}

export function bestScore(slot: FallingState): number {
  const best = Number(browser.get(keyOf("best", slot)));
  return Number.isSafeInteger(best) && best > 0 ? best : 0;
}

export function keepBestScore(state: FallingState): void {
  if (state.score > bestScore(state)) browser.set(keyOf("best", state), String(state.score));
}
