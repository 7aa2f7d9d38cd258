// The Compare view: one board, and the Swap, Explain and Paint tools.
import { type Opened, Position } from "#core";
import { element, keepingFocus, write } from "../dom";
import { arrived } from "../engine";
import { showAllWords, words } from "../language";
import { showAddress } from "../navigation";
import { loadDraft } from "../paint/draft";
import { examplesPanel } from "../paint/examples";
import { textPanel } from "../paint/text-box";
import { mountParts } from "../parts";
import type { Render } from "../parts/part";
import { tab } from "../storage";
import { choose } from "../table/actions";
import { mountTableBoard, type TableBoard } from "../table/board";
import { linkedBy, pairsOf } from "../table/link";
import { factsOf } from "../table/position";
import { calmed, moved, type State, stateOf } from "../table/state";
import { scoreOf, statusOf } from "../table/status";
import { Table } from "../table/table";
import type { Frame, View } from "../view";
import { notify, say, whisper } from "../voice";
import { hinter } from "./hinter";
import { lessonsPanel } from "./lessons";
import { outcomesPanel } from "./outcomes";
import { puyoPanel } from "./puyo";
import { settingsPanel } from "./settings";
import { sharePanel } from "./share";
import { speed } from "./speed";
import { statisticsFold } from "./statistics-fold";

const PANELS = [lessonsPanel, outcomesPanel, settingsPanel, textPanel, examplesPanel, statisticsFold, sharePanel];

const isFromGame = ({ position }: { position: string }): boolean => factsOf(position).well !== undefined;

/** The state after opening a link. Undo goes back to the board before, unless either came from a game. */
function opened(before: State | undefined, pairs: string): State {
  // Opening a board gives none of the errors that only the full engine has.
  const { linked, news, address } = linkedBy((arrived?.Position ?? Position).open(pairs) as Opened);
  const complaint = address.complaint();
  if (complaint) notify((words) => words.brokenLink(complaint(words)));
  return before && !isFromGame(linked)
    ? moved(before, linked.position, { ...linked, news })
    : { ...stateOf(linked), news };
}

export function compareView(frame: Frame): View {
  let board: TableBoard | undefined;
  /** The visitor's own comparison, which waits here while the table shows a game's position. */
  let own: State | undefined;
  let bench: { table: Table; panels: Render[] } | undefined;

  function benchFor(state: State): NonNullable<typeof bench> {
    // Anything typed is loaded first, so that no action works on a board that the visitor has replaced.
    const table = new Table(state, render, loadDraft);
    const [isShown, cellSize] = [() => board !== undefined, () => board?.cellSize() ?? 0];
    const shared = {
      table,
      askHint: hinter(table),
      isShown,
      cellSize,
      speed,
      whisper,
      signal: new AbortController().signal,
    };
    const panels = [...mountParts(document, shared), ...[...PANELS, puyoPanel(frame)].map((panel) => panel(shared))];
    showAllWords();
    element("to-game").addEventListener("click", () => frame.go("play"));
    element("to-trials").addEventListener("click", () => element("trials").scrollIntoView({ block: "nearest" }));
    element("tools").addEventListener("change", () =>
      element(table.state.tool === "paint" ? "palette" : "rules").scrollIntoView({ block: "nearest" }),
    );
    return { table, panels };
  }

  function tell(): void {
    if (!bench) return;
    const [{ state }, scored] = [bench.table, board?.scored()];
    element("status").setAttribute("aria-busy", String(scored !== undefined));
    say(statusOf(state, scored));
    write(element("score"), scoreOf(state, scored).toLocaleString("en"));
  }

  function render(): void {
    if (!bench || !board) return;
    const [{ table, panels }, shown] = [bench, board];
    const { state } = table;
    const facts = factsOf(state.position);
    keepingFocus(document, shown.canvas, () => {
      frame.show(facts.well ? undefined : "compare", state.tool, facts.switch);
      document.body.classList.toggle("puyo", facts.switch.choice === "puyo");
      shown.canvas.setAttribute("aria-label", words.boardLabel);
      shown.render(state);
      element("borrowed").hidden = !facts.well;
      for (const panel of panels) panel(state, words);
      element("to-trials").hidden = element("trials").hidden;
    });
    tell();
    showAddress(pairsOf(state));
    tab.set("draft", state.draft?.text ?? "");
    if (facts.well) return;
    own = state;
    tab.set("compare", pairsOf(state));
  }

  return {
    enter(arrival) {
      // An address with nothing in it asks for a new board. Only the view's own button asks for the last one.
      const state = own && !arrival ? calmed(own) : opened(own, arrival?.pairs ?? tab.get("compare") ?? "");
      bench ??= benchFor(state);
      const typed = !own && arrival?.isReturn && tab.get("draft");
      bench.table.state = typed ? { ...state, draft: { text: typed } } : state;
      board = mountTableBoard(element("grid"), bench.table, { speed, whisper, progressed: tell });
      board.canvas.id = "board";
      render();
    },
    stop: () => bench?.table.act(calmed),
    leave() {
      board?.destroy();
      board = undefined;
      element("status").removeAttribute("aria-busy");
      document.body.classList.remove("puyo");
      if (bench) for (const panel of bench.panels) panel(calmed(bench.table.state), words);
    },
    choose: (choice) => bench?.table.act(choose(choice)),
    render,
  };
}
