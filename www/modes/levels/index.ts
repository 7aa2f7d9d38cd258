// The Levels view: the course, a level of someone's own, or the designer.
import { levelFrame, Renderer } from "#full";
import { checksum } from "../../app/link";
import { job, type Summary } from "../../app/mode";
import type { Message } from "../../i18n";
import type { Side } from "../../ui/course";
import type { ViewedMode } from "../../ui/game-view";
import { chooseSide, hinted, set, undo } from "./actions";
import { difficultyJob } from "./designer/difficulty";
import { applyDraft, chooseDesignRule, openDesigner, paste } from "./designer/draft";
import { designer, designFrame } from "./designer/view";
import { DESIGN_PIN, DESIGNER, fromLink, linkOf, oldSaves, ruleName, type State } from "./state";
import { titleOf } from "./status";
import { render } from "./view";

/** How long typing or painting must pause before the address and the bots follow it. */
const EDITING_PAUSE = 250;

const sizeOf = (file: string, { layout } = JSON.parse(file)): string => `${layout[0].length}×${layout.length}`;

export const levels: ViewedMode<State> = {
  name: "levels",
  Renderer,
  fromLink(link) {
    const [isDesign, outcome] = [link.oneOf("tool", ["paint"]), fromLink(link)];
    const { draft, game } = outcome.state;
    // A design that an earlier release saved has no `tool`, and may have moves, which then go on.
    if (draft && game.actions().length === 0)
      return { state: { ...outcome.state, draft: { ...draft, isPending: true }, designer: DESIGNER } };
    return isDesign ? { state: openDesigner(outcome.state).state } : outcome;
  },
  oldSaves,
  timer: ({ draft }) => draft?.isPending && [EDITING_PAUSE, applyDraft],
  view: (view) => (view.state.designer ? designer(view) : render(view)),
  frame: (state) => (state.designer ? designFrame(state) : levelFrame(state.game, state.transient.picked)),
  // The address has a design as it was written, since its rule decides what the switch stands for.
  toLink: (state) => linkOf(state, state.source.design, true) + (state.designer ? "&tool=paint" : ""),
  toLocal: ({ draft }) => draft?.text ?? "",
  shareLinks(given) {
    const { state } = applyDraft(given);
    return [false, true].map((withMoves) => linkOf(state, state.source.design && state.file, withMoves)) as [
      string,
      string,
    ];
  },
  chooseRule: (choice) => (state) => (state.designer ? chooseDesignRule : chooseSide)(choice as Side)(state),
  undo: ({ game }) => (game.actions().length > 0 ? undo : undefined),
  restore: (snapshot, now) => ({ ...snapshot, designer: now.designer && { ...now.designer, path: [] } }),
  paste: (text) => (/^\s*(```.*\s+)?\{/.test(text) ? paste(text) : undefined),
  jobs: (state) => [
    difficultyJob(state),
    state.transient.hint === "wanted" &&
      job(["levelHint", state.file, state.game.save()], hinted, (cause) => set({}, cause)),
  ],
  summary(state) {
    const { source, side, file, game, draft } = state;
    const moves = game.actions().length;
    const variant = draft ? undefined : source.name ? `${source.name}.${side}` : checksum(file);
    const name: Message = (words) =>
      draft ? `${words.yourDesign} ${JSON.parse(file).name ?? sizeOf(file)}` : titleOf(state, words);
    const title: Summary["title"] = (words) => [name(words), ruleName(state, words), moves > 0 && words.moves(moves)];
    return {
      title,
      variant,
      pin: draft ? DESIGN_PIN : source.name && variant,
      isOver: game.state.status !== "playing",
    };
  },
};
