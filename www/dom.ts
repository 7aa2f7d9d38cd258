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

/** Leaves equal text alone, so that a screen reader does not hear it again. */
export function write(node: Element, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Renders. If that disables or hides the focused control, the focus goes to its `data-heir`, or else to `heir`. */
export function keepingFocus(root: Document | ShadowRoot, heir: HTMLElement, render: () => void): void {
  const focused = root.activeElement;
  render();
  if (!(focused instanceof HTMLElement) || !(focused.matches(":disabled") || focused.closest("[hidden]"))) return;
  const named = focused.dataset.heir && root.querySelector<HTMLElement>(`#${focused.dataset.heir}:enabled`);
  (named && !named.closest("[hidden]") ? named : heir).focus({ preventScroll: true });
}

export function onClicks(actions: Record<string, () => unknown>): void {
  for (const [id, action] of Object.entries(actions)) button(id).addEventListener("click", action);
}
