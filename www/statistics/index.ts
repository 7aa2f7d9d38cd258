// The statistics panel: how each rule plays on a board of the present size and colours.
import type { GemfallError } from "#core";
import type { Table } from "../compare/table";
import { button, element, find, html } from "../dom";
import { startWorker } from "../engine";
import { nameOf } from "../rule-switch";
import { words } from "../words";
import type { Findings, Job, Survey } from "../worker";
import { charts } from "./charts";

const CHOICES = ["star", "cross", "both"] as const;
const TRIALS = 4000;
/** Fixed, so that everyone sees the same figures, and `gemfall stats --seed 1` can repeat them. */
const SEED = 1;

export function connectStatistics(table: Table): void {
  const panel = find("#statistics", HTMLDetailsElement);
  const progress = find("progress", HTMLProgressElement, panel);
  let worker: Worker | undefined;
  let survey: Survey | undefined;
  let findings: Findings = [];

  function wanted(): Survey {
    const [width, height] = table.size();
    const rules = CHOICES.map((choice) => nameOf(choice, table.pair));
    return { options: { width, height, colors: table.game.colors, seed: SEED }, rules, trials: TRIALS };
  }

  function show(): void {
    const named = CHOICES.map((choice, index) => ({ choice, found: findings[index] }));
    const series = named.flatMap(({ choice, found }) => (found && "trials" in found ? { choice, report: found } : []));
    const refusals = named.flatMap(({ choice, found }) =>
      found && "refused" in found
        ? html("p", {}, `${words[choice]}: ${words.error(found.refused as GemfallError)}`)
        : [],
    );
    const trials = series[0]?.report.trials ?? 0;
    if (trials === TRIALS || refusals.length === CHOICES.length) stop();
    const { width = 0, height = 0, colors = 0 } = survey?.options ?? {};
    element("survey").textContent = words.survey(width, height, colors, trials);
    element("charts").replaceChildren(...refusals, ...charts(series));
    progress.value = trials / TRIALS;
    button("measure").textContent = worker ? words.cancel : words.measureAgain;
  }

  function stop(): void {
    worker?.terminate();
    worker = undefined;
  }

  function start(): void {
    stop();
    [survey, findings] = [wanted(), []];
    worker = startWorker((found: Findings) => {
      findings = found;
      show();
    });
    worker.postMessage({ survey } satisfies Job);
  }

  function follow(): void {
    if (!panel.open) stop();
    else if (JSON.stringify(wanted()) !== JSON.stringify(survey)) start();
    show();
  }

  button("measure").addEventListener("click", () => {
    if (worker) stop();
    else start();
    show();
  });
  panel.addEventListener("toggle", () => {
    if (progress.value < 1) survey = undefined;
    follow();
  });
  table.onRest(follow);
}
