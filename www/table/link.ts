// The comparison's state, to and from the pairs of a link.
import { type Cell, type Opened, Position } from "#core";
import { Address, writePairs } from "../address";
import { lastStepOf } from "../explain/telling";
import { type Message, messageOf, Refusal } from "../words";
import { notesOn } from "./actions";
import { edited, factsOf, lessonsOf } from "./position";
import { BRUSHES, type Linked, TOOLS, USUAL } from "./state";

function cellIn(text: string, position: string): Cell {
  const { width, height } = factsOf(position);
  const [, row = Number.NaN, col = Number.NaN] = text.match(/^\s*(\d+)\s*,\s*(\d+)\s*$/)?.map(Number) ?? [];
  if (row < height && col < width) return [row, col];
  throw new Refusal((words) => words.notACell(height - 1, width - 1));
}

/** `address` keeps the faults met, and the keys that the comparison has no use for. */
export function linkedBy(opened: Opened): { linked: Linked; news: Message | undefined; address: Address } {
  const address = new Address(opened.rest, opened.faults.map(messageOf));
  const position = address.attempt(() => edited(opened.position, () => {})) ?? Position.open("").position;
  const cell = address.read("cell", (text) => cellIn(text, position));
  const forgets = address.isOn("forget") ?? USUAL.forgets;
  const linked = {
    position,
    tool: address.oneOf("tool", TOOLS) ?? USUAL.tool,
    clears: address.isOn("clear") ?? USUAL.clears,
    marksSwaps: address.isOn("marks") ?? USUAL.marksSwaps,
    brush: address.oneOf("brush", BRUSHES) ?? USUAL.brush,
    cell,
    probe: address.wholeNumber("probe", 0, lastStepOf(lessonsOf(position, cell, forgets))) ?? USUAL.probe,
    forgets,
  };
  return { linked, news: opened.notes.length > 0 ? notesOn(opened.notes) : undefined, address };
}

export function pairsOf(state: Linked): string {
  const { width, height } = factsOf(state.position);
  const unusual = <Key extends keyof typeof USUAL>(key: Key): Linked[Key] | undefined =>
    state[key] === USUAL[key] ? undefined : state[key];
  const rest = writePairs({
    tool: unusual("tool"),
    clear: unusual("clears"),
    marks: unusual("marksSwaps"),
    brush: unusual("brush"),
    cell: state.cell && state.cell[0] < height && state.cell[1] < width ? String(state.cell) : undefined,
    probe: unusual("probe"),
    forget: unusual("forgets"),
  });
  return rest ? `${state.position}&${rest}` : state.position;
}
