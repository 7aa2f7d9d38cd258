// The fold that lists a puzzle's solutions. They are searched for only while it is open.
import type { PuzzleMove } from "#full";
import { type Job, job, quietly } from "../../app/mode";
import { wayOf } from "../../i18n";
import { button, fold, html, type Markup } from "../../ui/controls";
import type { GameView } from "../../ui/game-view";
import { showSolution } from "./actions";
import { type Action, isAim, type State, written } from "./state";

const MAX_COUNTED = 1000;
const MAX_LISTED = 24;
const ARROWS: Record<string, string> = { up: "↑", right: "→", down: "↓", left: "←" };

/** A column and the other gem's side; or a row, a column and the way to swap. They count from 1. */
const brief = (move: PuzzleMove): string =>
  isAim(move) ? `${move[0] + 1}${ARROWS[move[1]]}` : `${move[0][0] + 1},${move[0][1] + 1}${ARROWS[wayOf(...move)]}`;

function searchOf({ file, search }: State) {
  const link = written(file);
  const keep = (found: NonNullable<State["search"]>["found"]): Action => quietly<State>({ search: { link, found } });
  return { link, keep, found: (search?.link === link ? search.found : undefined) ?? 0 };
}

export function searchJob(state: State): Job<State> | false {
  if (!state.search || !state.file.goal) return false;
  const { link, keep, found } = searchOf(state);
  return typeof found === "number" && job(["solve", link, MAX_COUNTED], keep, keep);
}

export function solutions(view: GameView<State>): Markup {
  const { state, words, send, sending } = view;
  const toggled = (isOpen: boolean): void => send(quietly({ search: isOpen ? {} : undefined }));
  return fold(words.puzzles.solutionsTitle, state.search !== undefined, toggled, () => {
    const [{ keep, found }, { puzzles }] = [searchOf(state), words];
    const { solutions = [], complete = false, stopped = undefined } = typeof found === "object" ? found : {};
    const result =
      solutions.length > 0 ? puzzles.found(solutions.length, stopped) : complete ? puzzles.noSolution : puzzles.gaveUp;
    const entry = (moves: PuzzleMove[], at: number): Markup => {
      const show = (): void => {
        view.opening(showSolution(moves))();
        view.root.querySelector<HTMLElement>(".forward")?.focus({ preventScroll: true });
      };
      return html`<button type="button" title=${puzzles.solution(at + 1)} @click=${show}>${moves.map(brief).join("  ")}</button>`;
    };
    const cancel = button(words.cancel, sending(keep((now) => now.puzzles.cancelled)));
    return html`<p class="found" aria-live="polite">
        ${typeof found === "number" ? puzzles.searching(0) : typeof found === "function" ? found(words) : result}
      </p>
      ${typeof found === "number" && html`<div class="buttons"><progress aria-label=${words.progress} .value=${found}></progress>${cancel}</div>`}
      <div class="buttons solutions">${solutions.slice(0, MAX_LISTED).map(entry)}</div>`;
  });
}
