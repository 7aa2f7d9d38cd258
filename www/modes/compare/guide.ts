// The first minute: what each rule would clear here, then the switch, then a swap.
import type { Message } from "../../i18n";
import { button, cached, html, type Markup, PRIMARY } from "../../ui/controls";
import { drawnPosition } from "../../ui/picture";
import { chooseRule, play } from "./actions";
import type { View } from "./parts";
import { COMPARED, factsOf, trialsOf } from "./position";
import type { Action, State } from "./state";

export interface Advice {
  says: Message;
  label: Message;
  /** With none, the next thing is a swap, and the button gives a hint. */
  action?: Action;
}

const clearBoth: Action = (state) => play(["resolve"])(chooseRule("both")(state).state);

/** The one thing to do next, until the visitor has made a swap. */
export function adviceFor({ position, tool, clears, marksSwaps, hasChosenRule }: State): Advice | undefined {
  const { phase, hasOrigin, cells, legal, switch: rules } = factsOf(position);
  if (tool !== "swap" || !clears || rules.choice === "puyo" || trialsOf(position).star?.swap) return undefined;
  if (phase === "still" && (hasOrigin || cells.star + cells.cross === 0)) {
    const says: Message = ({ compare }) => (marksSwaps ? compare.guide.swap : compare.guide.swapUnmarked);
    return legal > 0 ? { says, label: ({ compare }) => compare.guide.showSwap } : undefined;
  }
  if (hasOrigin || cells.star + cells.cross + cells.both === 0) return undefined;
  const [star, cross] = [cells.star + cells.both, cells.cross + cells.both];
  const says: Message = ({ compare }) => compare.guide[rules.choice as "both"](star, cross, rules);
  const unseen = rules.choice === "star" ? "cross" : rules.choice === "both" && !hasChosenRule ? "star" : undefined;
  return unseen
    ? { says, label: (words) => words.compare.guide.see(words[unseen]), action: chooseRule(unseen) }
    : { says, label: ({ compare }) => compare.guide.clear, action: clearBoth };
}

export const guide = ({ words, sending }: View, { says, label, action }: Advice, hint: Action): Markup =>
  html`<section class="card panel guide">
    <p aria-live="polite">${says(words)}</p>${button(label(words), sending(action ?? hint), PRIMARY)}
  </section>`;

const DIAGRAMS = { star: "board=..R/.R./R..&rule=star", cross: "board=.../GG./.GG&rule=cross" };

/** Each rule in a diagram and a sentence. */
export function definitions({ state, words: { compare } }: View): Markup {
  const { lineSize, diagonals, groupSize } = factsOf(state.position).switch;
  const sentences = { star: compare.starSentence(lineSize, diagonals), cross: compare.crossSentence(groupSize) };
  return html`<div class="card panel definitions">${COMPARED.map(
    (rule) => html`<figure>
      ${cached(rule, () => drawnPosition(DIAGRAMS[rule], "matches", 80))}
      <figcaption><h2>${compare[`${rule}Title`]}</h2><p class="note">${sentences[rule]}</p></figcaption>
    </figure>`,
  )}</div>`;
}
