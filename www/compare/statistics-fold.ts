// The fold that brings in the statistics when it is first opened.
import { find } from "../dom";
import { words } from "../language";
import type { Render } from "../parts/part";
import { withFull } from "../waiting";
import type { Panel } from "./panel";

export const statisticsFold: Panel = (bench) => {
  const fold = find("#statistics", HTMLDetailsElement);
  let render: Render | undefined;
  const bring = (): void =>
    withFull(({ statisticsPanel }) => {
      render ??= statisticsPanel(bench);
      fold.classList.add("arrived");
      render(bench.table.state, words);
    });
  fold.addEventListener("toggle", () => fold.open && bring());
  return (state, words) => render?.(state, words);
};
