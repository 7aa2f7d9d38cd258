// The Star / Cross / Both switch.
import type { Choice, Switch } from "#core";
import { html, write } from "../dom";
import type { Words } from "../words";
import { mark } from "./controls";

const MARKS: Record<Choice, string> = { star: "star", cross: "cross", both: "star cross", puyo: "" };

/** Fills `host` with the radio buttons, and gives the call that renders them. */
export function mountSwitch(
  host: HTMLElement,
  chosen: (choice: Choice) => void,
): (shown: Switch, words: Words) => void {
  const segments = (Object.keys(MARKS) as Choice[]).map((choice) => {
    const radio = html("input", { type: "radio", name: "rule", value: choice, autocomplete: "off" });
    const [name, gist] = [html("span"), html("small")];
    radio.addEventListener("change", () => chosen(choice));
    return {
      choice,
      radio,
      name,
      gist,
      label: html("label", {}, radio, MARKS[choice] !== "" && mark(MARKS[choice]), html("span", {}, name, " ", gist)),
    };
  });
  host.setAttribute("role", "radiogroup");
  host.replaceChildren(...segments.map(({ label }) => label));

  return (shown, words) => {
    const gists = {
      star: words.starGist(shown.lineSize, shown.diagonals),
      cross: words.crossGist(shown.groupSize),
      both: "",
      puyo: "",
    };
    host.setAttribute("aria-label", words.rule);
    host.classList.toggle("four", shown.offersPuyo);
    for (const { choice, radio, name, gist, label } of segments) {
      radio.checked = choice === shown.choice;
      label.hidden = choice === "puyo" && !shown.offersPuyo;
      write(name, words[choice]);
      write(gist, gists[choice]);
    }
  };
}
