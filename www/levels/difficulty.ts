// How hard the level is under each rule, measured off the main thread.
import type { Difficulty } from "#full";
import { type Background, startBackground } from "../background";
import { SIDES, type Side } from "../course";
import { element, find, html, input, write } from "../dom";
import { words } from "../language";
import { bar } from "../statistics/charts";
import { type Message, messageOf } from "../words";
import { levelWords } from "../words/levels";
import { type Attempt, fileUnder, ruleName, type Source } from "./attempt";

const GAMES = 200;
/** Fixed, so that everyone sees the same figures, and `gemfall level difficulty --seed 1` can repeat them. */
const SEED = 1;
const MOST_KEPT = 32;

type Row = { side: Side } & ({ file: string; found?: Difficulty } | { refusal: Message });

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function rowsOf(source: Source): Row[] {
  return SIDES.map((side) => {
    try {
      return { side, file: fileUnder(source, side) };
    } catch (error) {
      return { side, refusal: messageOf(error) };
    }
  });
}

function cellsOf(row: Row): HTMLElement[] {
  if ("refusal" in row)
    return [
      html("th", { scope: "row" }, words[row.side]),
      html("td", { colspan: 4 }, html("small", {}, row.refusal(words))),
    ];
  const [{ moves }, { side, found }] = [JSON.parse(row.file), row];
  const rate = found?.winRate;
  return [
    html("th", { scope: "row" }, ruleName(row, words)),
    html("td", {}, moves ?? "∞"),
    html("td", { class: "chart" }, rate && bar(rate, 1, side)),
    html(
      "td",
      {},
      rate ? percent(rate.value) : "…",
      " ",
      rate && html("small", {}, `${Math.round(100 * rate.low)}–${Math.round(100 * rate.high)}`),
    ),
    html("td", {}, found ? percent(found.randomWinRate.value) : "…"),
  ];
}

export class Measurer {
  /** By source. A run that was cut short is not kept. */
  private readonly finished = new Map<string, Row[]>();
  private run: { key: string; rows: Row[]; hasFailed?: boolean } | undefined;
  private worker: Background | undefined;
  private side: Side = "star";

  constructor() {
    input("wanted-rate").addEventListener("input", () => this.show());
  }

  render({ source, side }: Attempt): void {
    const key = JSON.stringify(source);
    if (this.run?.key !== key) this.start(key, source);
    this.side = side;
    this.show();
  }

  stop(): void {
    this.worker?.end();
    this.run = undefined;
  }

  private start(key: string, source: Source): void {
    this.stop();
    const known = this.finished.get(key);
    const run: NonNullable<typeof this.run> = { key, rows: known ?? rowsOf(source) };
    this.run = run;
    if (known) return;
    const playable = run.rows.filter((row) => "file" in row);
    const heard = (findings: Difficulty[]): void => {
      for (const [at, row] of playable.entries()) row.found = findings[at];
      if (findings[0]?.games === GAMES) {
        if (this.finished.size >= MOST_KEPT) this.finished.clear();
        this.finished.set(key, run.rows);
        this.worker?.end();
      }
      this.show();
    };
    this.worker = startBackground(heard, () => {
      run.hasFailed = true;
      this.show();
    });
    this.worker.ask({ levels: playable.map(({ file }) => file), games: GAMES, seed: SEED });
  }

  private show(): void {
    const [{ rows = [], hasFailed = false } = {}, own] = [this.run, levelWords(words)];
    const lines = rows.map((row) => html("tr", { "aria-current": row.side === this.side }, ...cellsOf(row)));
    find("#difficulty tbody", HTMLElement).replaceChildren(...lines);
    const chosen = rows.find(({ side }) => side === this.side);
    const found = chosen && "file" in chosen ? chosen.found : undefined;
    element("difficulty").setAttribute("aria-busy", String(!hasFailed && found?.games !== GAMES));
    const measured =
      found && chosen && "file" in chosen
        ? own.measured(found.games, ruleName(chosen, words), found.movesNeeded)
        : own.measuring;
    write(element("measured"), hasFailed ? words.noWorker : measured);
    const wanted = input("wanted-rate").valueAsNumber / 100;
    const limit = found?.curve.findIndex((rate) => rate >= wanted) ?? -1;
    write(element("wanted-moves"), found ? own.limitFor(percent(wanted), limit > 0 ? limit : undefined) : "");
  }
}
