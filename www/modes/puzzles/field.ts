// What is drawn on and beside a puzzle's board.
import { svg } from "lit-html";
import { type Color, fieldFrame, landingOf, type NuisanceCounts, Renderer } from "#full";
import { square } from "../../ui/board";
import { cached, html, type Markup } from "../../ui/controls";
import type { GameView } from "../../ui/game-view";
import { drawn, picture } from "../../ui/picture";
import { hasPairs, isAim, isNuisance, nextShown, type State } from "./state";

const MAX_QUEUE = 9;
/** On a longer side, only every fifth line has its number. */
const MAX_NUMBERED = 16;
const TALLEST_DROP = 5;

/** Unlike `picture`, it draws hard nuisance, and a rule's matches. */
export const fieldPicture = (rows: string, cell = 96, rule = "cross"): Markup =>
  cached(rows + rule, () => drawn(fieldFrame(rows, rule, false), cell, Renderer));

export const pairPicture = ([pivot, other]: string): Markup => picture(`${other}/${pivot}`);

/** From 1. A field for pairs counts its rows from the floor, as Puyo's players do. */
function numbers(state: State): Markup {
  const { rows } = state.game.state;
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const line = (length: number, place: (at: number) => [x: number, y: number], side: string): Markup =>
    Array.from({ length }, (_, at) => {
      const [x, y] = place(at);
      const isShown = length <= MAX_NUMBERED || (at + 1) % 5 === 0;
      return isShown && svg`<g transform="translate(${x} ${y}) scale(.01)"><text class=${side}>${at + 1}</text></g>`;
    });
  return svg`<g class="numbers">
    ${line(width, (at) => [at + 0.5, height], "column")}
    ${line(height, (at) => [0, hasPairs(state) ? height - at - 0.5 : at + 0.5], "row")}
  </g>`;
}

/** The numbers, and the cells of a hint or of the next move of a solution. */
export function marks(state: State, isShowing: boolean): Markup {
  const { hint } = state.transient;
  const move = typeof hint === "object" ? hint : isShowing ? undefined : nextShown(state);
  if (!move || isNuisance(move)) return numbers(state);
  const cells = isAim(move) ? landingOf(state.game, move).map(({ row, col }) => [row, col] as const) : move;
  return [numbers(state), cells.map(([row, col]) => square([row, col], "hint"))];
}

function dropPicture(counts: NuisanceCounts): Markup {
  const column = (count: number, col: number): Markup =>
    Array.from(
      { length: Math.min(count, TALLEST_DROP) },
      (_, at) => svg`<circle cx=${col + 0.5} cy=${TALLEST_DROP - at - 0.5} r=".45"/>`,
    );
  return html`<svg viewBox="0 0 6 ${TALLEST_DROP}" aria-hidden="true">${counts.map(column)}</svg>
    <b aria-hidden="true">${counts.reduce((sum, count) => sum + count)}</b>`;
}

/** The pairs and drops to come. A design has them all, even a drop that play would begin with. */
function queued({ game, maker, file }: State): readonly (string | NuisanceCounts)[] {
  if (maker && file.pairs) return file.pairs;
  const entries: (string | NuisanceCounts)[] = game.state.queue.map((pair) => pair.join(""));
  for (const { after, counts } of game.drops().reverse()) entries.splice(after, 0, counts);
  return entries;
}

export function queue({ state, words }: GameView<State>): Markup {
  const entries = queued(state);
  const held = entries.findIndex((entry) => typeof entry === "string");
  const item = (entry: string | NuisanceCounts, at: number): Markup => {
    if (typeof entry === "string") {
      const colors = [...entry].map((color) => words.pieces[color as Color]).join(words.comma);
      return html`<li class=${at === held && "held"}>${pairPicture(entry)}<span class="unseen">${colors}</span></li>`;
    }
    const told = words.puzzles.nuisanceDrop(entry);
    return html`<li class="drop" title=${told}>${dropPicture(entry)}<span class="unseen">${told}</span></li>`;
  };
  const shown = entries.slice(0, entries.length > MAX_QUEUE ? MAX_QUEUE - 1 : MAX_QUEUE);
  return html`<ol class="queue" aria-label=${words.puzzles.pairsToCome}>
    ${shown.map(item)}${shown.length < entries.length && html`<li>+${entries.length - shown.length}</li>`}
  </ol>`;
}
