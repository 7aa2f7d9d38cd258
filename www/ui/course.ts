// A course of levels or puzzles: its numbered buttons, and the rules that each has been finished under.
import type { Words } from "../i18n";
import { html, type Markup, mark } from "./controls";

export const SIDES = ["star", "cross", "both"] as const;
/** One side of the rule switch. */
export type Side = (typeof SIDES)[number];

export interface Entry {
  title: string;
  finished: Side[];
  isCurrent: boolean;
  /** How many of three it has earned, and that in words. */
  stars?: readonly [count: number, words: string];
  open(): void;
}

export const stars = (count: number): Markup =>
  html`<span class="stars">${[0, 1, 2].map((at) => (at < count ? html`<b>★</b>` : "☆"))}</span>`;

export const course = (words: Words, entries: Entry[]): Markup =>
  html`<ol class="course">${entries.map(({ title, finished, isCurrent, stars: earned, open }, at) => {
    const rules = finished.map((side) => words[side]);
    const label =
      rules.length > 0 ? [words.finishedUnder(title, rules), earned?.[1]].filter(Boolean).join(words.comma) : title;
    return html`<li><button type="button" class=${rules.length > 0 ? "won" : ""} title=${label} aria-label=${label}
      aria-current=${isCurrent} @click=${open}>${at + 1}${rules.length > 0 && earned && stars(earned[0])}<span class="wins">${finished.map(mark)}</span></button></li>`;
  })}</ol>`;

/** The name that a link gives, or its number from 1. */
export const entryNamed = <Name extends string>(names: Name[], text: string): Name | undefined =>
  names.find((name, at) => name === text.toLowerCase() || String(at + 1) === text);
