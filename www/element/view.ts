// What a `<gemfall-board>` shows while it is in a page.
import { html, keepingFocus, write } from "../dom";
import { mountParts, showOnlyFor } from "../parts";
import { textButton, word } from "../parts/controls";
import { mountSwitch } from "../parts/rule-switch";
import { choose, hint } from "../table/actions";
import { mountTableBoard } from "../table/board";
import { factsOf } from "../table/position";
import type { Action, State } from "../table/state";
import { scoreOf, statusOf } from "../table/status";
import type { Table } from "../table/table";
import type { Message, Words } from "../words";
import { showWords } from "../words/languages";
import type { Control } from "./attributes";

export interface Showing {
  table: Table;
  controls: readonly Control[];
  words: Words;
  /** Goes back to the author's board. */
  reset: Action;
}

export interface BoardView {
  render(): void;
  destroy(): void;
}

/** The buttons of the page's row, by the control that shows each. */
const BUTTONS: Record<string, Control> = {
  deal: "deal",
  undo: "undo",
  redo: "undo",
  reset: "reset",
  hint: "hint",
  step: "resolve",
  resolve: "resolve",
};

export function mountView(root: ShadowRoot, frame: HTMLElement, { table, controls, words, reset }: Showing): BoardView {
  const life = new AbortController();
  const has = (control: Control): boolean => controls.includes(control);
  const host = (control: Control, id: string, tools: string | undefined, className?: string): HTMLElement | false =>
    has(control) && html("div", { id, class: className, "data-for": tools });

  const rules = host("rule", "rules", undefined, "segmented");
  const grid = html("div", { id: "grid", class: "board" });
  const status = html("p", { id: "status", role: "status", class: has("status") ? undefined : "unseen" });
  const spoken = html("p", { class: "unseen", "aria-live": "polite" });
  const score = html("b", { id: "score" });
  const actions = html("div", { id: "actions", class: "buttons", "data-for": "swap paint" });
  const readout = html(
    "div",
    { class: has("status") || has("score") || has("shuffle") ? "readout" : "contents" },
    status,
    host("shuffle", "dead-end", "swap"),
    has("score") && html("p", { class: "score", "data-for": "swap" }, word("score"), " ", score),
  );
  const parts = [
    rules,
    html("div", { id: "tray" }, grid),
    html("div", { id: "palette", "data-for": "paint" }),
    host("run", "transport", "explain", "buttons"),
    host("chain", "chain-bar", "swap paint", "buttons"),
    actions,
    host("legend", "legend", "swap paint"),
    readout,
    html("div", {
      id: "telling",
      "data-for": "explain",
      class: has("status") && !has("working") ? undefined : "unseen",
    }),
    host("tool", "tools", undefined, "tabs"),
    host("trials", "trials", undefined, "card"),
    host("chain", "chain", "swap paint", "card panel"),
    host("working", "working", "explain", "panel"),
    spoken,
  ];
  frame.replaceChildren(...parts.filter((part) => part !== false));

  let isInView = true;
  const speed = (): number => (isInView ? 1 : Infinity);
  const whisper = (message: Message): void => write(spoken, message(words));
  const board = mountTableBoard(grid, table, { speed, whisper, progressed: tell });
  const askHint = (): void => table.act(hint);
  const renders = mountParts(frame, { table, askHint, cellSize: board.cellSize, speed, whisper, signal: life.signal });
  const showSwitch = rules && mountSwitch(rules, (choice) => table.act(choose(choice)));
  const resetButton = actions.appendChild(textButton("reset", "reset", () => table.act(reset)));
  for (const button of [...actions.children]) if (!has(BUTTONS[button.id] ?? "deal")) button.remove();
  board.canvas.setAttribute("aria-label", words.boardLabel);
  showWords(frame, words);

  const watcher = new IntersectionObserver((entries) => {
    isInView = entries.at(-1)?.isIntersecting ?? true;
    if (!isInView && table.state.isRunning) table.set({ isRunning: false });
  });
  watcher.observe(frame);

  function tell(): void {
    status.setAttribute("aria-busy", String(board.scored() !== undefined));
    write(status, statusOf(table.state, board.scored())(words));
    write(score, scoreOf(table.state, board.scored()).toLocaleString("en"));
  }

  function show(state: State): void {
    const shown = factsOf(state.position).switch;
    frame.dataset.mode = state.tool;
    frame.classList.toggle("puyo", shown.choice === "puyo");
    showOnlyFor(frame, state.tool);
    if (showSwitch) showSwitch(shown, words);
    resetButton.disabled = state.past.length === 0;
    board.render(state);
    for (const render of renders) render(state, words);
    tell();
  }

  return {
    render: () => keepingFocus(root, board.canvas, () => show(table.state)),
    destroy() {
      watcher.disconnect();
      life.abort();
      board.destroy();
      frame.replaceChildren();
    },
  };
}
