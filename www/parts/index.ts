// Every part, by the id of its host. `data-for` on a host names the tools that show it.
import { tellingPart, transportPart, workingPart } from "../explain/parts";
import { buttonsPart, shufflePart } from "./buttons";
import { chainBarPart, chainTablePart } from "./chain";
import { legendPart } from "./legend";
import { palettePart } from "./palette";
import type { Bench, Part, Render } from "./part";
import { toolsPart } from "./tools";
import { trialsPart } from "./trials";

const PARTS: Record<string, Part> = {
  tools: toolsPart,
  actions: buttonsPart,
  "dead-end": shufflePart,
  legend: legendPart,
  trials: trialsPart,
  "chain-bar": chainBarPart,
  chain: chainTablePart,
  transport: transportPart,
  telling: tellingPart,
  working: workingPart,
  palette: palettePart,
};

/** Mounts each part that has a host in `root`. */
export const mountParts = (root: ParentNode, bench: Bench): Render[] =>
  Object.entries(PARTS).flatMap(([id, part]) => {
    const host = root.querySelector<HTMLElement>(`#${id}`);
    return host ? part(host, bench) : [];
  });

export function showOnlyFor(root: ParentNode, mode: string): void {
  for (const part of root.querySelectorAll<HTMLElement>("[data-for]")) {
    part.hidden = !part.dataset.for?.split(" ").includes(mode);
  }
}
