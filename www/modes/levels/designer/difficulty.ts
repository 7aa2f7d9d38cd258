// How hard the design is under each rule, and the presses that set its moves and stars from that.
import { svg } from "lit-html";
import type { Difficulty, Player } from "#full";
import { memo } from "../../../app/memo";
import { type Job, job } from "../../../app/mode";
import { type Message, messageOf } from "../../../i18n";
import { bar } from "../../../ui/bar";
import { button, checkbox, html, type Markup, range, select, table } from "../../../ui/controls";
import { SIDES } from "../../../ui/course";
import type { GameView } from "../../../ui/game-view";
import { DESIGNER, fileUnder, ruleName, type Source, type State } from "../state";
import { edit, reportOn, setDesigner } from "./draft";

const GAMES = 200;
/** Fixed, so that everyone sees the same figures, and `gemfall level difficulty --seed 1` can repeat them. */
const SEED = 1;
/** The percentiles of the bot's winning scores that earn each star. */
const STAR_PERCENTILES = [5, 45, 85];
/** A smaller share of leftovers is a game or two, and would only hide the board. */
const LEAST_SHOWN = 0.045;

/** The level under each rule, without its words, which change no figure; or why that rule cannot play it. */
const filesOf = memo((source: Source) =>
  SIDES.map((side): string | Message => {
    try {
      return JSON.stringify({ ...JSON.parse(fileUnder(source, side)), name: null, hint: null });
    } catch (error) {
      return messageOf(error);
    }
  }),
);

/** The strong player is slow, so it plays only the chosen rule. */
function measured({ source, side, designer = DESIGNER }: State) {
  const [files, { player, figures }] = [filesOf(source), designer];
  const own = files[SIDES.indexOf(side)];
  const levels = (player === "strong" ? [own] : files).filter((file) => typeof file === "string");
  const key = player + levels;
  const { found, fault } = figures?.key === key ? figures : {};
  const of = (file: unknown): Difficulty | undefined => found?.[levels.indexOf(file as string)];
  return { files, levels, key, fault, of, chosen: of(own) };
}

const isBroken = ({ draft }: State): boolean => !draft || reportOn(draft.text)[1];

export function difficultyJob(state: State): Job<State> | undefined {
  if (!state.designer) return undefined;
  const { levels, key, fault, chosen } = measured(state);
  if (fault || chosen?.games === GAMES) return undefined;
  return job(
    ["difficulty", levels, GAMES, SEED, state.designer.player],
    (found) => setDesigner({ figures: { key, found } }),
    (fault) => setDesigner({ figures: { key, fault } }),
  );
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Each cell's share, to lay over the board. */
export function leftovers(state: State): Markup {
  if (!state.designer?.showsLeftovers || state.draft?.isPending || isBroken(state)) return undefined;
  const mark = (share: number, row: number, col: number): Markup =>
    svg`<g class="leftover" transform="translate(${col} ${row}) scale(.01)">
      <rect x="6" y="6" width="88" height="88" rx="16" stroke-opacity=${0.35 + 0.65 * share} fill-opacity=${0.4 * share}/>
      <text x="50" y="60">${percent(share)}</text></g>`;
  return measured(state).chosen?.leftovers.flatMap((shares, row) =>
    shares.flatMap((share, col) => (share >= LEAST_SHOWN ? [mark(share, row, col)] : [])),
  );
}

/** Round figures, each above the last. */
function starsFrom({ scorePercentiles }: Difficulty): number[] {
  let last = 0;
  return STAR_PERCENTILES.map((at) => {
    last = Math.max(last + 10, 10 * Math.floor((scorePercentiles[at] ?? 0) / 10));
    return last;
  });
}

export function difficulty({ state, words, send, sending }: GameView<State>): Markup {
  const [{ files, levels, fault, of, chosen }, own] = [measured(state), words.levels.designer];
  const { player, wantedRate, showsLeftovers } = state.designer ?? DESIGNER;
  if (isBroken(state)) return html`<p class="note">${own.mendToMeasure}</p>`;
  const sides = SIDES.filter((side) => player === "quick" || side === state.side);
  const rows = sides.map((side) => {
    const file = files[SIDES.indexOf(side)] ?? "";
    if (typeof file !== "string") return [words[side], "", html`<small class="fault">${file(words)}</small>`, "", ""];
    const { winRate: rate, randomWinRate, games, unfinished, randomUnfinished } = of(file) ?? {};
    const wins =
      rate && html`${percent(rate.value)} <small>${Math.round(100 * rate.low)}–${Math.round(100 * rate.high)}</small>`;
    return [
      ruleName({ side, file }, words),
      JSON.parse(file).moves ?? "∞",
      rate && bar(rate, 1, side),
      !rate ? "…" : unfinished === games ? "?" : wins,
      !randomWinRate ? "…" : randomUnfinished === games ? "?" : percent(randomWinRate.value),
    ];
  });
  const done = levels.length > 0 && chosen?.games === GAMES && !state.draft?.isPending ? chosen : undefined;
  const moves = done ? done.curve.findIndex((rate) => rate >= wantedRate / 100) : 0;
  const cutOff = chosen ? chosen.unfinished + chosen.randomUnfinished : 0;
  const hasLeftovers = chosen?.leftovers.flat().some((share) => share > 0);
  return html`<div class="difficulty" aria-busy=${!fault && !done}>
      ${table(own.columns, rows, sides.indexOf(state.side))}
      <small>${fault?.(words) ?? (done ? own.measured(done.games, ruleName(state, words), done.movesNeeded) : own.measuring(chosen?.games ?? 0, GAMES))}
        ${cutOff > 0 && own.unfinished(cutOff)}</small>
    </div>
    <div class="fields">
      <label class="wide">${own.player}${select(own.player, Object.entries(own.players), player, (chosen) => send(setDesigner({ player: chosen as Player })))}</label>
      <label class="wide">${own.wantedRate}${range(own.wantedRate, wantedRate, [5, 95, 5], (rate) => send(setDesigner({ wantedRate: rate })))}
        <b class="rate">${percent(wantedRate / 100)}</b></label>
    </div>
    <div class="buttons">
      ${button(own.setMoves(moves > 0 ? moves : undefined), sending(moves > 0 && edit({ moves })))}
      ${button(own.setStars, sending(done && done.scorePercentiles.length > 0 && edit({ stars: starsFrom(done) })))}
    </div>
    <p class="note">${moves < 0 && own.noLimitWill(percent(wantedRate / 100))}</p>
    ${checkbox(own.showLeftovers, showsLeftovers, (isOn) => send(setDesigner({ showsLeftovers: isOn })))}
    <p class="note">${showsLeftovers && chosen && (hasLeftovers ? own.leftovers : own.noLeftovers)}</p>`;
}
