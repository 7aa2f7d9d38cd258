// The Compare view: one board, and the Swap, Explain and Paint tools.
import { element, keepingFocus, write } from "../dom";
import { explainPanel } from "../explain/panel";
import { words } from "../language";
import { showAddress } from "../navigation";
import { examplesPanel } from "../paint/examples";
import { palettePanel } from "../paint/palette";
import { textPanel } from "../paint/text-box";
import { statisticsPanel } from "../statistics";
import { tab } from "../storage";
import { choose } from "../table/actions";
import { mountTableBoard, type TableBoard } from "../table/board";
import { openPairs, pairsOf } from "../table/link";
import { factsOf } from "../table/position";
import { calmed, moved, type State, stateOf } from "../table/state";
import { scoreOf, statusOf } from "../table/status";
import { Table } from "../table/table";
import type { Frame, View } from "../view";
import { notify, say, whisper } from "../voice";
import { buttonsPanel } from "./buttons";
import { chainPanel } from "./chain";
import { legendPanel } from "./legend";
import { outcomesPanel } from "./outcomes";
import { settingsPanel } from "./settings";
import { speed } from "./speed";
import { trialsPanel } from "./trials";

const PANELS = [
  buttonsPanel,
  legendPanel,
  outcomesPanel,
  trialsPanel,
  chainPanel,
  settingsPanel,
  explainPanel,
  palettePanel,
  textPanel,
  examplesPanel,
  statisticsPanel,
];

const isFromGame = ({ position }: { position: string }): boolean => factsOf(position).well !== undefined;

/** The state after opening a link. Undo goes back to the board before, unless either came from a game. */
function opened(before: State | undefined, pairs: string): State {
  const { linked, news, address } = openPairs(pairs);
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
  let bench: { table: Table; panels: ((state: State) => void)[] } | undefined;

  function benchFor(state: State): NonNullable<typeof bench> {
    const table = new Table(state, render);
    const shared = { table, isShown: () => board !== undefined, cellSize: () => board?.cellSize() ?? 0 };
    return { table, panels: PANELS.map((panel) => panel(shared)) };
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
      for (const panel of panels) panel(state);
    });
    tell();
    showAddress(pairsOf(state));
    if (facts.well) return;
    own = state;
    tab.set("compare", pairsOf(state));
  }

  return {
    enter(arrival) {
      // An address with nothing in it asks for a new board. Only the view's own button asks for the last one.
      const state = own && !arrival ? calmed(own) : opened(own, arrival?.pairs ?? tab.get("compare") ?? "");
      bench ??= benchFor(state);
      bench.table.state = state;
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
      if (bench) for (const panel of bench.panels) panel(calmed(bench.table.state));
    },
    choose: (choice) => bench?.table.act(choose(choice)),
    render,
  };
}
