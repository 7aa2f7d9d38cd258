// The ways that a game comes onto the page: new, from the shelf, or from a link.
import { FallingGame, type FallingOptions, type GameKind, readLink } from "#full";
import { Address, writePairs } from "../address";
import type { Arrival } from "../navigation";
import type { Message } from "../words";
import { type Kept, keep, kept, resumed, setAside } from "./shelf";

const KINDS = ["columns", "puyo"] as const;
/** New games are of this edition. */
const EDITION = 2;
const MOST_TICKS = 2 ** 32 - 1;

export interface Opening {
  game: FallingGame;
  isOwn: boolean;
  isPaused: boolean;
  /** The record being watched, and how far it has run. */
  replay?: { record: string; ticks: number } | undefined;
}

const fromShelf = ({ record, isOwn }: Kept): Opening => ({ game: resumed(record), isOwn, isPaused: true });

function begun(game: FallingGame): Opening {
  setAside(game.state);
  return { game, isOwn: true, isPaused: false };
}

export const newGame = (kind: GameKind, options: FallingOptions = {}): Opening =>
  begun(new FallingGame(kind, { ...options, edition: EDITION }));

/** The game that waits where `fresh` would, if `isWanted`. Storage may hold anything. */
function waitingFor(fresh: FallingGame, isWanted: (waiting: FallingGame) => boolean): Opening | undefined {
  const waiting = kept("game", fresh.state);
  const opening = waiting && new Address([]).attempt(() => fromShelf(waiting));
  const isTaken = opening && isWanted(opening.game);
  (isTaken ? fresh : opening?.game)?.free();
  return isTaken ? opening : undefined;
}

export function waitingOrNew(kind: GameKind, options: FallingOptions = {}): Opening {
  const fresh = new FallingGame(kind, { ...options, edition: EDITION });
  return waitingFor(fresh, (waiting) => !waiting.state.isOver) ?? begun(fresh);
}

/** Changes places with the game before, so that nothing is lost either way. */
export function gameBefore(game: FallingGame): Opening | undefined {
  const [waiting, before] = [kept("game", game.state), kept("before", game.state)];
  const opening = before && fromShelf(before);
  if (opening && waiting) keep("before", game.state, waiting);
  return opening;
}

export function replayOf(record: string, ticks?: number): Opening {
  const game = FallingGame.replay(record);
  let run = 0;
  for (; run < (ticks ?? 0) && game.state.isReplaying; run += 1) game.tick();
  return { game, isOwn: false, isPaused: ticks !== undefined, replay: { record, ticks: run } };
}

/** A game in progress, from a link. It is the visitor's own only if this browser has it too. */
function linked(record: string, game: FallingGame): Opening {
  const [waiting, before] = [kept("game", game.state), kept("before", game.state)];
  const isOwn = [waiting, before].some((known) => known?.record === record && known.isOwn);
  if (waiting?.record !== record) setAside(game.state);
  return { game, isOwn, isPaused: true };
}

function settingsOf({ state: { kind, rule, colors, seed, edition } }: FallingGame): string {
  return String([kind, rule, colors, seed, edition]);
}

function openingIn(address: Address, isReturn: boolean): Opening {
  // Chat programs and form encoders turn "+" into a space.
  const mended = (key: string): string | undefined =>
    address
      .take(key)
      ?.trim()
      .replace(/ *[+ ] */, "+");
  const kind = address.oneOf("game", KINDS) ?? "columns";
  const [replay, played, rule] = [mended("replay"), mended("played"), mended("rule")];
  const options = { colors: address.wholeNumber("colors", 0, 255), seed: address.wholeNumber("seed", 0, 2 ** 32 - 1) };
  // A seed with no edition was stored before there was a second.
  const edition = address.wholeNumber("edition", 1, EDITION) ?? (options.seed === undefined ? EDITION : 1);
  const ticks = replay === undefined ? undefined : address.wholeNumber("tick", 0, MOST_TICKS);
  const watched = replay === undefined ? undefined : address.attempt(() => replayOf(replay, ticks));
  if (watched) return watched;

  const fresh = address.attempt(() => new FallingGame(kind, { ...options, rule, edition }));
  if (!fresh || address.faults.length > 0) {
    fresh?.free();
    return waitingOrNew(kind);
  }
  const wanted = settingsOf(fresh);
  // The shelf has the later state of a game that the visitor has come back to.
  const returned = isReturn ? waitingFor(fresh, (waiting) => settingsOf(waiting) === wanted) : undefined;
  if (returned) return returned;
  const game = played === undefined ? undefined : address.attempt(() => resumed(played));
  if (played === undefined || !game) return begun(fresh);
  const agrees = settingsOf(game) === wanted;
  (agrees ? fresh : game).free();
  if (!agrees) address.faults.push((words) => words.unusedKeys(["played"]));
  return agrees ? linked(played, game) : begun(fresh);
}

export function openLink({ pairs, isReturn }: Arrival): [Opening, complaint: Message | undefined] {
  const address = new Address(readLink(pairs));
  const opening = openingIn(address, isReturn);
  const complaint = address.complaint();
  // Time to read the notice, which pushes the game down the screen.
  return [{ ...opening, isPaused: opening.isPaused || complaint !== undefined }, complaint];
}

export function pairsOf({ game, replay, isPaused }: Opening): string {
  const { kind, rule, colors, seed, edition, pieces, isOver } = game.state;
  if (replay)
    return writePairs({ game: kind, replay: replay.record, tick: isPaused || isOver ? replay.ticks : undefined });
  return writePairs({
    game: kind,
    rule,
    colors,
    seed,
    edition: edition > 1 ? edition : undefined,
    played: isPaused || pieces > 0 ? game.record() : undefined,
  });
}
