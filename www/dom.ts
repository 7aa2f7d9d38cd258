type Child = Node | string | number | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** The element that the page's markup must have. */
export function find<T extends Element>(selector: string, type: new () => T, within: ParentNode = document): T {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} at ${selector}`);
  return element;
}

export const element = (id: string): HTMLElement => find(`#${id}`, HTMLElement);
export const button = (id: string): HTMLButtonElement => find(`#${id}`, HTMLButtonElement);
export const input = (id: string): HTMLInputElement => find(`#${id}`, HTMLInputElement);
export const canvas = (id: string): HTMLCanvasElement => find(`#${id}`, HTMLCanvasElement);

function fill<T extends Element>(made: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) made.setAttribute(name, String(value));
  }
  for (const child of children) {
    if (child !== undefined && child !== false) made.append(child instanceof Node ? child : String(child));
  }
  return made;
}

/** Makes an element. Strings become text, never markup. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Shows the parts of the page whose `data-for` names this mode, and hides the others. */
export function showPartsFor(mode: string): void {
  document.body.dataset.mode = mode;
  for (const part of document.querySelectorAll<HTMLElement>("[data-for]")) {
    part.hidden = !part.dataset.for?.split(" ").includes(mode);
  }
}

/** Calls back with a number field's value once it is whole and within the field's own limits. */
export function onNumber(field: HTMLInputElement, changed: (value: number) => void, refused: () => void): void {
  field.required = true;
  field.addEventListener("change", () => (field.validity.valid ? changed(field.valueAsNumber) : refused()));
}
