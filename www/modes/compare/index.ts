// The Compare view: one board, and the Swap, Explain and Paint tools.
import { full, loadFull, loadScript, script } from "../../app/engine";
import { job } from "../../app/mode";
import { tabStorage } from "../../app/storage";
import { button, html, type Markup } from "../../ui/controls";
import type { ViewedMode } from "../../ui/game-view";
import { keeping } from "../../ui/keeping";
import { redoButton, rules, undoButton } from "../../ui/parts";
import { deal, hint, hinted, set } from "./actions";
import { adviceFor, definitions, guide } from "./guide";
import { comparison } from "./mode";
import { board, legend, score, shuffleButton, statusLine, stepButtons, toolSwitch, type View } from "./parts";
import { ask, factsOf } from "./position";
import { type Action, fromLink, type State } from "./state";
import type * as Tools from "./tools";
import { trials } from "./trials";

const loadedTools = (): typeof Tools | undefined => script?.tools as typeof Tools | undefined;

const askHint: Action = (state) =>
  ask(state.position, (position) => position.isHintSlow())
    ? set({ transient: { hint: "wanted" } }, (words) => words.ranking)(state)
    : hint(state);

function render(view: View): Markup {
  const { state, words, session, host, sending } = view;
  const [facts, advice, { tool }] = [factsOf(state.position), adviceFor(state), state];
  const tools = words.tools && loadedTools();
  const isPuyo = facts.switch.choice === "puyo";
  // The landing view has one button. The row comes with the first swap.
  const hasRow = tool !== "explain" && (!advice || session.game.before || session.step("redo"));
  const hasTrials = tool === "swap" && facts.hasOrigin && !isPuyo && !advice;
  const isByHand = !state.clears || tool === "paint" || isPuyo;
  const dealButton = button(words.compare.deal, sending(deal), { class: advice ? "" : "primary" });
  const hintButton = button(words.hint, sending(facts.legal > 0 && askHint), { icon: "hint" });
  const folded = html`${!hasRow && dealButton}${!isByHand && stepButtons(view)}${!hasRow && [undoButton(view), hintButton]}`;
  const row = [dealButton, undoButton(view), redoButton(view), hintButton, isByHand && stepButtons(view)];
  const backToGame = button(words.compare.backToGame, () => host.go?.("falling"));
  const toTrials = () => view.root.querySelector(".trials")?.scrollIntoView({ block: "nearest" });
  const counts = isPuyo ? tools?.chainTable(view) : legend(view);
  const panels = {
    swap: () => html`${counts}${hasTrials && trials(view)}${definitions(view)}
      ${view.fold("settings", words.compare.settings, () => [tools?.settings(view, folded), tools?.statistics(view)])}`,
    explain: () => tools?.explainPanel(view),
    paint: () => tools?.paintPanel(view, counts),
  };
  return html`<div class="game compare ${tool} ${isPuyo ? "puyo" : ""} ${advice ? "guided" : ""}">
    ${rules(view, facts.switch)}
    <div class="stage">
      ${board(view, tools?.probes(view))}
      ${tool === "explain" ? [tools?.transport(view), tools?.sentences(view)] : isPuyo && tools?.chainBar(view)}
      ${hasRow && html`<div class="buttons actions">${row}</div>`}
      <div class="readout">
        ${statusLine(view, tool === "explain" && tools?.checkWords(state))}${isPuyo && tool !== "explain" && tools?.practiceButton(view)}
        ${tool === "swap" && [shuffleButton(view), score(view)]}
        ${hasTrials && button(words.compare.lastSwap, toTrials, { icon: "trials", class: "to-trials" })}
      </div>
    </div>
    <div class="side">
      ${facts.well && html`<p class="card borrowed">${words.compare.borrowed}${backToGame}</p>`}
      ${advice && guide(view, advice, askHint)}${toolSwitch(view)}${panels[tool]()}
      ${keeping(view, tools?.embedButton(view))}
    </div>
  </div>`;
}

/** The parts of the page that this view now needs and lacks. Only the text box needs the full engine. */
function missingParts({ state, openFolds, words }: View): (() => Promise<unknown>) | false {
  const wantsTools = state.tool !== "swap" || factsOf(state.position).switch.choice === "puyo" || openFolds.size > 0;
  return state.tool === "paint" && !full ? loadFull : wantsTools && !words.tools && loadScript;
}

export const compare: ViewedMode<State> = {
  ...comparison,
  view: render,
  paste: (text) => loadedTools()?.paste(text),
  fromLink: (link) => fromLink(link, full?.Position),
  jobs: (state) => [
    loadedTools()?.statisticsJob(state),
    state.transient.hint === "wanted" && job(["hint", state.position], hinted, (cause) => set({}, cause)),
  ],
  attach(view) {
    let asked: unknown;
    return () => {
      const [parts, before] = [missingParts(view), asked];
      asked = parts;
      if (parts && parts !== before) view.host.load?.(parts);
    };
  },
  oldSaves() {
    const [link, draft] = [tabStorage.get("compare"), tabStorage.get("draft")];
    return link ? [{ store: tabStorage, key: "compare", link, local: `\n${draft ?? ""}` }] : [];
  },
};
