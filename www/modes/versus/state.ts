// A match on the page, to and from a link.
import { Versus, type VersusOptions, type VersusPlayer } from "#full";
import { type Link, MAX_SEED, writePairs } from "../../app/link";
import { type Action as AnyAction, actionOn, type Outcome } from "../../app/mode";
import { Refusal } from "../../i18n";
import { InputBuffer } from "../../ui/input-buffer";
import type { Replay } from "../../ui/replay";

export const ROUNDS_TO_WIN = 2;
export const PLAYERS = ["person", "easy", "normal", "strong"] as const;
export const SEATS = [0, 1] as const;

export type Seat = 0 | 1;
export type Both<Value> = [Value, Value];

export interface Match {
  players: Both<VersusPlayer | "person">;
  /** The rounds won before this one. */
  wins: Both<number>;
}

/** What a side's last chain has come to so far. */
export interface Attack {
  links: number;
  sent: number;
  offset: number;
  /** That of its last link. */
  tick: number;
}

/** `round` and `buffers` change in place, sixty times a second. A new state marks a change that the page must show. */
export interface State extends Match {
  round: Versus;
  buffers: Both<InputBuffer>;
  isPaused: boolean;
  /** It is paused only for a moment, so that the players can get ready. */
  isAboutToStart?: boolean;
  replay?: Replay | undefined;
  /** What the computer has yet to think about, oldest first. */
  questions: [Seat, record: string][];
  attacks: Both<Attack | undefined>;
}

export type Action = AnyAction<State>;
export const action = actionOn<State>();

export const both = <Value>(of: (seat: Seat) => Value): Both<Value> => [of(0), of(1)];

export function stateOf(round: Versus, { players, wins }: Match, isPaused: boolean): State {
  for (const seat of SEATS) round.setPlayer(seat, players[seat] === "person" ? null : players[seat]);
  const [waits, buffers] = [isPaused && round.state.winner === null, both(() => new InputBuffer())];
  return { round, players, wins, buffers, isPaused: waits, questions: [], attacks: [undefined, undefined] };
}

/** The round as it stood at the end of a record. */
export function resumed(record: string): Versus {
  const round = Versus.replay(record);
  round.finishReplay();
  return round;
}

/** From its start, or paused after so many ticks. */
export function replayOf(record: string, match: Match, ticks?: number): State {
  const round = ticks === Infinity ? resumed(record) : Versus.replay(record);
  for (let left = ticks ?? 0; left > 0 && round.state.isReplaying; left--) round.tick();
  return { ...stateOf(round, match, ticks !== undefined), replay: { record, speed: 1 } };
}

export const isRunning = ({ isPaused, round }: State): boolean => !isPaused && round.state.winner === null;

export const awaitsStart = ({ isPaused, isAboutToStart, replay, round }: State): boolean =>
  isPaused && !isAboutToStart && !replay && round.state.tick === 0;

export const isForTwo = ({ players }: Match): boolean => players.every((player) => player === "person");

export const rulesOf = ({ round }: State): Both<string> => both((seat) => round.state.sides[seat].rule);

/** With this round, if it has ended. */
export const winsOf = ({ round, wins }: State): Both<number> =>
  both((seat) => wins[seat] + Number(round.state.winner === seat));

export const isMatchOver = (state: State): boolean => winsOf(state).includes(ROUNDS_TO_WIN);

/** The seats as they are shown: a lone person's well comes first. */
export const seatsShown = ({ players }: State): Both<Seat> =>
  players[0] !== "person" && players[1] === "person" ? [1, 0] : [0, 1];

/** Reads a key that has a value for each side. */
function two<Value>(link: Link, key: string, choices: readonly Value[]): Both<Value> | undefined {
  return link.read(key, (text) => {
    const [first, second, ...more] = text
      .split(",")
      .map((part) => choices.find((one) => String(one) === part.trim().toLowerCase()));
    if (first !== undefined && second !== undefined && more.length === 0) return [first, second];
    throw new Refusal((words) => words.versus.notTwoOf(key, choices.map(String)));
  });
}

export function fromLink(link: Link): Outcome<State> {
  const isNamed = link.take("game") !== undefined;
  // Chat programs and form encoders turn a "+" into a space.
  const [replay, played, rules, rule] = ["replay", "played", "rules", "rule"].map((key) =>
    link
      .take(key)
      ?.trim()
      .replace(/ *, */, ",")
      .replace(/ *[+ ] */g, "+"),
  );
  const match: Match = {
    players: two(link, "players", PLAYERS) ?? ["person", "easy"],
    wins: two(link, "wins", [0, 1]) ?? [0, 0],
  };
  if (replay !== undefined) return { state: replayOf(replay, match, link.wholeNumber("tick", 0, MAX_SEED)) };

  const options = {
    seed: link.wholeNumber("seed", 0, MAX_SEED),
    rules: rules?.split(",") ?? (rule === undefined ? undefined : [rule, rule]),
    rates: link.take("rates")?.split(",").map(Number),
  };
  const later = played === undefined ? undefined : link.attempt(() => resumed(played));
  const round = later ?? link.attempt(() => new Versus(options as VersusOptions)) ?? new Versus();
  // A complaint needs time to be read.
  return { state: stateOf(round, match, !isNamed || later !== undefined || link.complaint() !== undefined) };
}

const matchPairs = ({ players, wins }: Match): string =>
  writePairs({ game: "versus", players: players.join(), wins: wins.includes(1) ? wins.join() : undefined });

/** It names the rates, since a later release may measure other defaults. */
export function startLink(state: State): string {
  const { seed, rates } = state.round.state;
  return `${matchPairs({ ...state, wins: [0, 0] })}&${writePairs({ rules: rulesOf(state).join(), rates: rates.join(), seed })}`;
}

export const replayLink = (state: State): string =>
  `${matchPairs(state)}&replay=${state.replay?.record ?? state.round.record()}`;

export function toLink(state: State): string {
  if (!state.replay) return `${matchPairs(state)}&played=${state.round.record()}`;
  return replayLink(state) + (isRunning(state) ? "" : `&tick=${state.round.state.tick}`);
}
