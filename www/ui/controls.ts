// The small controls that every view is made of.
import { nothing, type TemplateResult, html as template } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import type { Choice, Switch } from "#core";
import type { Words } from "../i18n";

/** Anything that a template can hold. */
export type Markup = unknown;

const shown = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(shown) : value === false ? nothing : value;

/** The page's one way to build markup. A `false` leaves out its part or its attribute, so `isWanted && part` works. */
export const html = (strings: TemplateStringsArray, ...values: unknown[]): TemplateResult =>
  template(strings, ...values.map(shown));

const ICONS = {
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  drop: "M12 4v12M6 10l6 6 6-6M5 20h14",
  turn: "M20 5v5h-5M19.5 10a8 8 0 10-1 6",
  turnBack: "M4 5v5h5M4.5 10a8 8 0 111 6",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  start: "M6 5v14M19 5l-9 7 9 7z",
  pause: "M8 5v14M16 5v14",
  soundOn: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6M19 6a8 8 0 010 12",
  soundOff: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  close: "M6 6l12 12M18 6L6 18",
  trials: "M3 3h7v7H3zM14 3h7v7h-7zM7 16l5 5 5-5",
  language: "M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
};

export const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}/></svg>`;

export interface ButtonOptions {
  icon?: keyof typeof ICONS;
  class?: string;
  /** Its name for a screen reader, where the text says less. */
  name?: string;
  isPressed?: boolean;
}

/** With nothing to do, it is disabled. */
export function button(
  text: string,
  clicked: ((event: MouseEvent) => unknown) | false | undefined,
  options: ButtonOptions = {},
): TemplateResult {
  const name = options.name ?? (options.icon !== undefined && text);
  return html`<button type="button" class="${options.icon ? "icon" : ""} ${options.class ?? ""}" title=${name}
    aria-label=${name} aria-pressed=${options.isPressed?.toString() ?? false} ?disabled=${!clicked} @click=${clicked}
  >${options.icon ? icon(options.icon) : text}</button>`;
}

export const PRIMARY = { class: "primary" };

export const targetOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

export const checkbox = (label: Markup, isOn: boolean, changed: ((isOn: boolean) => void) | false): TemplateResult =>
  html`<label class="check">
    <input type="checkbox" .checked=${live(isOn)} ?disabled=${!changed}
      @change=${(event: Event) => (changed || undefined)?.(targetOf(event).checked)}>
    <span>${label}</span>
  </label>`;

/**
 * A value out of range stays in the field, with its cause beside it, and changes nothing. With words for `blank`, it may be
 * left so, and gives NaN. One that `isLive` applies as it is typed.
 */
export function numberField(
  words: Words,
  label: string,
  value: number | undefined,
  [min, max]: [number, number],
  changed: ((value: number) => void) | false,
  { blank, isLive }: { blank?: string | undefined; isLive?: boolean } = {},
): TemplateResult {
  const apply = (event: Event): void => {
    const { validity, valueAsNumber, nextElementSibling: fault } = targetOf(event);
    if (changed && validity.valid) changed(valueAsNumber);
    else fault?.scrollIntoView({ block: "nearest" });
  };
  return html`<label class="number">${label}
    <input type="number" ?required=${!blank} placeholder=${blank ?? false} aria-label=${label} min=${min} max=${max} .value=${String(value ?? "")}
      ?disabled=${!changed} @change=${apply} @input=${(event: Event) => isLive && targetOf(event).validity.valid && apply(event)}>
    <small class="fault">${words.outOfRange(label, min, max)}</small>
  </label>`;
}

export const select = <Value extends string>(
  label: string,
  options: [Value, string][],
  value: string,
  changed: (value: Value) => void,
): TemplateResult =>
  html`<select aria-label=${label} autocomplete="off" @change=${(event: Event) => changed(targetOf(event).value as Value)}>
    ${options.map(([one, name]) => html`<option value=${one} .selected=${live(one === value)}>${name}</option>`)}
  </select>`;

export const range = (label: string, value: number, [min, max, step]: number[], moved: (value: number) => void) =>
  html`<input type="range" aria-label=${label} min=${min} max=${max} step=${step} .value=${live(String(value))}
    ?disabled=${min === max} @input=${(event: Event) => moved(targetOf(event).valueAsNumber)}>`;

/** The form keeps the group apart from any other of the same name on the page. */
export const radios = <Value extends string>(
  kind: string,
  label: string,
  options: [Value, face: Markup, name?: string][],
  value: Value,
  chosen: (value: Value) => void,
): TemplateResult =>
  html`<form class="contents" autocomplete="off"><div class=${kind} role="radiogroup" aria-label=${label}>
    ${options.map(
      ([one, face, name = false]) =>
        html`<label><input type="radio" name="choice" value=${one} title=${name} aria-label=${name}
          .checked=${live(one === value)} @change=${() => chosen(one)}>${face}</label>`,
    )}
  </div></form>`;

type Toggled = (isOpen: boolean) => void;

/** Its content is made only while it is open. */
export function fold(title: string, isOpen: boolean, toggled: Toggled, content: () => Markup): Markup {
  const clicked = (event: Event): void => {
    event.preventDefault();
    toggled(!isOpen);
  };
  const changed = ({ target }: Event): unknown => (target as HTMLDetailsElement).open !== isOpen && toggled(!isOpen);
  return html`<details class="card" .open=${live(isOpen)} @toggle=${changed}>
    <summary @click=${clicked}>${title}</summary>
    ${isOpen && html`<div class="panel">${content()}</div>`}
  </details>`;
}

/** Each row begins with its heading. */
export const table = (titles: string[], rows: Markup[][], current: number): TemplateResult =>
  html`<table>
    <thead><tr>${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${rows.map(
      ([heading, ...cells], at) =>
        html`<tr aria-current=${at === current}><th scope="row">${heading}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
    )}</tbody>
  </table>`;

const MARKS: Record<Choice, string> = { star: "star", cross: "cross", both: "star cross", puyo: "" };

/** The board's marks in miniature. */
export const mark = (choice: Choice): Markup => MARKS[choice] && html`<i class="mark ${MARKS[choice]}"></i>`;

export function ruleSwitch(words: Words, rules: Switch, chosen: (choice: Choice) => void): Markup {
  const [star, cross] = [words.starGist(rules.lineSize, rules.diagonals), words.crossGist(rules.groupSize)];
  const gists = { star, cross, both: words.bothGist, puyo: "" };
  const choices = (Object.keys(MARKS) as Choice[]).slice(0, rules.offersPuyo ? 4 : 3);
  const face = (choice: Choice): Markup =>
    html`${mark(choice)}<span>${words[choice]} <small>${gists[choice]}</small></span>`;
  const options = choices.map((choice): [Choice, Markup] => [choice, face(choice)]);
  return radios(`rules ${rules.offersPuyo ? "four" : ""}`, words.rule, options, rules.choice, chosen);
}

/** Makes something costly, such as a picture, only when its key changes. */
export const cached = (key: unknown, make: () => Markup): Markup => guard([key], make);
