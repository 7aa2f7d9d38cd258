// Small controls, whose words `showWords` fills in.
import { html, svg } from "../dom";
import type { Phrase } from "../words";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
};

export function textButton(id: string, word: Phrase | undefined, clicked: () => void): HTMLButtonElement {
  const button = html("button", { type: "button", id, "data-word": word });
  button.addEventListener("click", clicked);
  return button;
}

export function iconButton(id: string, icon: keyof typeof ICONS, name: Phrase, clicked: () => void): HTMLButtonElement {
  const button = textButton(id, undefined, clicked);
  button.className = "icon";
  button.dataset.label = name;
  button.append(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[icon] })));
  return button;
}

export const word = (name: Phrase, tag: "span" | "b" | "small" = "span"): HTMLElement =>
  html(tag, { "data-word": name });

export const mark = (rules: string): HTMLElement => html("i", { class: `mark ${rules}` });
