// What the comparison shows beyond its landing view: Explain, Paint, Puyo and the folds. It loads when first needed.
import { freshSeed, puyoField } from "#core";
import { delivery } from "../../app/engine";
import { wantsStillness } from "../../ui/board";
import { button, checkbox, html, type Markup } from "../../ui/controls";
import { seek } from "./actions";
import { brushes } from "./brushes";
import { examples } from "./examples";
import { cards } from "./explain/cards";
import type { View } from "./parts";
import { factsOf, lessonsIn } from "./position";
import { dimensions, ruleSizes } from "./settings";
import { embedCode, textBox } from "./text";

export { chainBar, chainTable } from "./chain";
export { probes, sentences, transport } from "./explain/cards";
export { checkWords } from "./explain/moment";
export { settings } from "./settings";
export { statistics, statisticsJob } from "./statistics";
export { paste } from "./text";

/** Takes a Puyo field to the Puzzles view, with the pairs and the goal of the link that it came from. */
export function practiceButton({ state: { position, puzzle }, words, host }: View): Markup {
  const [{ width, height, text }, field] = [factsOf(position), puyoField()];
  if (width !== field[0] || height > field[1]) return undefined;
  return puzzle?.position === position
    ? button(words.tools.playPuzzle, () => host.open?.(`puzzle=${encodeURIComponent(puzzle.text)}`))
    : button(words.practise, () => host.open?.(`board=${encodeURIComponent(text)}&deal=${freshSeed()}`));
}

export function explainPanel(view: View): Markup {
  const { state, words } = view;
  const label = html`<b>${words.tools.forget}</b> <small>${words.tools.forgetNote}</small>`;
  const setBug = (forgets: boolean): void => view.opening(seek(0, !wantsStillness(), { forgets }))();
  const hasCross = lessonsIn(state).some(({ kind }) => kind === "cross");
  return html`${cards(view)}<div class="card forget">${checkbox(label, state.forgets, hasCross && setBug)}</div>${examples(view)}`;
}

/** `counts` is the legend, or a Puyo chain's table. */
export const paintPanel = (view: View, counts: Markup): Markup =>
  html`${brushes(view)}${counts}${textBox(view)}
    <div class="card panel">${dimensions(view)}${ruleSizes(view)}</div>${examples(view)}`;

export function embedButton(view: View): Markup {
  const code = (): string => embedCode(view.state, view.host.addressOf?.("").match(/lang=([\w-]+)/)?.[1]);
  const done = delivery.elementAddress ? "embedCopied" : "embedCopiedAlone";
  return button(view.words.tools.copyEmbed, () => view.copy(code, ({ tools }) => tools[done]));
}
