// Keys, thumb buttons and gestures, turned into the inputs that steer a piece.
import type { Input } from "#full";
import type { Words } from "../i18n";
import { html, icon, type Markup } from "./controls";
import type { GameView } from "./game-view";
import { followGestures } from "./gestures";

const TURNING_KEYS = { ArrowUp: "turn", KeyX: "turn", KeyZ: "turnBack" } as const;
export const STEERING_KEYS = { ArrowLeft: "left", ArrowRight: "right", ...TURNING_KEYS } as const;

/** Ticks before a held input first repeats, and between repeats. */
const REPEATS: Partial<Record<Input, [wait: number, every: number]>> = { left: [10, 3], right: [10, 3], down: [2, 2] };

/** Each button, with the keys that do the same. */
export const pad = (words: Words, buttons: Partial<Record<Input, string>>): Markup =>
  html`<div id="pad" class="pad">${(Object.entries(buttons) as [Input, string][]).map(
    ([input, keys]) =>
      html`<button type="button" value=${input} data-keys=${keys} title=${words.inputs[input]}
        aria-label=${words.inputs[input]}>${icon(input)}</button>`,
  )}</div>`;

/** Letters count both as letters and as places, so that on any layout the key left of X turns back. */
const codeOf = ({ key, code }: KeyboardEvent): string => (/^[xzph]$/i.test(key) ? `Key${key.toUpperCase()}` : code);

/**
 * `keys` has, by a key's code, its input or something else to do. A game with no clock says when it `wantsKeys`, and its
 * keys repeat as the system repeats them. For one with a clock, this gives the call that repeats what is held, each tick.
 */
export function steer<State>(
  view: GameView<State>,
  keys: Record<string, Input | (() => void)>,
  give: (input: Input, repeats: boolean) => void,
  wantsKeys?: () => boolean,
): () => void {
  const hasClock = !wantsKeys;
  /** What is held down, by key or pointer, oldest first. It outlasts a game, so that it counts in the next. */
  const held = new Map<string | number, { input: Input; ticks: number }>();
  let isFocusByPointer = false;
  const on = <Type extends keyof WindowEventMap>(type: Type, heard: (event: WindowEventMap[Type]) => unknown): void =>
    addEventListener(type, heard, { signal: view.life.signal, capture: true });
  const padInput = ({ target }: Event): Input | undefined =>
    (target as Element).closest?.<HTMLButtonElement>(".pad button")?.value as Input | undefined;

  function press(source: string | number, input: Input): void {
    held.set(source, { input, ticks: 0 });
    give(input, false);
  }

  on("keydown", (event) => {
    if (event.key === "Tab") isFocusByPointer = false;
    const [code, target] = [codeOf(event), event.target as Element];
    const action = keys[code];
    if (!action || wantsKeys?.() === false || event.ctrlKey || event.metaKey || event.altKey) return;
    // A field keeps its keys. So does a control that was reached by Tab, for those that it needs.
    const needs = code === "Space" || code === "Enter" ? "button, input, select, summary" : "input";
    if (target.matches("textarea, [type=text], [type=number]") || (!isFocusByPointer && target.matches(needs))) return;
    event.preventDefault();
    view.focusBoard();
    if (typeof action === "function") return event.repeat || action();
    // A key that was down before this view opened shows itself only by repeating.
    if (!event.repeat || (action in REPEATS && !(hasClock && held.has(event.code)))) press(event.code, action);
  });
  on("keyup", (event) => held.delete(event.code));
  on("blur", (event) => event.target === window && held.clear());
  on("pointerdown", (event) => {
    const input = padInput(event);
    isFocusByPointer = true;
    if (input && hasClock && event.button === 0) press(event.pointerId, input);
  });
  for (const type of ["pointerup", "pointercancel"] as const) on(type, (event) => held.delete(event.pointerId));
  // The focus stays on the board, and a long press opens no menu.
  for (const type of ["mousedown", "contextmenu"] as const)
    on(type, (event) => padInput(event) && event.preventDefault());
  on("click", (event) => {
    const input = padInput(event);
    // A click with no pointer behind it comes from a keyboard or a screen reader.
    if (input && (!hasClock || event.detail === 0)) give(input, false);
  });
  followGestures(view, (input) => give(input, false));

  return () => {
    const holds = [...held.values()];
    // Of left and right, the later wins.
    const sideways = holds.filter(({ input }) => input === "left" || input === "right").at(-1);
    for (const hold of holds.filter((one) => one === sideways || one.input === "down")) {
      const [wait, every] = REPEATS[hold.input] ?? [Infinity, 1];
      if (++hold.ticks >= wait && (hold.ticks - wait) % every === 0) give(hold.input, true);
    }
  };
}
