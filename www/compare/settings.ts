// The fields that set up the board and the play.
import { freshSeed } from "#core";
import { input, onNumber } from "../dom";
import type { Table } from "./table";

export function connectSettings(table: Table): void {
  const { game, painter } = table;

  function onField(id: "width" | "height" | "colors", change: (value: number) => void): void {
    const field = input(id);
    const changed = (value: number): void => {
      change(value);
      table.changed();
    };
    onNumber(field, changed, () => table.changed((words) => words.outOfRange(words[id], field.min, field.max)));
  }
  onField("width", (width) => table.deal(freshSeed(), [width, table.size()[1]]));
  onField("height", (height) => table.deal(freshSeed(), [table.size()[0], height]));
  onField("colors", (colors) => table.deal(freshSeed(), table.size(), colors));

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
  });
}
