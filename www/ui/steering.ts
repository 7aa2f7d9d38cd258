// Keys, gamepads, thumb buttons and gestures, turned into the inputs that steer a piece.
import type { Input } from "#full";
import type { Words } from "../i18n";
import { html, icon, type Markup } from "./controls";
import type { GameView } from "./game-view";
import { followGestures } from "./gestures";

const TURNING_KEYS = { ArrowUp: "turn", KeyX: "turn", KeyZ: "turnBack" } as const;
export const STEERING_KEYS = { ArrowLeft: "left", ArrowRight: "right", ...TURNING_KEYS } as const;

export const FULL_PAD = { left: "←", down: "↓", right: "→", turnBack: "Z", turn: "X ↑", drop: "Space" };

/** By the number of a button on a standard gamepad. */
const GAMEPAD: Record<number, Input> = { 0: "turnBack", 1: "turn", 12: "drop", 13: "down", 14: "left", 15: "right" };

interface Options {
  /** For a game with no clock. Its keys repeat as the system repeats them. */
  wantsKeys?: () => boolean;
  /** Those of the keys that are a second person's, as the second gamepad is. */
  secondKeys?: object;
}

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
const codeOf = ({ key, code }: KeyboardEvent): string => (/^[xzphn]$/i.test(key) ? `Key${key.toUpperCase()}` : code);

/**
 * `keys` has, by a key's code, its input or something else to do. For a game with a clock, this gives the call that reads
 * the gamepads and repeats what is held, each tick.
 */
export function steer<State>(
  view: GameView<State>,
  keys: Record<string, Input | (() => void)>,
  give: (input: Input, repeats: boolean, person: number) => void,
  { wantsKeys, secondKeys = {} }: Options = {},
): () => void {
  const hasClock = !wantsKeys;
  /** What is held down, by key or pointer, oldest first. It outlasts a game, so that it counts in the next. */
  const held = new Map<string | number, { input: Input; ticks: number; person: number }>();
  let isFocusByPointer = false;
  const on = <Type extends keyof WindowEventMap>(type: Type, heard: (event: WindowEventMap[Type]) => unknown): void =>
    addEventListener(type, heard, { signal: view.life.signal, capture: true });
  const padInput = ({ target }: Event): Input | undefined =>
    (target as Element).closest?.<HTMLButtonElement>(".pad button")?.value as Input | undefined;

  function press(source: string | number, input: Input, person = Number(source in secondKeys)): void {
    held.set(source, { input, ticks: 0, person });
    give(input, false, person);
  }

  function readGamepads(): void {
    // The call is missing outside a secure context.
    for (const [person, gamepad] of (navigator.getGamepads?.() ?? []).filter(Boolean).entries()) {
      for (const [number, input] of Object.entries(GAMEPAD)) {
        const source = `gamepad ${person} ${number}`;
        if (!gamepad?.buttons[Number(number)]?.pressed) held.delete(source);
        else if (!held.has(source)) press(source, input, person % 2);
      }
    }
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
    if (input && (!hasClock || event.detail === 0)) give(input, false, 0);
  });
  followGestures(view, (input) => give(input, false, 0));

  return () => {
    readGamepads();
    const holds = [...held.values()];
    // Of one person's left and right, the later wins.
    const sideways = (person: number): unknown =>
      holds.filter((one) => one.person === person && (one.input === "left" || one.input === "right")).at(-1);
    for (const hold of holds.filter((one) => one === sideways(one.person) || one.input === "down")) {
      const [wait, every] = REPEATS[hold.input] ?? [Infinity, 1];
      if (++hold.ticks >= wait && (hold.ticks - wait) % every === 0) give(hold.input, true, hold.person);
    }
  };
}
