// The fields that set up the board and the play.
import { freshSeed } from "#core";
import { input, onNumber } from "../dom";
import { choiceOf, nameOf, sizeOf } from "../rule-switch";
import type { Table } from "./table";

export function connectSettings(table: Table, isPainting: () => boolean): void {
  const { game, painter } = table;

  function onField(id: string, change: (value: number) => void): void {
    const field = input(id);
    const changed = (value: number): void => {
      change(value);
      table.changed();
    };
    const name = (): string => field.labels?.[0]?.textContent ?? id;
    onNumber(field, changed, () => table.changed((words) => words.outOfRange(name(), field.min, field.max)));
  }

  function reshape(size: [number, number], colors: number): void {
    if (isPainting()) {
      using now = game.board;
      using resized = now.resized(...size);
      table.load(resized, { colors });
    } else {
      table.deal(freshSeed(), size, colors);
    }
  }
  onField("width", (width) => reshape([width, table.size()[1]], game.colors));
  onField("height", (height) => reshape([table.size()[0], height], game.colors));
  onField("colors", (colors) => reshape(table.size(), colors));

  function retune(): void {
    const star = `${input("diagonals").checked ? "star" : "line"}:${input("line-size").valueAsNumber}`;
    const choice = choiceOf(game.rule);
    // By way of the engine, which writes "star:3" as "star".
    table.setRule(`${star}+cross:${input("group-size").valueAsNumber}`);
    table.setRule(nameOf(choice, table.pair));
  }
  onField("line-size", retune);
  onField("group-size", retune);
  input("diagonals").addEventListener("change", () => {
    retune();
    table.changed();
  });

  input("refill").addEventListener("change", () => {
    game.refill = input("refill").checked;
    table.changed();
  });
  input("speed").addEventListener("input", () => {
    painter.speed = 2 ** input("speed").valueAsNumber;
  });

  table.onChange(() => {
    [input("width").valueAsNumber, input("height").valueAsNumber] = table.size();
    input("colors").valueAsNumber = game.colors;
    input("refill").checked = game.refill;
    input("line-size").valueAsNumber = sizeOf(table.pair.star);
    input("group-size").valueAsNumber = sizeOf(table.pair.cross);
    input("diagonals").checked = table.pair.star.startsWith("star");
  });
}
