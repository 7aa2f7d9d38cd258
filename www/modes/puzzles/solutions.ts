// A puzzle's solutions. They are counted while it is being made, and listed only on request.
import type { PuzzleMove, SolutionGroup } from "#full";
import { type Job, job, quietly } from "../../app/mode";
import { square } from "../../ui/board";
import { button, fold, html, type Markup } from "../../ui/controls";
import type { GameView } from "../../ui/game-view";
import { showSolution } from "./actions";
import { fieldPicture } from "./field";
import { type Action, foundOf, hasPairs, type State, searchLink } from "./state";
import { brief, searchTold } from "./status";

const MAX_COUNTED = 1000;
const MAX_GROUPS = 12;
const MAX_ORDERS = 6;
const STACK_CELL = 40;

const keep = (state: State, found: NonNullable<State["search"]>["found"]): Action =>
  quietly<State>({ search: { link: searchLink(state), found } });

export function searchJob(state: State): Job<State> | false {
  if (!(state.isListing || state.maker) || !state.file.goal || typeof foundOf(state) !== "number") return false;
  const heard = (found: Parameters<typeof keep>[1]): Action => keep(state, found);
  return job(["solve", searchLink(state), MAX_COUNTED], heard, heard);
}

function groupList(view: GameView<State>, all: PuzzleMove[][], groups: SolutionGroup[]): Markup {
  const [{ puzzles }, listed] = [view.words, groups.slice(0, MAX_GROUPS)];
  const top = Math.min(...listed.map(({ rows }) => rows.findIndex((row, at) => /[^.]/.test(row) || !rows[at + 1])));
  const order = (at: number, differsAt?: number): Markup => {
    const moves = all[at] ?? [];
    const show = (): void => {
      view.opening(showSolution(moves))();
      view.root.querySelector<HTMLElement>(".forward")?.focus({ preventScroll: true });
    };
    const told = moves.map((move, step) =>
      step === differsAt ? html`<mark>${brief(move)}</mark>` : html`<span>${brief(move)}</span>`,
    );
    return html`<button type="button" title=${puzzles.solution(at + 1)} @click=${show}>${told.flatMap((one) => [one, " "])}</button>`;
  };
  const group = ({ rows, cells, solutions, differsAt }: SolutionGroup): Markup =>
    html`<li>
      <div class="close-up" aria-hidden="true">
        ${fieldPicture(rows.slice(top).join("/"), STACK_CELL, view.state.file.rule)}
        <svg class="probes" viewBox="0 ${top} ${rows[0]?.length} ${rows.length - top}">${cells.map((cell) => square(cell, "differs"))}</svg>
      </div>
      <div class="buttons solutions">
        ${all.length > 1 && html`<p class="note">${puzzles.group(solutions.length, differsAt === undefined ? undefined : differsAt + 1)}</p>`}
        ${solutions.slice(0, MAX_ORDERS).map((at, place) => order(at, place === 0 ? differsAt : undefined))}
      </div>
    </li>`;
  return html`${groups.length > 1 && html`<p class="note">${puzzles.groupsGist}</p>`}
    <ol class="groups">${listed.map(group)}</ol>
    ${groups.length > 0 && html`<p class="note">${puzzles.moveKey[hasPairs(view.state) ? "pairs" : "swaps"]}</p>`}
    ${groups.length > MAX_GROUPS && html`<p class="note">${puzzles.moreGroups(groups.length - MAX_GROUPS)}</p>`}`;
}

export function solutions(view: GameView<State>): Markup {
  const { state, words, send, sending } = view;
  const found = foundOf(state);
  // A search that was cancelled begins again.
  const toggled = (isListing: boolean): void =>
    send(quietly<State>({ isListing, search: typeof found === "function" ? undefined : state.search }));
  return fold(words.puzzles.solutionsTitle, state.isListing === true, toggled, () => {
    const cancel = button(words.cancel, sending(keep(state, (now) => now.puzzles.cancelled)));
    return html`<p class="found" aria-live=${state.maker ? "off" : "polite"}>${searchTold(state)(words)}</p>
      ${typeof found === "number" && html`<div class="buttons"><progress aria-label=${words.progress} .value=${found}></progress>${cancel}</div>`}
      ${typeof found === "object" && groupList(view, found.solutions, found.groups ?? [])}`;
  });
}
