// The fields that set up the board and the play.
import { Position, puyoField } from "#core";
import { memo } from "../../app/memo";
import { setSpeed, speedSetting } from "../../app/preferences";
import { button, checkbox, html, type Markup, numberField, range, table } from "../../ui/controls";
import { begun, reshape, resizeRule, set, setRefill } from "./actions";
import type { View } from "./parts";
import { ask, factsOf, MAX_SIDE } from "./position";
import type { Action } from "./state";

const RULE_SIZES: [number, number] = [2, 16];

export function dimensions({ state, words, send }: View): Markup {
  const field = (name: "width" | "height" | "colors", max: number): Markup =>
    numberField(words, words[name], factsOf(state.position)[name], [3, max], (value) =>
      send(reshape({ [name]: value })),
    );
  return html`<div class="fields">${field("width", MAX_SIDE)}${field("height", MAX_SIDE)}${field("colors", 8)}</div>`;
}

export function ruleSizes({ state, words, send }: View): Markup {
  const { lineSize, groupSize, diagonals, usesLines, usesGroups } = factsOf(state.position).switch;
  const setLines = (size: number, isDiagonal: boolean): void =>
    send(resizeRule((now) => now.setLines(size, isDiagonal)));
  const setGroups = (size: number): void => send(resizeRule((now) => now.setGroups(size)));
  return html`<div class="fields">
    ${numberField(words, words.tools.lineSize, lineSize, RULE_SIZES, usesLines && ((size) => setLines(size, diagonals)))}
    ${numberField(words, words.tools.groupSize, groupSize, RULE_SIZES, usesGroups && setGroups)}
    ${checkbox(words.tools.diagonals, diagonals, usesLines && ((isOn) => setLines(lineSize, isOn)))}
  </div>`;
}

const startPuyoField: Action = (state) => {
  const [width, height] = puyoField();
  const { position } = Position.open(`board=${Array(height).fill(".".repeat(width)).join("/")}&rule=puyo`);
  return begun(state, position, undefined, { tool: "paint" });
};

const outcomesOf = memo((position: string) => ask(position, (now) => now.outcomes()));

/** `moves` are the buttons that the row under the board has no room for just now. */
export function settings(view: View, moves: Markup): Markup {
  const { state, words, send } = view;
  const [{ refill, cells, switch: rules }, { tools }] = [factsOf(state.position), words];
  const outcomes = (): Markup => {
    const all = outcomesOf(state.position);
    const rows = all.map(({ choice, chains, gems }) => [words[choice], chains, gems]);
    const current = all.findIndex(({ choice }) => choice === rules.choice);
    return table(tools.outcomeColumns, rows, current);
  };
  return html`<div class="buttons">${moves}</div>
    ${cells.star + cells.cross + cells.both > 0 && rules.choice !== "puyo" && outcomes()}
    ${dimensions(view)}
    <div class="fields">
      ${checkbox(tools.autoClear, state.clears, (clears) => send(set({ clears })))}
      ${checkbox(tools.refill, refill, (isOn) => send(setRefill(isOn)))}
      ${checkbox(tools.marks, state.marksSwaps, (marksSwaps) => send(set({ marksSwaps })))}
      <label class="wide">${tools.speed}${range(tools.speed, speedSetting(), [-2, 2, 0.5], setSpeed)}</label>
    </div>
    ${button(tools.puyoField, view.opening(startPuyoField))}`;
}
