// The board as text, as a link and as a picture.
import { Board } from "#core";
import type { Table } from "../compare/table";
import { button, element, find, html } from "../dom";
import { copy } from "../share";
import { type Message, messageOf, words } from "../words";

const PNG_CELL = 96;

function savePng({ game }: Table): void {
  using board = game.board;
  const picture = html("canvas", { width: board.width * PNG_CELL, height: board.height * PNG_CELL });
  board.draw(picture, game.rule);
  html("a", { href: picture.toDataURL("image/png"), download: "gemfall.png" }).click();
}

export function connectTextBox(table: Table): void {
  const box = find("#board-text", HTMLTextAreaElement);
  /** The board's text when the box was last filled. Until that changes, what the visitor typed stays. */
  let filled = "";
  let reported: Message | undefined;

  function report(message: Message | undefined, bad = box.getAttribute("aria-invalid") === "true"): void {
    reported = message;
    element("text-report").textContent = message?.(words) ?? "";
    box.setAttribute("aria-invalid", String(bad));
  }

  function load(): void {
    try {
      using board = Board.parse(box.value, table.game.rule);
      table.load(board);
      filled = "";
      table.changed();
      report((words) => words.loaded, false);
    } catch (error) {
      report(messageOf(error), true);
    }
  }

  button("load-text").addEventListener("click", load);
  box.addEventListener(
    "input",
    (event) => event instanceof InputEvent && event.inputType === "insertFromPaste" && load(),
  );
  button("copy-text").addEventListener("click", async () => report(await copy(filled)));
  button("copy-link").addEventListener("click", async () => {
    table.settle();
    report(await copy(location.href));
  });
  button("save-png").addEventListener("click", () => savePng(table));

  table.onRest((board) => {
    const text = board.toString();
    if (text === filled) return report(reported);
    box.value = filled = text;
    box.rows = Math.max(3, Math.min(board.height, 8));
    return report(undefined, false);
  });
}
