// The released types of `gemfall/slim` and `gemfall/element`. It is compiled, and never run.
import type * as whole from "gemfall";
import type { GemfallBoardAttributes, GemfallBoardElement } from "gemfall/element";
import init, * as slim from "gemfall/slim";
import { is } from "./is.js";

// Wide types, so that a parameter that narrows is caught.
declare const source: string | URL | Response | BufferSource | WebAssembly.Module;
declare const [text, amount, onOrOff]: [string, number | string, "on" | "off"];
declare const tool: "swap" | "explain" | "paint";

is<Promise<void>>()(init());
is<Promise<void>>()(init(source));
is<Omit<typeof whole, "default">>()(slim);
is<slim.LevelGame>()(slim.Level.parse(text).start());

export const attributes: GemfallBoardAttributes[] = [
  {},
  { board: text, rule: text, refill: onOrOff, colors: amount, seed: amount, visible: amount },
  { tool, cell: text, probe: amount, forget: onOrOff, clear: onOrOff, marks: onOrOff, brush: text },
  { score: amount, chain: amount, from: text, star: text, cross: text, offer: text, well: text },
  { controls: text, lang: text },
];

const element = document.createElement("gemfall-board");
is<GemfallBoardElement & HTMLElement>()(element);
is<string[]>()(element.rows);
