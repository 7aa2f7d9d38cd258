// What moves a falling game on: the clock, the visitor and the computer.
import { type FallingState, type GameKind, type Input, type Suggestion, stepsShown } from "#full";
import type { Outcome } from "../../app/mode";
import { type Job, job } from "../../app/mode";
import type { Message } from "../../i18n";
import { InputBuffer, isSteering } from "../../ui/input-buffer";
import { sounds } from "../../ui/sounds";
import { type Action, action, fresh, isRunning, keepBest, replayOf, resumed, type State, stateOf } from "./state";

type Settings = { kind: GameKind; colors: number; rule: string | undefined };

const isPlayed = ({ replay, isWatched }: State): boolean => !replay && !isWatched;

/** Changes the game in place. The outcome has a new state only if there is more to show than the well. */
function advance(state: State, change: (before: FallingState) => Outcome<State>["sound"]): Outcome<State> {
  const { game, steering } = state;
  const [before, shownBefore] = [game.state, stepsShown(game)];
  const moveSound = change(before);
  const [now, shown] = [game.state, stepsShown(game)];
  const [hasLanded, hasEntered] = [now.pieces > before.pieces, before.pause > 0 && now.pause === 0];
  const link = shown > shownBefore ? game.landing()?.steps[shown - 1]?.chain : undefined;
  const [hasEnded, hasRunOut] = [now.isOver && !before.isOver, before.isReplaying && !now.isReplaying];
  const sound = hasEnded ? sounds.over : link ? sounds.link(link) : hasLanded ? sounds.lock : moveSound;
  if (!(hasLanded || hasEntered || link || hasRunOut || hasEnded)) return { state, sound, isQuiet: true };

  const next = { ...state, isPaused: hasRunOut && !now.isOver };
  if (hasLanded) [steering.plan, next.hint, next.question] = [[], undefined, undefined];
  if (hasLanded) next.bestChainBefore = before.bestChain;
  if (hasEntered && next.hint === "wanted") next.question = game.record();
  // Not in mid-chain, where it would run ahead of the score.
  if (state.isOwn && (now.pause === 0 || now.isOver) && keepBest(now)) next.isNewBest = true;
  return { state: next, sound, saves: isPlayed(state), isQuiet: !hasLanded };
}

export const tick: Action = (state) => {
  const { game, steering, isWatched } = state;
  const { piece, level } = game.state;
  if (!isRunning(state) || (state.isHeld && piece.length > 0)) return { state, isQuiet: true };
  // The game waits for the computer, so that a slow machine does not make it play worse.
  if (isWatched && piece.length > 0 && steering.plan.length === 0) {
    return { state: state.question ? state : { ...state, question: game.record() }, isQuiet: true };
  }
  return advance(state, ({ pieces }) => {
    steering.ticks++;
    if (isWatched && steering.ticks % (level < 5 ? 6 : 1) === 0) {
      for (const input of steering.plan.splice(0, level < 10 ? 1 : Infinity)) game.input(input);
    }
    game.tick();
    const now = game.state;
    for (const input of steering.buffer.due(steering.ticks, now.pieces > pieces, now.piece.length > 0))
      game.input(input);
    return undefined;
  });
};

/** An input from the visitor. One that `repeats` a held key is not kept for the next piece. */
export const give = action((state, input: Input, repeats: boolean = false) => {
  const { game, steering } = state;
  if (!isRunning(state) || !isPlayed(state)) return { state, isQuiet: true };
  return advance(state.isHeld && !repeats ? { ...state, isHeld: false } : state, ({ piece }) => {
    const hasActed = steering.buffer.admits(input, repeats, steering.ticks, piece.length > 0) && game.input(input);
    return hasActed && isSteering(input) ? sounds.move : undefined;
  });
});

export const togglePause: Action = (state) => {
  const { isOver, isReplaying } = state.game.state;
  // A record that stops short of game over hands the game to its viewer.
  const replay = state.isPaused && !isReplaying && !isOver ? undefined : state.replay;
  state.steering.buffer = new InputBuffer();
  return { state: { ...state, isPaused: !state.isPaused && !isOver, replay } };
};

export const askHint: Action = (state) => {
  if (!isRunning(state) || !isPlayed(state)) return { state, isQuiet: true };
  const question = state.game.state.piece.length > 0 ? state.game.record() : undefined;
  return { state: { ...state, hint: "wanted", isHeld: true, question } };
};

const suggested = action((state, found: Suggestion | undefined) => {
  if (state.isWatched) state.steering.plan = found?.inputs ?? ["drop"];
  return { state: { ...state, question: undefined, hint: state.hint && found?.gems }, isQuiet: true };
});

const unanswered = action(({ game, isOwn }, news: Message) => ({ state: stateOf(game, isOwn, true), news }));

export const computerJob = ({ question }: State): Job<State> | false =>
  question !== undefined && job(["suggest", question], suggested, unanswered);

function watched({ game }: Pick<State, "game">): Outcome<State> {
  const state = { ...stateOf(game, false, false), isWatched: true };
  return { state, opens: "new", news: (words) => words.falling.watching };
}

/** The computer plays a copy, so the visitor's own game still counts for Best. */
export const watch: Action = (state) => watched({ game: resumed(state.game.record()) });

export const takeOver: Action = (state) => ({ state: stateOf(state.game, false, state.isPaused) });

/** Another game, with these settings changed. The computer goes on playing, if it was. */
export const another = action((state, opens: Outcome<State>["opens"], changes: Partial<Settings> = {}) => {
  const { kind, colors, rule } = { ...state.game.state, ...changes };
  const next = fresh(kind, { colors, rule });
  return state.isWatched ? watched(next) : { state: next, opens };
});

/** After someone else's game, the visitor's own is the one to come back to. */
export const playAgain: Action = (state) => {
  const outcome = another(state.isOwn ? "new" : "waiting")(state);
  return { ...outcome, state: { ...outcome.state, isPaused: false } };
};

/** Starts, resumes or plays again. */
export const confirm: Action = (state) =>
  state.game.state.isOver ? playAgain(state) : state.isPaused ? togglePause(state) : { state, isQuiet: true };

/** To the replay's start, or with `Infinity` its end. */
export const seekReplay = action((state, ticks?: number) => ({
  state: state.replay ? { ...replayOf(state.replay.record, ticks), replay: state.replay } : state,
}));
