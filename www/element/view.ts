// What a `<gemfall-board>` shows: the comparison's parts, as far as its author has asked for them.
import { deal, hint } from "../modes/compare/actions";
import { brushes } from "../modes/compare/brushes";
import { chainBar, chainTable } from "../modes/compare/chain";
import { cards, probes, sentences, transport } from "../modes/compare/explain/cards";
import { checkWords } from "../modes/compare/explain/moment";
import * as parts from "../modes/compare/parts";
import { factsOf } from "../modes/compare/position";
import type { Action } from "../modes/compare/state";
import { trials } from "../modes/compare/trials";
import { button, html, type Markup, PRIMARY } from "../ui/controls";
import { redoButton, rules, undoButton } from "../ui/parts";
import type { Control } from "./attributes";

/** `reset` goes back to the author's board. */
export function elementView(view: parts.View, controls: readonly Control[], reset: Action): Markup {
  const { state, words, session, sending } = view;
  const [facts, { tool }] = [factsOf(state.position), state];
  const [isPuyo, explains, swaps] = [facts.switch.choice === "puyo", tool === "explain", tool === "swap"];
  const has = (control: Control): boolean => controls.includes(control);
  const part = (control: Control, make: (view: parts.View) => Markup, isWanted = true): Markup =>
    has(control) && isWanted && make(view);
  const actions = [
    part("deal", () => button(words.compare.deal, sending(deal), PRIMARY)),
    part("undo", () => [undoButton(view), redoButton(view)]),
    part("hint", () => button(words.hint, sending(facts.legal > 0 && hint), { icon: "hint" })),
    part("resolve", parts.stepButtons),
    part("reset", () => button(words.tools.reset, session.step("undo") && sending(reset))),
  ];
  const hasActions = !explains && (["deal", "undo", "hint", "resolve", "reset"] as const).some(has);
  const readout = [part("shuffle", parts.shuffleButton, swaps), part("score", parts.score, swaps)];
  // The working cards say what the status does.
  const saysStatus = has("status") && !(explains && has("working"));
  return html`<div class="panel ${tool}">
    ${part("rule", () => rules(view, facts.switch))}${parts.board(view, probes(view))}${tool === "paint" && brushes(view)}
    ${part("run", transport, explains)}${part("chain", chainBar, isPuyo && !explains)}
    ${hasActions && html`<div class="buttons actions">${actions}</div>`}
    ${part("legend", parts.legend, !isPuyo && !explains)}
    <div class=${saysStatus || (swaps && (has("score") || has("shuffle"))) ? "readout" : "unseen"}>
      <div class=${saysStatus ? "contents" : "unseen"}>${parts.statusLine(view, explains && checkWords(state))}</div>${readout}
    </div>
    ${explains && saysStatus && sentences(view)}${part("tool", parts.toolSwitch)}
    ${part("trials", trials, swaps && !isPuyo)}${part("chain", chainTable, isPuyo && !explains)}
    ${part("working", cards, explains)}
  </div>`;
}
