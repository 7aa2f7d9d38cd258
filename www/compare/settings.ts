// The fields that set up the board and the play.
import type { Facts, Position } from "#core";
import { wantsStillness } from "../board/surface";
import { element, input, write } from "../dom";
import { words } from "../language";
import { memo } from "../memo";
import { explain, reshape } from "../table/actions";
import { factsOf, lessonsOf } from "../table/position";
import { type Action, calmed, retuned } from "../table/state";
import type { Panel } from "./panel";
import { setSpeed, speedSetting } from "./speed";

const retune =
  (change: (position: Position) => void): Action =>
  (state) =>
    retuned(state, change);

/** Each number field: what it shows, and what a new value does. */
const NUMBERS: Record<string, [shown: (facts: Facts) => number, action: (value: number, facts: Facts) => Action]> = {
  width: [(facts) => facts.width, (width, { height, colors }) => reshape(width, height, colors)],
  height: [(facts) => facts.height, (height, { width, colors }) => reshape(width, height, colors)],
  colors: [(facts) => facts.colors, (colors, { width, height }) => reshape(width, height, colors)],
  "line-size": [
    (facts) => facts.switch.lineSize,
    (size, facts) => retune((position) => position.setLines(size, facts.switch.diagonals)),
  ],
  "group-size": [(facts) => facts.switch.groupSize, (size) => retune((position) => position.setGroups(size))],
};

const CHECKS: Record<string, (isOn: boolean, facts: Facts) => Action> = {
  diagonals: (isOn, facts) => retune((position) => position.setLines(facts.switch.lineSize, isOn)),
  refill: (isOn) => retune((position) => position.setRefill(isOn)),
  "auto-clear": (clears) => (state) => calmed(state, { clears }),
  marks: (marksSwaps) => (state) => calmed(state, { marksSwaps }),
  forget: (forgets) => (state) => explain(state.cell, !wantsStillness())({ ...state, forgets }),
};

/** Says under a field why its value was refused. With no field, takes that back. */
function explainAt(refused: HTMLInputElement | undefined): void {
  for (const id of Object.keys(NUMBERS)) input(id).setAttribute("aria-invalid", String(input(id) === refused));
  for (const id of ["size-fault", "rule-fault"]) write(element(id), "");
  if (!refused) return;
  const name = refused.labels?.[0]?.textContent ?? "";
  const fault = element(refused.getAttribute("aria-describedby") ?? "");
  write(fault, words.outOfRange(name, Number(refused.min), Number(refused.max)));
  fault.scrollIntoView({ block: "nearest" });
}

export const settingsPanel: Panel = ({ table }) => {
  const change = <Value>(value: Value, action: (value: Value, facts: Facts) => Action): void =>
    table.act((state) => action(value, factsOf(state.position))(state));

  // Only when the position changes, or a number half typed would be wiped by any render.
  const showNumbers = memo((position: string, _language: string) => {
    for (const [id, [shown]] of Object.entries(NUMBERS)) input(id).valueAsNumber = shown(factsOf(position));
    explainAt(undefined);
  });
  for (const [id, [, action]] of Object.entries(NUMBERS)) {
    const field = input(id);
    field.addEventListener("change", () => {
      explainAt(field.validity.valid ? undefined : field);
      if (field.validity.valid) change(field.valueAsNumber, action);
    });
  }
  for (const [id, action] of Object.entries(CHECKS)) {
    input(id).addEventListener("change", () => change(input(id).checked, action));
  }
  input("forget").addEventListener("change", () => element("tray").scrollIntoView({ block: "nearest" }));
  input("speed").addEventListener("input", () => setSpeed(input("speed").valueAsNumber));
  // Another tab may have changed the speed, perhaps while this page was left.
  for (const type of ["pageshow", "storage"]) addEventListener(type, () => table.set({}));

  return ({ position, tool, cell, forgets, clears, marksSwaps }) => {
    const { refill, switch: rules } = factsOf(position);
    showNumbers(position, words.tag);
    const checks = { diagonals: rules.diagonals, refill, "auto-clear": clears, marks: marksSwaps, forget: forgets };
    for (const [id, isOn] of Object.entries(checks)) input(id).checked = isOn;
    input("line-size").disabled = input("diagonals").disabled = !rules.usesLines;
    input("group-size").disabled = !rules.usesGroups;
    input("forget").disabled =
      tool !== "explain" || lessonsOf(position, cell, forgets).every(({ kind }) => kind === "star");
    input("speed").valueAsNumber = speedSetting();
  };
};
