// The board as text, as a link and as a picture.
import { Board, type Format } from "#core";
import { notesOn, type Table } from "../compare/table";
import { button, element, find, html } from "../dom";
import { copy } from "../share";
import { notify } from "../voice";
import { joined, type Message, messageOf, words } from "../words";

const PNG_CELL = 96;

function savePng({ game }: Table): void {
  using board = game.board;
  const picture = html("canvas", { width: board.width * PNG_CELL, height: board.height * PNG_CELL });
  board.draw(picture, game.rule);
  html("a", { href: picture.toDataURL("image/png"), download: "gemfall.png" }).click();
}

export function connectTextBox(table: Table, isShown: () => boolean): void {
  const box = find("#board-text", HTMLTextAreaElement);
  /** The board's text when the box was last filled. Until that changes, what the visitor typed stays. */
  let filled = "";
  let reported: Message | undefined;

  function report(message: Message | undefined, bad = box.getAttribute("aria-invalid") === "true"): void {
    reported = message;
    element("text-report").textContent = message?.(words) ?? "";
    box.setAttribute("aria-invalid", String(bad));
  }

  /** Gives the reader's notes. If it throws, nothing has changed. */
  function load(text: string): Message {
    using board = Board.parse(text, table.game.rule);
    table.load(board);
    if (board.linkedRule) table.setRule(board.linkedRule);
    if (table.game.rule === "puyo") table.game.refill = false;
    filled = "";
    return joined((words) => words.loaded, notesOn(board));
  }

  function loadBox(): void {
    try {
      const notes = load(box.value);
      table.changed();
      report(notes, false);
    } catch (error) {
      report(messageOf(error), true);
    }
  }

  button("load-text").addEventListener("click", loadBox);
  box.addEventListener(
    "input",
    (event) => event instanceof InputEvent && event.inputType === "insertFromPaste" && loadBox(),
  );
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    const inField = event.target instanceof Element && event.target.matches("textarea, [type=number]");
    if (!text || inField || !isShown()) return;
    try {
      table.changed(load(text));
      notify(undefined);
    } catch (error) {
      notify(messageOf(error));
    }
  });
  const formats = find("#copy-as", HTMLSelectElement);
  formats.addEventListener("change", async () => {
    const format = formats.value as Format;
    formats.value = "";
    try {
      using board = table.game.board;
      report(await copy(board.write(format)));
    } catch (error) {
      report(messageOf(error));
    }
  });
  button("copy-text").addEventListener("click", async () => report(await copy(filled)));
  button("copy-link").addEventListener("click", async () => {
    table.settle();
    report(await copy(location.href));
  });
  button("save-png").addEventListener("click", () => savePng(table));

  table.onRest((board) => {
    const text = board.write("text", table.game.rule);
    if (text === filled) return report(reported);
    box.value = filled = text;
    box.rows = Math.max(3, Math.min(board.height, 8));
    return report(undefined, false);
  });
}
