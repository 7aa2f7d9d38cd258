// A puzzle's hints and the generator, which work off the main thread.
import { freshSeed, type GemfallError, type Solutions } from "#full";
import { type Job, job } from "../../app/mode";
import type { Message } from "../../i18n";
import { set } from "./actions";
import {
  type Action,
  action,
  isAim,
  playedOf,
  read,
  type State,
  sideOf,
  stateOf,
  wantedPuzzle,
  written,
} from "./state";
import { impossibility } from "./status";

/** The generator takes long over more. */
const MAX_GENERATED_MOVES = 4;

export const askAnother: Action = (state) => {
  const { goal, rule, swaps, pairs = [] } = state.file;
  const own = swaps ?? pairs.filter((entry) => typeof entry === "string").length;
  const [moves, contrast] = [Math.max(1, Math.min(own, MAX_GENERATED_MOVES)), rule === "star" || rule === "cross"];
  const generating = goal && { goal, rule, moves, contrast, swaps: swaps !== undefined, seed: freshSeed() };
  return generating ? set({ generating })(state) : { state };
};

export const askHint: Action = set({ hint: "wanted" }, (words) => words.puzzles.searching(0));

const generated = action(({ isAwaited, day, transient }, link: string) => {
  if (isAwaited) return { state: stateOf({ ...read(link), day }) };
  const state = stateOf(read(link));
  const news: Message = (words) => words.puzzles.madeForOneRule(words[sideOf(state)]);
  return { state, opens: "new", news: transient.generating?.contrast ? undefined : news };
});

const hinted = action((state, found: number | Solutions) => {
  if (typeof found === "number")
    return { state: { ...state }, news: (words) => words.puzzles.searching(found), isQuiet: true };
  const hint = found.solutions[0]?.[0];
  if (hint) return set({ hint })({ ...state, aim: isAim(hint) ? hint : state.aim });
  const why = impossibility(state);
  if (why) return set({}, why)(state);
  const lack = !found.complete ? "gaveUp" : playedOf(state).length > 0 ? "deadEnd" : "noSolution";
  return set({}, (words) => words.puzzles[lack])(state);
});

export function generatorJob(state: State): Job<State> | undefined {
  const options = wantedPuzzle(state);
  const failed = (cause: Message, error?: GemfallError): Action => {
    if (error?.code !== "noPuzzle") return set({}, cause);
    const settles = options?.contrast && !state.isAwaited;
    return settles
      ? set({ generating: { ...options, contrast: false } })
      : set({}, (words) => words.puzzles.noneLikeIt);
  };
  return options && job(["generate", options], generated, failed);
}

export function hintJob(state: State): Job<State> | false {
  const played = playedOf(state);
  return (
    state.transient.hint === "wanted" &&
    job(["solve", written({ ...state.file, played }), 1], hinted, (cause) => set({}, cause))
  );
}
