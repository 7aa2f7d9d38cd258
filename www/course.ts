// A course of levels or puzzles: its numbered buttons, and the rules that each can be finished under.
import { html } from "./dom";
import { mark } from "./parts/controls";

export type Side = "star" | "cross" | "both";
export const SIDES: Side[] = ["star", "cross", "both"];

export interface Entry {
  label: string;
  /** The rules that it has been finished under. */
  sides: Side[];
}

/** Fills `host`, and gives the call that renders it. */
export function mountCourse<Name extends string>(
  host: HTMLElement,
  names: Name[],
  chosen: (name: Name) => void,
): (current: Name | undefined, entryOf: (name: Name) => Entry) => void {
  const entries = names.map((name, at) => {
    const wins = html("span", { class: "wins" });
    const button = html("button", { type: "button" }, String(at + 1), wins);
    button.addEventListener("click", () => chosen(name));
    return { name, button, wins };
  });
  host.append(...entries.map(({ button }) => html("li", {}, button)));

  return (current, entryOf) => {
    for (const { name, button, wins } of entries) {
      const { label, sides } = entryOf(name);
      button.title = label;
      button.setAttribute("aria-label", label);
      button.setAttribute("aria-current", String(name === current));
      button.classList.toggle("won", sides.length > 0);
      wins.replaceChildren(...sides.map((side) => mark(side === "both" ? "star cross" : side)));
    }
  };
}
