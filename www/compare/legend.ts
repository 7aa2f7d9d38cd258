// What the two rules make of the board: the counts, the table of outcomes, and each rule in a sentence.
import { Board } from "#core";
import { canvas, element, find, html } from "../dom";
import { type Choice, choiceOf, nameOf, showGists, sizeOf } from "../rule-switch";
import { words } from "../words";
import type { Table } from "./table";

const DIAGRAMS = { star: ["..R/.R./R..", "star"], cross: [".../GG./.GG", "cross"] } as const;

function showCounts({ game, pair }: Table, board: Board): void {
  const count = (choice: Choice): number => board.matches(nameOf(choice, pair)).length;
  const shared = count("star") + count("cross") - count("both");
  element("star-only").textContent = String(count("star") - shared);
  element("cross-only").textContent = String(count("cross") - shared);
  element("shared").textContent = String(shared);
  for (const item of element("legend").querySelectorAll("li")) {
    item.classList.toggle("unlit", !item.dataset.rules?.includes(choiceOf(game.rule)));
  }
}

function outcomes({ game, pair }: Table): HTMLElement[] {
  return (["star", "cross", "both"] as const).map((choice) => {
    using trial = game.board;
    const { chains, gems } = trial.resolve(nameOf(choice, pair));
    const cells = [html("th", { scope: "row" }, words[choice]), html("td", {}, chains), html("td", {}, gems)];
    return html("tr", { "aria-current": choice === choiceOf(game.rule) }, ...cells);
  });
}

export function connectLegend(table: Table): void {
  for (const [name, [text, rule]] of Object.entries(DIAGRAMS)) {
    using diagram = Board.parse(text);
    diagram.draw(canvas(`${name}-diagram`), rule);
  }
  // Worked out before the animation, whose last frame three resolves of a large board would hold up.
  let rows: HTMLElement[] = [];
  table.onChange(() => {
    rows = outcomes(table);
  });
  table.onRest((board) => {
    const { star, cross } = table.pair;
    element("star-sentence").textContent = words.starSentence(sizeOf(star), star.startsWith("star"));
    element("cross-sentence").textContent = words.crossSentence(sizeOf(cross));
    showGists(table.pair);
    showCounts(table, board);
    find("#outcomes tbody", HTMLElement).replaceChildren(...rows);
  });
}
