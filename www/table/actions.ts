// What a visitor can do to the comparison. Each takes a state, and gives the next.
import type { Cell, Choice, Hint, Move, Note, Played } from "#core";
import { areNeighbours, sameCell } from "../board/hands";
import { lastStepOf } from "../explain/telling";
import { joined, type Message } from "../words";
import { ask, edited, factsOf, lessonsOf } from "./position";
import { type Action, amended, calmed, moved, retuned, type State } from "./state";

export const notesOn =
  (notes: Note[]): Message =>
  (words) =>
    notes.map(words.note).join(words.gap);

export const refillNote = (before: string, after: string): Message | undefined =>
  factsOf(before).refill && !factsOf(after).refill ? (words) => words.refillOff : undefined;

function newsOf(played: Played, [verb]: Move, refills: boolean): Message {
  if ("refusal" in played) return (words) => words.refusal(played.refusal);
  const { steps, ending } = played;
  const links = steps.filter((step) => step.chain > 0);
  const sum = (part: "gems" | "score"): number => links.reduce((total, link) => total + link[part], 0);
  const [first = 0, last = 0] = [links[0]?.chain, links.at(-1)?.chain];
  const isPartOfChain = first > 1 || (first === 1 && verb === "step" && ending === "unsettled");
  const what: Message = (words) => {
    if (isPartOfChain) return words.links(first, last, sum("gems"), sum("score"));
    if (links.length > 0) return words.cleared(sum("gems"), links.length, sum("score"));
    return steps.length > 0 ? words.fell : ending === "shuffled" ? "" : words.swapped;
  };
  const then: Message = (words) => {
    if (ending === "runaway") return words.runaway(steps.length);
    if (ending === "dead" && refills && steps.length > 0) return words.beyondShuffling;
    if (ending === "shuffled") return words.shuffled;
    return !refills && steps.at(-1)?.allClear ? words.allClear : "";
  };
  return joined(what, then);
}

export const play =
  (move: Move): Action =>
  (state) => {
    // A painted board is resolved as it was painted.
    const from =
      state.tool === "paint" ? edited(state.position, (position) => position.setRefill(false)) : state.position;
    const [played, position] = ask(from, (position) => [position.play(move), position.link()] as const);
    const news = joined(newsOf(played, move, factsOf(from).refill), refillNote(state.position, position));
    return moved(state, position, { news, replay: { from, move, steps: "steps" in played ? played.steps : [] } });
  };

export const swap =
  (a: Cell, b: Cell): Action =>
  (state) =>
    play([state.clears ? "swap" : "slide", a, b])(state);

/** The first gem of a swap, or the second. */
export const pick =
  (cell: Cell): Action =>
  (state) => {
    const { picked } = state;
    if (picked && areNeighbours(picked, cell)) return swap(picked, cell)(state);
    return calmed(state, { picked: sameCell(picked, cell) ? undefined : cell, hint: state.hint });
  };

export const choose =
  (choice: Choice): Action =>
  (state) =>
    retuned(state, (position) => position.choose(choice));

/** A board of this size and colours: under the Paint tool the present one resized, and otherwise a new one. */
export const reshape =
  (...shape: [width: number, height: number, colors: number]): Action =>
  (state) => {
    const position = edited(state.position, (now) =>
      state.tool === "paint" ? now.resize(...shape) : now.deal(...shape),
    );
    return moved(state, position, { cell: undefined, news: refillNote(state.position, position) });
  };

export const deal: Action = (state) => {
  const { width, height, colors } = factsOf(state.position);
  return moved(
    state,
    edited(state.position, (position) => position.deal(width, height, colors)),
    { cell: undefined },
  );
};

export const hinted =
  (best: Hint | undefined): Action =>
  (state) =>
    calmed(state, { hint: best, news: best && ((words) => words.bestSwap(...best.swap, best.gems, best.chains)) });

export const hint: Action = (state) => hinted(ask(state.position, (position) => position.hint()))(state);

export const dab =
  (cell: Cell): Action =>
  (state) => {
    const position = edited(state.position, (now) => now.paint(...cell, state.brush));
    if (position === state.position) return state;
    const what: Message = (words) => words.cell(...cell, words.pieces[state.brush], false, false, false);
    const changes = { isStroking: true, news: joined(what, refillNote(state.position, position)) };
    return (state.isStroking ? amended : moved)(state, position, changes);
  };

const stepsOf = ({ position, cell, forgets }: State): number => lastStepOf(lessonsOf(position, cell, forgets));

export const seek =
  (probe: number, isRunning = false): Action =>
  (state) => {
    const last = stepsOf(state);
    return calmed(state, { probe: Math.max(0, Math.min(probe, last)), isRunning: isRunning && probe < last });
  };

export const explain =
  (cell: Cell | undefined, isRunning: boolean): Action =>
  (state) =>
    seek(0, isRunning)({ ...state, cell });

export const toggleRun: Action = (state) =>
  seek(state.isRunning || state.probe < stepsOf(state) ? state.probe : 0, !state.isRunning)(state);
