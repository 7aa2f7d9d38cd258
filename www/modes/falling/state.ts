// A falling game on the page, to and from a link.
import { FallingGame, type FallingOptions, type FallingState, type GameKind, type Gem, type Input } from "#full";
import { type Link, MAX_SEED, writePairs } from "../../app/link";
import { borrow } from "../../app/memo";
import { type Action as AnyAction, actionOn, type OldSave, type Outcome } from "../../app/mode";
import { storage, tabStorage } from "../../app/storage";
import { InputBuffer } from "../../ui/input-buffer";
import type { Replay } from "../../ui/replay";

/** New games are of this edition. */
const EDITION = 2;
const OWN = "own";
/** Chat programs and form encoders turn a "+" into a space. */
const PLUS = / *[+ ] */;

/** `game` and `steering` change in place, sixty times a second. A new state marks a change that the page must show. */
export interface State {
  game: FallingGame;
  steering: {
    ticks: number;
    buffer: InputBuffer;
    /** What the computer has yet to press. */
    plan: Input[];
  };
  /** Only a game that the visitor played throughout, in this browser, can set the best score. */
  isOwn: boolean;
  isPaused: boolean;
  isWatched?: boolean;
  isNewBest?: boolean;
  /** Before the last piece landed. The engine's own runs ahead of a chain that is being shown. */
  bestChainBefore?: number;
  replay?: Replay | undefined;
  hint?: Gem[] | "wanted" | undefined;
  /** Whether the piece waits, for a hint to be read. */
  isHeld?: boolean;
  /** The record that the computer is thinking about. */
  question?: string | undefined;
}

export type Action = AnyAction<State>;
export const action = actionOn<State>();

export const stateOf = (game: FallingGame, isOwn: boolean, isPaused: boolean): State => ({
  game,
  steering: { ticks: 0, buffer: new InputBuffer(), plan: [] },
  isOwn,
  isPaused: isPaused && !game.state.isOver,
});

/** It waits to be started. */
export const fresh = (kind: GameKind, options: FallingOptions = {}): State =>
  stateOf(new FallingGame(kind, { ...options, edition: EDITION }), true, true);

export const isRunning = ({ isPaused, game }: State): boolean => !isPaused && !game.state.isOver;

export const variantOf = ({ kind, rule, colors }: FallingState): string => `${kind}.${rule}.${colors}`;

/** The game as it stood at the end of a record. */
export function resumed(record: string): FallingGame {
  const game = FallingGame.replay(record);
  game.finishReplay();
  return game;
}

/** From its start, or paused after so many ticks. */
export function replayOf(record: string, ticks?: number): State {
  const [game, state] = [FallingGame.replay(record), { ticks: 0 }];
  for (; state.ticks < (ticks ?? 0) && game.state.isReplaying; state.ticks++) game.tick();
  const opened = stateOf(game, false, ticks !== undefined);
  return { ...opened, steering: { ...opened.steering, ...state }, replay: { record, speed: 1 } };
}

const settingsOf = ({ state }: FallingGame): string => String([variantOf(state), state.seed, state.edition]);

export function fromLink(link: Link): Outcome<State> {
  const [replay, played, rule] = ["replay", "played", "rule"].map((key) => link.take(key)?.trim().replace(PLUS, "+"));
  const named = link.oneOf("game", ["columns", "puyo"]);
  const options = { rule, colors: link.wholeNumber("colors", 0, 255), seed: link.wholeNumber("seed", 0, MAX_SEED) };
  // A seed with no edition was stored before there was a second.
  const edition = link.wholeNumber("edition", 1, EDITION) ?? (options.seed === undefined ? EDITION : 1);
  if (replay !== undefined) return { state: replayOf(replay, link.wholeNumber("tick", 0, MAX_SEED)) };

  const kind = named ?? "columns";
  const game = link.attempt(() => new FallingGame(kind, { ...options, edition }));
  if (!game || !named) return { state: fresh(kind), opens: "waiting" };
  const later = played === undefined ? undefined : link.attempt(() => resumed(played));
  if (later && settingsOf(later) === settingsOf(game)) {
    return { state: stateOf(later, link.local === OWN || later.state.pieces === 0, true) };
  }
  if (later) link.faults.push((words) => words.unusedKeys(["played"]));
  // A complaint needs time to be read.
  return { state: stateOf(game, true, link.complaint() !== undefined) };
}

export function startLink({ state: { kind, rule, colors, seed, edition } }: FallingGame): string {
  return writePairs({ game: kind, rule, colors, seed, edition: edition > 1 ? edition : undefined });
}

export function toLink({ game, replay, isPaused, steering }: State): string {
  const { kind, pieces, isOver } = game.state;
  if (replay)
    return writePairs({ game: kind, replay: replay.record, tick: isPaused || isOver ? steering.ticks : undefined });
  return isPaused || pieces > 0 ? `${startLink(game)}&played=${game.record()}` : startLink(game);
}

export const toLocal = ({ isOwn }: State): string => (isOwn ? OWN : "");

export function oldSaves(): OldSave[] {
  const stored = [...storage.keys("before."), ...storage.keys("game.")].flatMap((key) => {
    const [version, local = "", record = ""] = storage.get(key)?.split(" ") ?? [];
    try {
      const link = `${borrow(FallingGame.replay(record), startLink)}&played=${record}`;
      return version === "1" ? { store: storage, key, link, local } : [];
    } catch {
      return [];
    }
  });
  // The game last shown goes last, and is the visitor's own if it is one of those.
  const link = tabStorage.get("play");
  const same = stored.filter((save) => save.link === link);
  const last = link ? [{ store: tabStorage, key: "play", link, local: same[0]?.local ?? "" }] : [];
  return [...stored.filter((save) => !same.includes(save)), ...same, ...last];
}

export function bestScore(now: FallingState): number {
  const best = Number(storage.get(`best.${variantOf(now)}`));
  return Number.isSafeInteger(best) && best > 0 ? best : 0;
}

/** Says whether it is a new best. */
export function keepBest(now: FallingState): boolean {
  const isBest = now.score > bestScore(now);
  if (isBest) storage.set(`best.${variantOf(now)}`, String(now.score));
  return isBest;
}
