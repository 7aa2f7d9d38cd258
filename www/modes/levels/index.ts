// The Levels view: the course, or a designer's own level.
import { levelFacts, levelFrame, Renderer } from "#full";
import { checksum } from "../../app/link";
import { job, type Summary } from "../../app/mode";
import type { Message } from "../../i18n";
import type { Side } from "../../ui/course";
import type { ViewedMode } from "../../ui/game-view";
import { applyDraft, chooseSide, hinted, paste, set, undo } from "./actions";
import { DESIGN_PIN, difficultyJob } from "./designer";
import { fromLink, linkOf, oldSaves, ruleName, type State } from "./state";
import { titleOf } from "./status";
import { render } from "./view";

/** How long typing must pause before the board follows it. */
const TYPING_PAUSE = 250;

const sizeOf = (file: string, { layout } = JSON.parse(file)): string => `${layout[0].length}×${layout.length}`;

export const levels: ViewedMode<State> = {
  name: "levels",
  Renderer,
  fromLink,
  oldSaves,
  timer: ({ draft }) => draft?.isPending && [TYPING_PAUSE, applyDraft],
  view: render,
  frame: ({ game, transient }) => levelFrame(game, transient.picked),
  // The address has a design as it was written, since its rule decides what the switch stands for.
  toLink: (state) => linkOf(state, state.source.design, true),
  toLocal: ({ draft }) => draft?.text ?? "",
  shareLinks: (state) =>
    [false, true].map((withMoves) => linkOf(state, state.source.design && state.file, withMoves)) as [string, string],
  chooseRule: (choice) => chooseSide(choice as Side),
  undo: ({ game }) => (game.actions().length > 0 ? undo : undefined),
  paste: (text) => (/^\s*(```.*\s+)?\{/.test(text) ? paste(text) : undefined),
  jobs: (state) => [
    difficultyJob(state),
    state.transient.hint === "wanted" &&
      job(["levelHint", state.file, state.game.save()], hinted, (cause) => set({}, cause)),
  ],
  summary(state) {
    const { source, side, file, game, draft } = state;
    const [{ ending }, moves] = [levelFacts(game), game.actions().length];
    const variant = source.name && !draft ? `${source.name}.${side}` : checksum(file + (source.name ?? ""));
    const name: Message = (words) => (draft ? `${words.yourDesign} ${sizeOf(file)}` : titleOf(source.name, words));
    const title: Summary["title"] = (words) => [name(words), ruleName(state, words), moves > 0 && words.moves(moves)];
    return { title, variant, pin: draft ? DESIGN_PIN : source.name && variant, isOver: ending !== null };
  },
};
