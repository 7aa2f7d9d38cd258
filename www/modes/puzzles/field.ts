// What is drawn on and beside a puzzle's board.
import { svg } from "lit-html";
import { fieldFrame, landingOf, type NuisanceCounts, Renderer } from "#full";
import { square } from "../../ui/board";
import { cached, html, type Markup } from "../../ui/controls";
import type { GameView } from "../../ui/game-view";
import { drawn } from "../../ui/picture";
import { hasPairs, isAim, isNuisance, nextShown, type State } from "./state";

const MAX_QUEUE = 9;
/** On a longer side, only every fifth line has its number. */
const MAX_NUMBERED = 16;
const TALLEST_DROP = 5;

export const fieldPicture = (rows: string, cell = 96, rule = "cross"): Markup =>
  cached(rows + rule, () => drawn(fieldFrame(rows, rule, false), cell, Renderer));

export const pairPicture = ([pivot, other]: Iterable<string>): Markup => fieldPicture(`${other}/${pivot}`);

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

export function queue({ state, words }: GameView<State>): Markup {
  const { game, maker, file } = state;
  const pairs = game.state.queue.map(
    (pair, at) =>
      html`<li class=${at === 0 && "held"}>${pairPicture(pair)}<span class="unseen">${pair.map((color) => words.pieces[color]).join(words.comma)}</span></li>`,
  );
  // A design is shown as it is before a first drop.
  const leading = (maker && file.pairs?.findIndex((entry) => typeof entry === "string")) || 0;
  const first = file.pairs?.slice(0, leading < 0 ? undefined : leading) as NuisanceCounts[] | undefined;
  const drops = [...(first ?? []).map((counts) => ({ after: 0, counts })), ...game.drops()];
  const entries: Markup[] = [...pairs];
  for (const { after, counts } of drops.reverse()) {
    const told = words.puzzles.nuisanceDrop(counts);
    entries.splice(
      after,
      0,
      html`<li class="drop" title=${told}>${dropPicture(counts)}<span class="unseen">${told}</span></li>`,
    );
  }
  const shown = entries.slice(0, entries.length > MAX_QUEUE ? MAX_QUEUE - 1 : MAX_QUEUE);
  return html`<ol class="queue" aria-label=${words.puzzles.pairsToCome}>
    ${shown}${shown.length < entries.length && html`<li>+${entries.length - shown.length}</li>`}
  </ol>`;
}
