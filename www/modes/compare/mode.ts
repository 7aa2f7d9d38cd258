// As much of the comparison as the page and the element share.
import { Renderer } from "#core";
import type { Summary } from "../../app/mode";
import type { ViewedMode } from "../../ui/game-view";
import { chooseRule, seek } from "./actions";
import { ask, factsOf } from "./position";
import { fromLink, next, type State, toLink, toLocal, underRulesOf } from "./state";

const PROBE_TIME = 1300;

export const comparison: Omit<ViewedMode<State>, "view"> = {
  name: "compare",
  Renderer,
  fromLink,
  toLink,
  toLocal,
  chooseRule,
  timer: ({ transient, probe }, speed) => transient.isRunning && [PROBE_TIME / speed, seek(probe + 1, true)],
  opensPastLinks: true,
  shareLinks: (state) => [toLink({ ...state, position: underRulesOf(state.start, state.position) }), toLink(state)],
  restore: ({ position, start }, now) => next(now, { position: underRulesOf(position, now.position), start, probe: 0 }),
  pause: ({ transient, probe }) => (transient.isRunning ? seek(probe) : undefined),
  summary({ position }) {
    const { width, height, score, well, switch: rules } = factsOf(position);
    const title: Summary["title"] = (words) => [`${width}×${height}`, words[rules.choice], words.points(score)];
    return { title, isAside: well !== undefined };
  },
  frame({ position, marksSwaps, tool, transient: { picked, pointed } }) {
    return ask(position, (now) => now.frame(marksSwaps && tool !== "explain" ? "swaps" : "matches", picked, pointed));
  },
};
