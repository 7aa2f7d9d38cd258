// The comparison's position, to and from the address.
import { Board, freshSeed } from "#core";
import { type Address, oneOf, ruleIn, wholeNumber, writeAddress } from "../address";
import { notify } from "../voice";
import { type Message, messageOf } from "../words";
import { notesOn, type Table } from "./table";

function open(table: Table, address: Address): Message | undefined {
  const seed = wholeNumber(address, "seed", 0, 2 ** 32 - 1) ?? freshSeed();
  const colors = wholeNumber(address, "colors", 1, 8);
  const visible = wholeNumber(address, "visible", 1, 1024);
  const rule = ruleIn(address);
  const text = address.get("board");
  using board = text === undefined ? undefined : Board.parse(text, rule);
  table.setRule(rule ?? board?.linkedRule ?? "both");
  const refill = oneOf(address, "refill", ["on", "off"]);
  table.game.refill = refill ? refill === "on" : table.game.rule !== "puyo";
  if (!board) {
    table.deal(seed, [8, 8], colors ?? 6);
    return undefined;
  }
  if (visible) board.visibleRows = visible;
  table.load(board, { colors, seed });
  return notesOn(board);
}

/** Gives what there is to say of how the board was read. */
export function openLink(table: Table, address: Address): Message | undefined {
  notify(undefined);
  try {
    return open(table, address);
  } catch (error) {
    const cause = messageOf(error);
    notify((words) => words.brokenLink(cause(words)));
    return open(table, new Map());
  }
}

export function writeLink({ game }: Table, board: Board): void {
  const position = board.write("link", game.rule).replace(/=star\+cross$/, "=both");
  writeAddress(position, { refill: game.refill ? "on" : "off", colors: game.colors, seed: game.seed });
}
