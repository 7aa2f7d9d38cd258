// What the games with a clock share for watching a record.
import type { Action, Outcome } from "../app/mode";
import type { Words } from "../i18n";
import { button, type Markup } from "./controls";
import type { GameView } from "./game-view";

const SPEEDS = [1, 2, 4, 8];

export interface Replay {
  record: string;
  speed: number;
}

type Watched = { replay?: Replay | undefined };

export function nextSpeed<State extends Watched>(state: State): Outcome<State> {
  const { replay } = state;
  return { state: { ...state, replay: replay && { ...replay, speed: SPEEDS[SPEEDS.indexOf(replay.speed) + 1] ?? 1 } } };
}

/** `seek` goes to the start, or with `Infinity` to the end. */
export const replayButtons = <State extends Watched>(
  { state: { replay }, sending }: GameView<State>,
  words: Words["falling"],
  seek: (ticks?: number) => Action<State>,
  isReplaying: boolean,
): Markup[] | undefined =>
  replay && [
    button(words.speed(replay.speed), sending(nextSpeed)),
    button(words.skip, sending(isReplaying && seek(Infinity))),
    button(words.watchAgain, sending(seek())),
  ];
