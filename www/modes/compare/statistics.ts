// How each rule plays on a board of the present size and colours. Every figure in a chart is in the text too.
import type { Estimate, Report } from "#full";
import { type Job, job, quietly } from "../../app/mode";
import { bar } from "../../ui/bar";
import { button, fold, html, type Markup } from "../../ui/controls";
import { SIDES } from "../../ui/course";
import type { View } from "./parts";
import { factsOf } from "./position";
import type { State } from "./state";

const TRIALS = 4000;
/** Fixed, so that everyone sees the same figures, and `gemfall stats --seed 1` can repeat them. */
const SEED = 1;

function surveyOf({ position, statistics }: State) {
  const { width, height, colors, names } = factsOf(position);
  const key = String([width, height, colors, names]);
  return { options: { width, height, colors, seed: SEED }, names, key, ...(statistics?.key === key && statistics) };
}

export function statisticsJob(state: State): Job<State> | undefined {
  const { options, names, key, ending } = surveyOf(state);
  if (!state.statistics || ending) return undefined;
  return job(
    ["statistics", options, names, TRIALS],
    (found, isDone) => quietly<State>({ statistics: { key, found, ...(isDone && { ending: "done" }) } }),
    (cause) => quietly<State>({ statistics: { key, ending: cause } }),
  );
}

/** A tiny figure keeps a digit, so that a rare event does not read as an impossible one. */
const plain = (value: number): string =>
  value > 1e-6 && value < 0.01 ? value.toPrecision(1) : value.toFixed(value < 1e-6 ? 0 : value < 10 ? 2 : 1);
const percent = (value: number): string => `${plain(100 * value)}%`;
const interval = ({ low, high }: Estimate, format: typeof plain): string =>
  `${format(low).replace("%", "")}–${format(high)}`;

const MEASURES = { removable: percent, swaps: plain, dead: percent, meanChain: plain, stopped: percent };

function charts({ words }: View, series: { side: (typeof SIDES)[number]; report: Report }[]): Markup {
  const measure = (name: keyof typeof MEASURES): Markup => {
    const [format, most] = [MEASURES[name], Math.max(...series.map(({ report }) => report[name].high)) || 1];
    // A mean that was cut short must not pass for the whole.
    if (name === "stopped" && series.every(({ report }) => report.stopped.value === 0)) return undefined;
    return html`<figure><figcaption>${words.tools.measures[name]}</figcaption>${series.map(
      ({ side, report: { [name]: estimate } }) => html`<div class="measure">
        <span>${words[side]}</span>${bar(estimate, most, side)}
        <span><strong>${format(estimate.value)}</strong> <small>${interval(estimate, format)}</small></span>
      </div>`,
    )}</figure>`;
  };
  const most = Math.max(...series.flatMap(({ report }) => report.chains.map((share) => share.high)));
  const spread = series.map(({ side, report: { chains } }) => {
    const column = (share: Estimate, index: number): Markup => {
      const length = `${index + 1}${index === chains.length - 1 ? "+" : ""}`;
      const title = `${length}: ${percent(share.value)} (${interval(share, percent)})`;
      return html`<span role="img" title=${title} aria-label=${title}>${bar(share, most, side)}${length}</span>`;
    };
    return html`<div><div class="columns">${chains.map(column)}</div>${words[side]}
      <small>${words.tools.singles(percent(chains[0]?.value ?? 0))}</small></div>`;
  });
  return html`${(Object.keys(MEASURES) as (keyof typeof MEASURES)[]).map(measure)}
    <figure><figcaption>${words.tools.chainSpread}</figcaption><div class="columns spread">${spread}</div></figure>`;
}

export function statistics(view: View): Markup {
  const { state, words, send, sending } = view;
  const toggled = (isOpen: boolean): void => send(quietly({ statistics: isOpen ? {} : undefined }));
  return fold(words.tools.statistics, state.statistics !== undefined, toggled, () => {
    const { options, key, found = [], ending } = surveyOf(state);
    const results = SIDES.map((side, at) => ({ side, result: found[at] }));
    const series = results.flatMap(({ side, result: report }) =>
      report && "trials" in report ? { side, report } : [],
    );
    const trials = series[0]?.report.trials ?? 0;
    const summary = words.tools.survey(options.width, options.height, options.colors, trials, ending === "cancelled");
    const cancel = quietly<State>({ statistics: { key, found, ending: "cancelled" } });
    return html`<p class="survey">${typeof ending === "function" ? ending(words) : summary}</p>
      <div class="buttons">
        <progress aria-label=${words.progress} .value=${trials / TRIALS}></progress>
        ${ending ? button(words.tools.measureAgain, sending(quietly({ statistics: {} }))) : button(words.cancel, sending(cancel))}
      </div>
      ${results.map(({ side, result }) => result && "code" in result && html`<p>${words[side]}: ${words.errors.error(result)}</p>`)}
      <div class="panel charts">${series.length > 0 && charts(view, series)}</div>
      <small>${words.tools.method}</small>`;
  });
}
