// The statistics panel: how each rule plays on a board of the present size and colours.
import type { GemfallError } from "#core";
import { type Background, startBackground } from "../background";
import type { Panel } from "../compare/panel";
import { button, element, find, html, onClicks, write } from "../dom";
import { words } from "../language";
import { memo } from "../memo";
import { factsOf } from "../table/position";
import type { Words } from "../words";
import type { Findings, Survey } from "../worker";
import { charts } from "./charts";

const CHOICES = ["star", "cross", "both"] as const;
const TRIALS = 4000;
/** Fixed, so that everyone sees the same figures, and `gemfall stats --seed 1` can repeat them. */
const SEED = 1;

interface Run {
  survey: Survey;
  findings: Findings;
  /** A run that was hidden begins again when it is next in view. */
  stage: "running" | "done" | "cancelled" | "failed" | "hidden";
}

const trialsIn = (findings: Findings): number =>
  Math.max(0, ...findings.map((found) => ("trials" in found ? found.trials : 0)));

const show = memo(({ survey, findings, stage }: Run, words: Words) => {
  const named = CHOICES.map((choice, index) => ({ choice, found: findings[index] }));
  const series = named.flatMap(({ choice, found }) => (found && "trials" in found ? { choice, report: found } : []));
  const refusals = named.flatMap(({ choice, found }) =>
    found && "refused" in found ? html("p", {}, `${words[choice]}: ${words.error(found.refused as GemfallError)}`) : [],
  );
  const { width = 0, height = 0, colors = 0 } = survey.options;
  const trials = trialsIn(findings);
  const summary = words.survey(width, height, colors, trials, stage === "cancelled");
  write(element("survey"), stage === "failed" ? words.noWorker : summary);
  element("charts").replaceChildren(...refusals, ...charts(series));
  find("#statistics progress", HTMLProgressElement).value = trials / TRIALS;
  const focused = document.activeElement;
  button("cancel").disabled = stage !== "running";
  button("measure").disabled = stage === "running";
  if (focused?.matches("#statistics :disabled"))
    find("#statistics summary", HTMLElement).focus({ preventScroll: true });
});

export const statisticsPanel: Panel = ({ table, isShown }) => {
  const fold = find("#statistics", HTMLDetailsElement);
  let worker: Background | undefined;
  let run: Run | undefined;

  function update(changes: Partial<Run>): void {
    if (!run) return;
    run = { ...run, ...changes };
    if (run.stage !== "running") worker?.end();
    show(run, words);
  }

  function start(survey: Survey): void {
    worker?.end();
    run = { survey, findings: [], stage: "running" };
    const found = (findings: Findings): void => {
      const isDone = trialsIn(findings) === TRIALS || findings.every((one) => "refused" in one);
      if (run?.stage === "running") update({ findings, stage: isDone ? "done" : "running" });
    };
    worker = startBackground(found, () => update({ stage: "failed" }));
    worker.ask({ survey });
  }

  function wanted(): Survey {
    const { width, height, colors, names } = factsOf(table.state.position);
    return { options: { width, height, colors, seed: SEED }, rules: names, trials: TRIALS };
  }

  function render(): void {
    const isInView = fold.open && isShown() && table.state.tool === "swap" && !document.hidden;
    if (!isInView && run?.stage === "running") update({ stage: "hidden" });
    if (!isInView) return;
    if (run?.stage === "hidden" || JSON.stringify(wanted()) !== JSON.stringify(run?.survey)) start(wanted());
    if (run) show(run, words);
  }

  onClicks({
    cancel: () => update({ stage: "cancelled" }),
    measure() {
      start(wanted());
      render();
    },
  });
  fold.addEventListener("toggle", render);
  document.addEventListener("visibilitychange", render);
  return render;
};
