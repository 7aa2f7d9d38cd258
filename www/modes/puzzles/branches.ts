// In practice, the lines that were undone and played over are kept, to go back to.
import { html, type Markup } from "../../ui/controls";
import type { GameView } from "../../ui/game-view";
import { action, type Line, type State, stateOf } from "./state";
import { brief } from "./status";

const MAX_BRANCHES = 50;
const MAX_BRIEF = 4;

function sharedMoves(a: Line, b: Line): number {
  const at = a.findIndex((move, at) => String(move) !== String(b[at]));
  return at < 0 ? a.length : at;
}

const isWithin = (short: Line, long: Line): boolean => sharedMoves(short, long) === short.length;

/** The line to follow once these moves are on the board, and the others, newest first. */
export function branching({ line, branches = [], file }: State, played: Line): Pick<State, "line" | "branches"> {
  const all = file.goal ? [line] : [line, ...branches];
  const followed = all.find((one) => isWithin(played, one)) ?? played;
  const others = all.filter((one) => !isWithin(one, followed)).slice(0, MAX_BRANCHES);
  return { line: followed, branches: file.goal ? undefined : others };
}

export const openBranch = action((state, line: Line) => ({
  state: { ...stateOf(state, line), branches: branching(state, line).branches },
  saves: true,
}));

export function branchList({ state, words, opening }: GameView<State>): Markup {
  const entry = (line: Line): Markup => {
    const from = sharedMoves(line, state.line);
    const moves =
      line
        .slice(from, from + MAX_BRIEF)
        .map(brief)
        .join("  ") + (line.length > from + MAX_BRIEF ? " …" : "");
    return html`<button type="button" @click=${opening(openBranch(line))}
      >${moves}<small>${words.puzzles.branch(from + 1, line.length)}</small></button>`;
  };
  return (
    !!state.branches?.length &&
    html`<div class="card panel">
      <h2>${words.puzzles.branches}</h2><div class="buttons solutions branches">${state.branches.map(entry)}</div>
    </div>`
  );
}
