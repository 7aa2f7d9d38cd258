import { html } from "lit-html";
import type { Estimate } from "#full";
import type { Markup } from "./controls";

/** An estimate with its interval, on a scale that ends at `most`. The style sheet lays it across or upright. */
export function bar({ value, low, high }: Estimate, most: number, rule: string): Markup {
  const sizes = Object.entries({ value, low, high }).map(([name, size]) => `--${name}:${(100 * size) / most}%`);
  return html`<span class="bar ${rule}" .style=${sizes.join(";")}><i></i><b></b></span>`;
}
