// Two small boards: the last move under star, and under cross. Each can be played through.
import type { Trace } from "#core";
import { square } from "../../ui/board";
import { button, html, type Markup, mark } from "../../ui/controls";
import { seekTrial, trialPlace, watchTrial } from "./actions";
import type { View } from "./parts";
import { ask, COMPARED, type Compared, factsOf, totalOf, trialsOf } from "./position";

function trial(view: View, rule: Compared, { steps, stops, swap, isRefused }: Trace): Markup {
  const { state, words, sending } = view;
  const [place, scored, { links, gems, score }] = [trialPlace(state, rule), view.scored(rule), totalOf(steps)];
  const [{ compare }, name, stop] = [words, words[rule], stops[place] ?? ""];
  // Matches that stood there before a refused swap would look like its own.
  const detail = isRefused && steps.length === 0 ? "pieces" : "matches";
  const frame = () => ask(stop, (position) => position.frame(detail, undefined, undefined));
  const marks = place === 0 && scored === undefined && swap?.map((cell) => square(cell, "swapped"));
  const seen = scored === undefined ? place : (state.transient.trialStart ?? 0) + scored;
  const forward = place < steps.length && seekTrial(rule, place + 1, { from: stop, move: ["step"], start: place });
  return html`<figure class="panel" data-rule=${rule}>
    <figcaption>${mark(rule)}<b>${name}</b><small>${steps.length > 0 && `${seen} / ${steps.length}`}</small></figcaption>
    ${view.board({ frame, marks, label: compare.underRule(name) }, rule)}
    <div class="buttons transport">
      ${button(compare.earlier(name), sending(place > 0 && seekTrial(rule, place - 1)), { icon: "left" })}
      ${button(compare.watch, sending(watchTrial(rule)), { name: compare.watchUnder(name) })}
      ${button(compare.later(name), sending(forward), { icon: "right" })}
    </div>
    <p>${compare.trial(isRefused, links[0]?.gems ?? 0, links.length, gems, score)}</p>
  </figure>`;
}

export function trials(view: View): Markup {
  const [traces, { compare }] = [trialsOf(view.state.position), view.words];
  if (!traces.star) return false;
  return html`<section class="card trials">
    <p class="caption">${traces.star.swap ? compare.lastSwap : compare.lastResolve}</p>
    ${COMPARED.map((rule) => trial(view, rule, traces[rule] as Trace))}
    ${factsOf(view.state.position).switch.choice === "both" && html`<p class="caption">${compare.bothDiffers}</p>`}
  </section>`;
}
