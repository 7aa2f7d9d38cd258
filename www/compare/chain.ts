// A Puyo chain, link by link, with a way forward and back through it.
import type { Board, Step } from "#core";
import { button, element, find, html } from "../dom";
import { words } from "../words";
import type { Table } from "./table";

export function connectChain(table: Table): void {
  const { game } = table;
  let steps: Step[] = [];
  /** The board before each step, and after the last. */
  let boards: string[] = [];

  function place(): number {
    using board = game.board;
    return boards.indexOf(board.toString());
  }

  function trace(start: Board): void {
    using board = start.clone();
    using whole = start.clone();
    steps = whole.resolve("puyo").steps;
    boards = [board.toString()];
    while (board.step("puyo")) boards.push(board.toString());
  }

  button("link-forward").addEventListener("click", () => button("step").click());
  button("link-back").addEventListener("click", () => {
    // One undo can take back several links, so step forward again to the one wanted.
    const wanted = place() - 1;
    while (wanted >= 0 && place() > wanted && game.undo());
    while (place() >= 0 && place() < wanted && game.step());
    table.painter.skip();
    table.changed();
  });

  table.onRest((board) => {
    document.body.classList.toggle("puyo", game.rule === "puyo");
    if (game.rule !== "puyo") return;
    if (place() < 0) trace(board);
    const now = place();
    button("link-back").disabled = now === 0;
    button("link-forward").disabled = now === steps.length;

    const rows = steps.flatMap(({ chain, gems, score, puyo }, index) => {
      if (!puyo) return [];
      const bonus = `${puyo.chainPower} + ${puyo.colorBonus} + ${puyo.groupBonus}`;
      const cells = [gems, bonus, score.toLocaleString("en"), puyo.nuisance].map((value) => html("td", {}, value));
      return html("tr", { "aria-current": index === now - 1 }, html("th", { scope: "row" }, chain), ...cells);
    });
    find("#links tbody", HTMLElement).replaceChildren(...rows);
    element("links").hidden = rows.length === 0;
    const sum = (part: (step: Step) => number): number => steps.reduce((total, step) => total + part(step), 0);
    const [score, sent] = [sum((step) => step.score), sum((step) => step.puyo?.nuisance ?? 0)];
    element("chain-total").textContent = words.chainTotal(
      rows.length,
      score,
      sent,
      steps.some((step) => step.allClear),
    );
  });
}
