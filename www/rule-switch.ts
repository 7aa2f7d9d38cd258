// The Star / Cross / Both switch, and the rule names behind it.
import { element } from "./dom";
import { words } from "./words";

export type Choice = "star" | "cross" | "both" | "puyo";

/** The two rules being compared, by name. */
export interface Pair {
  star: string;
  cross: string;
}

export const USUAL_PAIR: Readonly<Pair> = { star: "star", cross: "cross" };

const radios = [...document.querySelectorAll<HTMLInputElement>("input[name=rule]")];

export const isCross = (name: string): boolean => name.startsWith("cross") || name === "puyo";

export function sizeOf(name: string): number {
  return Number(name.split(":")[1] ?? (isCross(name) ? 4 : 3));
}

export function nameOf(choice: Choice, pair: Pair): string {
  if (choice === "puyo") return choice;
  return choice === "both" ? `${pair.star}+${pair.cross}` : pair[choice];
}

export function choiceOf(rule: string): Choice {
  if (rule === "puyo") return rule;
  const parts = rule.split("+");
  if (parts.every(isCross)) return "cross";
  return parts.some(isCross) ? "both" : "star";
}

/** `pair`, with whichever of its two the rule names. */
export function pairOf(rule: string, pair: Pair): Pair {
  if (rule === "puyo") return pair;
  const parts = rule.split("+");
  return { star: parts.find((part) => !isCross(part)) ?? pair.star, cross: parts.find(isCross) ?? pair.cross };
}

export function showRule(rule: string): void {
  // Puyo joins the switch once it has been used, so that the first screen stays simple.
  if (rule === "puyo") {
    radios.at(-1)?.parentElement?.removeAttribute("hidden");
    element("rules").classList.add("four");
  }
  for (const radio of radios) radio.checked = radio.value === choiceOf(rule);
}

export function showGists({ star, cross }: Pair): void {
  element("star-gist").textContent = words.starGist(sizeOf(star));
  element("cross-gist").textContent = words.crossGist(sizeOf(cross));
}

export function onChoice(chosen: (choice: Choice) => void): void {
  for (const radio of radios) radio.addEventListener("change", () => chosen(radio.value as Choice));
}
