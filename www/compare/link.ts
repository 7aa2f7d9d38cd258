// The comparison's position, to and from the address.
import { Board, freshSeed } from "#core";
import { type Address, oneOf, wholeNumber, writeAddress } from "../address";
import { notify } from "../voice";
import { messageOf } from "../words";
import type { Table } from "./table";

function open(table: Table, address: Address): void {
  const seed = wholeNumber(address, "seed", 0, 2 ** 32 - 1) ?? freshSeed();
  const colors = wholeNumber(address, "colors", 1, 8);
  const refill = oneOf(address, "refill", ["on", "off"]) !== "off";
  // Chat programs and form encoders turn "+" into a space.
  table.setRule(
    address
      .get("rule")
      ?.trim()
      .replace(/ *[+ ] */, "+") ?? "both",
  );
  table.game.refill = refill;
  const text = address.get("board");
  if (text === undefined) {
    table.deal(seed, [8, 8], colors ?? 6);
  } else {
    using board = Board.parse(text, table.game.rule);
    table.load(board, { colors, seed });
  }
}

export function openLink(table: Table, address: Address): void {
  try {
    open(table, address);
    notify(undefined);
  } catch (error) {
    const cause = messageOf(error);
    notify((words) => words.brokenLink(cause(words)));
    open(table, new Map());
  }
}

export function writeLink({ game }: Table): void {
  writeAddress({
    board: game.rows().join("/"),
    rule: game.rule === "star+cross" ? "both" : game.rule,
    refill: game.refill ? "on" : "off",
    colors: game.colors,
    seed: game.seed,
  });
}
