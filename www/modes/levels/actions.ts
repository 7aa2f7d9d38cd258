// What a player does to a level.
import { type Cell, levelFacts, obstacleAt, playLevelSwap, type Swap } from "#full";
import type { Message } from "../../i18n";
import type { Side } from "../../ui/course";
import { pickOrSwap, setTransient } from "../../ui/swapping";
import { keepWin, type LevelName } from "./course";
import { type Action, action, dealt, ruleName, type State } from "./state";

export const set = action(setTransient<State>);

function obstacle({ game }: State, cell: Cell): Message | undefined {
  const kind = obstacleAt(game, cell);
  return kind && ((words) => words.levels.obstacles[kind]);
}

export const swap = action((state, a: Cell, b: Cell) => {
  if (state.game.state.status !== "playing") return { state };
  const game = state.game.clone();
  const { turn, timeline } = playLevelSwap(game, a, b);
  const noMatch: Message = (words) => words.levels.noMatch(ruleName(state, words));
  if (!turn) return { ...set({}, obstacle(state, a) ?? obstacle(state, b) ?? noMatch)(state), playback: { timeline } };
  if (turn.status === "won" && state.source.name) keepWin(state.source.name, state.side, game.state.score);
  const doneBefore = state.game.state.goals.map(({ done }) => done);
  return { state: { ...state, game, transient: { turn, doneBefore } }, playback: { timeline }, saves: true };
});

export const pick = action((state, cell: Cell) => {
  const news = obstacle(state, cell);
  return { ...pickOrSwap(state, cell, swap, !news && state.game.state.status === "playing"), ...(news && { news }) };
});

export const undo: Action = (state) => {
  const game = state.game.clone();
  game.undo();
  return { state: { ...state, game, transient: {} }, news: (words) => words.undone, saves: true };
};

export const hinted = (hint: Swap | undefined): Action => set({ hint });

export const askHint: Action = (state) =>
  levelFacts(state.game).isHintSlow
    ? setTransient(state, { hint: "wanted" }, (words) => words.ranking)
    : setTransient(state, { hint: state.game.hint() });

/** Another game of the same level. */
const redealt = (state: State, side: Side, seed?: number): State => dealt(state.source, side, seed);

export const dealAgain: Action = (state) => ({ state: redealt(state, state.side), opens: "new" });

/** A fresh board with all its moves could be taken for a loss, so it says where the other game is. */
export const chooseSide = action((state, side: Side) => {
  const [next, moves] = [redealt(state, side, state.game.state.seed), state.game.actions().length];
  const news: Message = (words) => words.levels.switched(ruleName(next, words), ruleName(state, words), moves);
  return { state: next, opens: "last", news: moves > 0 ? news : undefined };
});

export const openLevel = action((state, name: LevelName) => ({ state: dealt({ name }, state.side), opens: "waiting" }));
