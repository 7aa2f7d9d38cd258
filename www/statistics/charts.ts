// Small charts of estimates, each with its confidence interval. Every figure is in the text too.
import type { Estimate, Report } from "#full";
import { html } from "../dom";
import { words } from "../language";

export interface Series {
  /** Names the rule's colour, and its word. */
  choice: "star" | "cross" | "both";
  report: Report;
}

type Format = (value: number) => string;

/** A tiny figure keeps a digit, so that a rare event does not read as an impossible one. */
const plain: Format = (value) =>
  value > 1e-6 && value < 0.01 ? value.toPrecision(1) : value.toFixed(value < 1e-6 ? 0 : value < 10 ? 2 : 1);
const percent: Format = (value) => `${plain(100 * value)}%`;
const range = ({ low, high }: Estimate, format: Format): string => `${format(low).replace("%", "")}–${format(high)}`;

/** A bar with a whisker, on a scale that ends at `most`. The style sheet lays it across or upright. */
export function bar({ value, low, high }: Estimate, most: number, choice: string): HTMLElement {
  const made = html("span", { class: `bar ${choice}` }, html("i"), html("b"));
  for (const [name, size] of Object.entries({ value, low, high }))
    made.style.setProperty(`--${name}`, `${(100 * size) / most}%`);
  return made;
}

function figure(title: string, ...rows: HTMLElement[]): HTMLElement {
  return html("figure", {}, html("figcaption", {}, title), ...rows);
}

function compared(title: string, series: Series[], pick: (report: Report) => Estimate, format: Format): HTMLElement {
  const most = Math.max(...series.map(({ report }) => pick(report).high)) || 1;
  const rows = series.map(({ choice, report }) => {
    const estimate = pick(report);
    const value = html(
      "span",
      {},
      html("strong", {}, format(estimate.value)),
      " ",
      html("small", {}, range(estimate, format)),
    );
    return html("div", { class: "measure" }, html("span", {}, words[choice]), bar(estimate, most, choice), value);
  });
  return figure(title, ...rows);
}

function spread(series: Series[]): HTMLElement {
  const most = Math.max(...series.flatMap(({ report }) => report.chains.map((share) => share.high)));
  const charts = series.map(({ choice, report: { chains } }) => {
    const columns = chains.map((share, index) => {
      const length = `${index + 1}${index === chains.length - 1 ? "+" : ""}`;
      const title = `${length}: ${percent(share.value)} (${range(share, percent)})`;
      return html("span", { title, role: "img", "aria-label": title }, bar(share, most, choice), length);
    });
    const [single] = chains;
    return html(
      "div",
      {},
      html("div", { class: "columns" }, ...columns),
      words[choice],
      html("small", {}, words.singles(percent(single?.value ?? 0))),
    );
  });
  return figure(words.chainSpread, html("div", { class: "spread" }, ...charts));
}

export function charts(series: Series[]): HTMLElement[] {
  if (series.length === 0) return [];
  return [
    compared(words.removableShare, series, (report) => report.removable, percent),
    compared(words.freshSwaps, series, (report) => report.swaps, plain),
    compared(words.deadChance, series, (report) => report.dead, percent),
    compared(words.meanChain, series, (report) => report.meanChain, plain),
    // A mean that was cut short must not pass for the whole.
    ...(series.some(({ report }) => report.stopped.value > 0)
      ? [compared(words.stoppedShare, series, (report) => report.stopped, percent)]
      : []),
    spread(series),
  ];
}
