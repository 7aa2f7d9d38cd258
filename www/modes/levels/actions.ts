// What a player does to a level, and what a designer does.
import { type Cell, levelFacts, obstacleAt, playLevelSwap, type Swap } from "#full";
import type { Outcome } from "../../app/mode";
import { type Message, messageOf } from "../../i18n";
import type { Side } from "../../ui/course";
import { pickOrSwap, setTransient } from "../../ui/swapping";
import { keepWin, type LevelName } from "./course";
import { type Action, action, dealt, designed, ruleName, type Source, type State } from "./state";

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

/** Another game of the same level, or of the same text. */
const redealt = (state: State, side: Side, seed?: number): State => ({ ...state, ...dealt(state.source, side, seed) });

export const dealAgain: Action = (state) => ({ state: redealt(state, state.side), opens: "new" });

export const chooseSide = action((state, side: Side) => ({
  state: redealt(state, side, state.game.state.seed),
  opens: "last",
}));

export const openLevel = action((state, name: LevelName) => {
  return { state: { ...dealt({ name }, state.side), designer: state.designer }, opens: "waiting" };
});

/** The text is the designer's from its first letter. A game with moves, or of the course, is set aside for it. */
export const type = action((state, text: string) => {
  const isOwn = state.draft !== undefined && state.game.actions().length === 0;
  const next = isOwn ? state : redealt(state, state.side, state.game.state.seed);
  const draft = { text, isPending: true };
  return { state: { ...next, draft }, saves: true, isQuiet: isOwn, opens: isOwn ? undefined : "new" };
});

/** The board follows the text. Text that is refused stays, and so does the board. */
export const applyDraft: Action = (state) => {
  const { draft, designer, game } = state;
  const ruleOf = ({ design }: Source): unknown => design && JSON.parse(design).rule;
  const kept: Outcome<State> = { state: { ...state, draft: draft && { text: draft.text } }, isQuiet: true };
  if (!draft?.isPending) return kept;
  try {
    const [source, side] = designed(draft.text);
    // An edit that leaves the text's rule alone leaves the switch alone.
    const next = dealt(source, ruleOf(source) === ruleOf(state.source) ? state.side : side, game.state.seed);
    return { state: { ...next, draft: kept.state.draft, designer }, saves: true };
  } catch (error) {
    messageOf(error);
    return kept;
  }
};

export const DESIGNER = { wantedRate: 50 };

/** A pasted level is a design of its own, beside any that was being written. */
export const paste = action((state, text: string) => {
  const typed = type(text)({ ...state, draft: undefined, designer: state.designer ?? DESIGNER });
  return { ...typed, state: applyDraft(typed.state).state };
});
