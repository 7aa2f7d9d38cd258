// The Versus game of the Play view.
import { Renderer } from "#full";
import { clockOf } from "../../ui/clock";
import type { GameView, ViewedMode } from "../../ui/game-view";
import { steer } from "../../ui/steering";
import { another, computerJob, confirm, give, start, tick, togglePause } from "./actions";
import {
  fromLink,
  isMatchOver,
  isRunning,
  replayLink,
  SEATS,
  type State,
  seatsShown,
  startLink,
  toLink,
  winsOf,
} from "./state";
import { nameOf, ruleOf } from "./status";
import { frameOf, OTHER_BOARD, render } from "./view";

/** Between two computers, the next round begins by itself after so many milliseconds. */
const RESULT_TIME = 4000;
const READY_TIME = 1500;

/** Two people share a keyboard by its halves. */
const LEFT_KEYS = {
  KeyA: "left",
  KeyD: "right",
  KeyS: "down",
  KeyW: "turn",
  KeyX: "turn",
  KeyZ: "turnBack",
  Space: "drop",
} as const;
const RIGHT_KEYS = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowUp: "turn",
  Period: "turnBack",
  Slash: "drop",
} as const;

function attach(view: GameView<State>): () => void {
  const [pause, Enter] = [() => view.send(togglePause), () => view.send(confirm)];
  const keys = { ...LEFT_KEYS, ...RIGHT_KEYS, KeyP: pause, Escape: pause, Enter };
  const repeatHeld = steer(view, keys, (...given) => view.send(give(...given)), { secondKeys: RIGHT_KEYS });
  return clockOf(view, isRunning, () => {
    repeatHeld();
    for (let count = view.state.replay?.speed ?? 1; count > 0; count--) view.send(tick);
    view.boardNamed(OTHER_BOARD).redraw();
  });
}

export const versus: ViewedMode<State> = {
  name: "versus",
  Renderer,
  fromLink,
  toLink,
  attach,
  view: render,
  frame: (state) => frameOf(state, seatsShown(state)[0]),
  chooseRule: (rule) => another({ rules: [rule, rule] }),
  pause: (state) => (isRunning(state) || state.isAboutToStart ? togglePause : undefined),
  timer(state) {
    if (state.isAboutToStart) return [READY_TIME, start];
    const isWatched = !state.replay && !state.players.includes("person");
    return isWatched && state.round.state.winner !== null && !isMatchOver(state) && [RESULT_TIME, confirm];
  },
  jobs: (state) => [computerJob(state)],
  shareLinks: (state) => [startLink(state), replayLink(state)],
  summary: (state) => ({
    title: (words) => [
      ...SEATS.map((seat) => `${nameOf(state, seat)(words)} (${words[ruleOf(state, seat)]})`),
      words.versus.round(1 + state.wins[0] + state.wins[1]),
      winsOf(state).join("–"),
    ],
    pin: state.replay || isMatchOver(state) ? undefined : "match",
    isOver: state.round.state.winner !== null,
    isAside: state.replay !== undefined,
  }),
};
