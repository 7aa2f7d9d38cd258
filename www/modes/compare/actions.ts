// What a visitor can do to the comparison.
import type { Cell, Choice, Hint, Move, Played, Position } from "#core";
import type { Outcome } from "../../app/mode";
import { joined, type Message } from "../../i18n";
import { pickOrSwap } from "../../ui/swapping";
import { ask, type Compared, chainOf, edited, factsOf, lastStepOf, lessonsIn, totalOf, trialsOf } from "./position";
import { type Action, action, next, type State } from "./state";

export const set = action((state, changes: Partial<State>, news?: Message) => ({ state: next(state, changes), news }));

const refillNote = (before: string, after: string): Message | false =>
  factsOf(before).refill && !factsOf(after).refill && ((words) => words.compare.refillOff);

/** At another position, from which Undo comes back. */
function moved(state: State, position: string, news?: Message, changes: Partial<State> = {}): Outcome<State> {
  const note = refillNote(state.position, position);
  const undoable = position !== state.position;
  return { state: next(state, { position, probe: 0, ...changes }), news: note ? joined(news, note) : news, undoable };
}

/** On another board, as a new game. */
export const begun = (state: State, position: string, news?: Message, changes?: Partial<State>): Outcome<State> => ({
  ...moved(state, position, news, { start: position, cell: undefined, draft: undefined, ...changes }),
  opens: "new",
});

function newsOf(played: Played, [verb]: Move, refills: boolean): Message {
  if ("refusal" in played) return (words) => words.compare.refusal(played.refusal);
  const { steps, ending } = played;
  const { links, gems, score } = totalOf(steps);
  const [first = 0, last = 0] = [links[0]?.chain, links.at(-1)?.chain];
  const isPartOfChain = first > 1 || (first === 1 && verb === "step" && ending === "unsettled");
  const what: Message = (words) => {
    if (isPartOfChain) return words.compare.partOfChain(first, last, gems, score);
    if (links.length > 0) return words.cleared(gems, links.length, score);
    return steps.length > 0 ? words.compare.fell : ending === "shuffled" ? "" : words.compare.swapped;
  };
  return joined(what, (words) => {
    if (ending === "runaway") return words.runaway(steps.length);
    if (ending === "dead" && refills && steps.length > 0) return words.compare.beyondShuffling;
    if (ending === "shuffled") return words.shuffled;
    return !refills && steps.at(-1)?.allClear ? words.compare.allClear : "";
  });
}

export const play = action((state, move: Move) =>
  ask(state.position, (position) => {
    // A painted board is resolved as it was painted.
    if (state.tool === "paint") position.setRefill(false);
    const [played, link] = [position.play(move), position.link()];
    const transient = "steps" in played && move[0] !== "step" ? { steps: played.steps } : {};
    const news = newsOf(played, move, factsOf(link).refill);
    return { ...moved(state, link, news, { transient }), playback: { timeline: played.timeline } };
  }),
);

export const swap = action((state, a: Cell, b: Cell) => play([state.clears ? "swap" : "slide", a, b])(state));

export const pick = action((state, cell: Cell) => pickOrSwap(state, cell, swap));

export const chooseRule = action((state, choice: Choice) =>
  set({ position: edited(state.position, (now) => now.choose(choice)), probe: 0, hasChosenRule: true })(state),
);

const adjusted = (state: State, change: (position: Position) => void): State =>
  next(state, { position: edited(state.position, change), probe: 0 });

/** Undo leaves a rule's sizes alone, as it does the choice of rule. */
export const resizeRule = action((state, change: (now: Position) => void) => ({
  state: adjusted(state, change),
  saves: true,
}));

export const setRefill = action((state, isOn: boolean) => ({
  state: adjusted(state, (now) => now.setRefill(isOn)),
  undoable: true,
}));

/** A board of this size and colours: under the Paint tool the present one resized, and otherwise a new one. */
export const reshape = action((state, changes: { width?: number; height?: number; colors?: number }) => {
  if (state.tool !== "paint") return deal(state, changes);
  const { width, height, colors } = { ...factsOf(state.position), ...changes };
  const position = edited(state.position, (now) => now.resize(width, height, colors));
  return moved(state, position, (words) => words.tools.resized, { start: position, cell: undefined });
});

export function deal(state: State, changes = {}): Outcome<State> {
  const { width, height, colors } = { ...factsOf(state.position), ...changes };
  const position = edited(state.position, (now) => now.deal(width, height, colors));
  return begun(state, position);
}

export const hinted = (hint: Hint | undefined): Action =>
  set({ transient: { hint } }, hint && ((words) => words.compare.bestSwap(...hint.swap, hint.gems, hint.chains)));

export const hint: Action = (state) => hinted(ask(state.position, (position) => position.hint()))(state);

export const paint = action((state, cell: Cell, isInStroke: boolean) => {
  const position = edited(state.position, (now) => now.paint(...cell, state.brush));
  const isStroking = isInStroke && state.transient.isStroking === true;
  if (position === state.position) return { state: next(state, { transient: { isStroking } }), isQuiet: true };
  const news: Message = (words) => words.cell(...cell, [words.pieces[state.brush]]);
  const changes = { start: position, transient: { isStroking: true } };
  return { ...moved(state, position, news, changes), undoable: !isStroking };
});

const stepsOf = (state: State): number => lastStepOf(lessonsIn(state));

/** Goes to a step of the explained check. */
export const seek = action((state, probe: number, runs: boolean = false, changes: Partial<State> = {}) => {
  const last = stepsOf({ ...state, ...changes });
  return set({ ...changes, probe: Math.min(probe, last), transient: { isRunning: runs && probe < last } })(state);
});

export const toggleRun: Action = (state) => {
  const { isRunning } = state.transient;
  return seek(isRunning || state.probe < stepsOf(state) ? state.probe : 0, !isRunning)(state);
};

/** One step back in a Puyo chain. */
export const stepBack: Action = (state) => {
  const { stops, place = 0 } = chainOf(state.position);
  return moved(state, stops[place - 1] ?? state.position);
};

export const trialPlace = ({ trials, position }: State, rule: Compared): number =>
  trials?.position === position ? trials[rule] : 0;

type Watched = { from: string; move: Move; start: number };

/** Takes a small board to a step, perhaps by a move to watch, which began at the step `start`. */
export const seekTrial = action((state, rule: Compared, place: number, by?: Watched) => {
  const trials = { position: state.position, star: trialPlace(state, "star"), cross: trialPlace(state, "cross") };
  const playback = { timeline: by && ask(by.from, (position) => position.play(by.move).timeline), board: rule };
  const transient = { ...state.transient, trialStart: by?.start };
  return { state: { ...state, trials: { ...trials, [rule]: place }, transient }, playback, isQuiet: true };
});

export const watchTrial = action((state, rule: Compared) => {
  const trace = trialsOf(state.position)[rule];
  if (!trace) return { state };
  const { before, swap, isRefused, stops, steps } = trace;
  const isSwap = swap && !(isRefused && steps.length > 0);
  const move: Move = isSwap ? ["swap", ...swap] : ["resolve"];
  return seekTrial(rule, steps.length, { from: isSwap ? before : (stops[0] ?? before), move, start: 0 })(state);
});
