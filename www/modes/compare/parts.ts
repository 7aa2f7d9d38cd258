// The board and the controls that the page and the element both show.
import type { Cell, Split, Swap } from "#core";
import { quietly } from "../../app/mode";
import { joined, type Message, type Words } from "../../i18n";
import { square, wantsStillness } from "../../ui/board";
import { areNeighbours, type CellInput } from "../../ui/board/input";
import { button, html, type Markup, mark, radios } from "../../ui/controls";
import type { GameView } from "../../ui/game-view";
import { status, tray } from "../../ui/parts";
import { cellInput } from "../../ui/swapping";
import { paint, pick, play, seek, set, swap } from "./actions";
import { ask, factsOf } from "./position";
import { type State, TOOLS } from "./state";
import { description, scoreOf, statusOf } from "./status";

export type View = GameView<State>;

function inputOf(view: View): CellInput {
  const { tool, marksSwaps, transient } = view.state;
  const input = cellInput(view, { swap, pick, description }, tool === "paint" ? paint : undefined);
  const explain = (cell: Cell): void => view.send(seek(0, !wantsStillness(), { cell }));
  function point(cell?: Cell, edge?: Swap): void {
    const { picked } = transient;
    const beside = picked && cell && areNeighbours(picked, cell) && ([picked, cell] satisfies Swap);
    const pointed = beside || (marksSwaps ? edge : undefined);
    if (String(pointed) !== String(transient.pointed)) view.send(quietly({ transient: { ...transient, pointed } }));
  }
  return { swap: { ...input, point }, explain: { ...input, drag: () => false, tap: explain }, paint: input }[tool];
}

/** `probes` are the marks of the check being explained. */
export function board(view: View, probes: Markup): Markup {
  const { hint } = view.state.transient;
  const hinted = typeof hint === "object" && hint.swap.map((cell) => square(cell, "hint"));
  return tray(view, { marks: probes || hinted, input: inputOf(view) });
}

/** `check` is the Explain tool's status, and what it says to screen readers. */
export function statusLine(view: View, check: [Message, Message | false] | false | undefined): Markup {
  const { news } = view.session;
  return check
    ? status(view, joined(news, check[0]), check[1])
    : status(view, statusOf(view.state, news, view.scored()));
}

export const score = (view: View): Markup =>
  html`<p class="score"><small>${view.words.score}</small> <b>${view.words.number(scoreOf(view.state, view.scored()))}</b></p>`;

export function shuffleButton({ state, words, sending }: View): Markup {
  const { canStep, legal, rows } = factsOf(state.position);
  const isDead = !canStep && legal === 0 && rows.some((row) => /\w/.test(row));
  return isDead && button(words.compare.shuffle, sending(play(["shuffle"])));
}

export const stepButtons = ({ state, words, sending }: View): Markup =>
  (["step", "resolve"] as const).map((move) =>
    button(words.compare[move], sending(factsOf(state.position).canStep && play([move]))),
  );

export function toolSwitch({ state, words: { compare }, send }: View): Markup {
  const options = TOOLS.map((tool): [typeof tool, Markup] => [tool, html`<span>${compare.tools[tool]}</span>`]);
  return radios("tools", compare.tool, options, state.tool, (tool) => send(set({ tool })));
}

function counted({ position, transient: { picked, pointed } }: State): [keyof Words["compare"]["legend"], Split] {
  const { phase, cells, swaps } = factsOf(position);
  const preview = (picked || pointed) && ask(position, (now) => now.preview(picked, pointed));
  if (preview && (picked || preview.swaps.length > 0))
    return [preview.swaps.length === 1 ? "swap" : "gem", preview.cells];
  return phase === "still" ? ["swaps", swaps] : ["cells", cells];
}

/** What the marks on the board come to. */
export function legend(view: View): Markup {
  const [{ compare }, [subject, split]] = [view.words, counted(view.state)];
  const { choice } = factsOf(view.state.position).switch;
  const share = (rule: keyof Split): Markup => {
    const isLit = subject === "swap" || subject === "gem" || rule === choice || [rule, choice].includes("both");
    return html`<li class=${isLit ? "" : "unlit"}>${mark(rule)}<b>${split[rule]}</b> ${compare.shares[rule]}</li>`;
  };
  return html`<div class="legend ${subject}" aria-busy=${view.scored() !== undefined}>
    <p class="caption">${compare.legend[subject]}</p><ul class="row">${(["star", "cross", "both"] as const).map(share)}</ul>
  </div>`;
}
