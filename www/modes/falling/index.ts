// The Play view: Columns and Puyo.
import { Renderer, rulesOf, wellFrame } from "#full";
import { writePairs } from "../../app/link";
import type { Summary } from "../../app/mode";
import { storage } from "../../app/storage";
import { wantsStillness } from "../../ui/board";
import { clockOf } from "../../ui/clock";
import type { GameView, ViewedMode } from "../../ui/game-view";
import { STEERING_KEYS, steer } from "../../ui/steering";
import { another, askHint, computerJob, confirm, give, tick, togglePause } from "./actions";
import { fromLink, isRunning, oldSaves, type State, startLink, toLink, toLocal, variantOf } from "./state";
import { render } from "./view";

/** The gestures are explained over a browser's first game, for so many pieces. */
const TAUGHT_PIECES = 3;

/** Turns keys into inputs, and runs the clock. */
function attach(view: GameView<State>): () => void {
  const [pause, Enter, KeyH] = [() => view.send(togglePause), () => view.send(confirm), () => view.send(askHint)];
  const keys = { ...STEERING_KEYS, ArrowDown: "down", Space: "drop", KeyP: pause, Escape: pause, Enter, KeyH } as const;
  const repeatHeld = steer(view, keys, (input, repeats) => view.send(give(input, repeats)));
  const startClock = clockOf(view, isRunning, () => {
    repeatHeld();
    for (let count = view.state.replay?.speed ?? 1; count > 0; count--) view.send(tick);
  });

  return () => {
    const { isOwn, game } = view.state;
    const isTaught = isOwn && game.state.pieces >= TAUGHT_PIECES;
    if (isTaught && matchMedia("(any-pointer: coarse)").matches) storage.set("gestures", "explained");
    startClock();
  };
}

export const falling: ViewedMode<State> = {
  name: "falling",
  Renderer,
  fromLink,
  toLink,
  toLocal,
  oldSaves,
  attach,
  view: render,
  frame: ({ game }) => wellFrame(game, !wantsStillness()),
  chooseRule: (rule) => another("last", { rule }),
  pause: (state) => (isRunning(state) ? togglePause : undefined),
  jobs: (state) => [computerJob(state)],
  shareLinks: ({ game, replay }) => [
    startLink(game),
    writePairs({ game: game.state.kind, replay: replay?.record ?? game.record() }),
  ],
  summary({ game, replay, isWatched }) {
    const now = game.state;
    const isAside = replay !== undefined || isWatched === true;
    const [variant, name] = [isAside ? undefined : variantOf(now), `${now.kind} ${now.colors}` as "puyo 4"];
    const { choice } = rulesOf(now.rule)[0];
    const title: Summary["title"] = (words) => [words.falling.games[name], words[choice], words.points(now.score)];
    return { title, variant, pin: variant, isOver: now.isOver, isAside };
  },
};
