// A Puyo chain, step by step.
import { button, html, type Markup, table } from "../../ui/controls";
import { play, stepBack } from "./actions";
import type { View } from "./parts";
import { chainOf, totalOf } from "./position";

/** A Puyo chain's sum, with a way forward and back through it. */
export function chainBar({ state, words: { tools }, sending }: View): Markup {
  const { steps, place = 0 } = chainOf(state.position);
  const { links, score } = totalOf(steps);
  const sent = links.reduce((all, { puyo }) => all + (puyo?.nuisance ?? 0), 0);
  return html`<div class="buttons chain-bar">
    ${button(tools.chainBack, sending(place > 0 && stepBack), { icon: "left" })}
    ${button(tools.chainForward, sending(place < steps.length && play(["step"])), { icon: "right" })}
    <b>${tools.chainTotal(links.length, score, sent, steps.at(-1)?.allClear ?? false)}</b>
  </div>`;
}

export function chainTable({ state, words }: View): Markup {
  const { steps, place = 0 } = chainOf(state.position);
  const { links } = totalOf(steps);
  const rows = links.map(({ chain, gems, score, puyo }) => {
    const bonuses = [puyo?.chainPower, puyo?.colorBonus, puyo?.groupBonus].join(" + ");
    return [chain, gems, bonuses, words.number(score), puyo?.nuisance];
  });
  const current = links.findIndex((link) => link === steps[place - 1]);
  return html`<section class="card panel chain">
    ${rows.length > 0 && table(words.tools.chainColumns, rows, current)}<small>${words.tools.puyoNote}</small>
  </section>`;
}
