// Keys and thumb buttons, turned into inputs.
import type { Input } from "#full";
import { element } from "../dom";

const KEYS: Record<string, Input> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowUp: "turn",
  KeyX: "turn",
  KeyZ: "turnBack",
  Space: "drop",
};
const PAUSE_KEYS = ["KeyP", "Escape"];

/** Ticks before a held input first repeats, and between repeats. The system's own key repeat is ignored. */
const REPEATS: Partial<Record<Input, [wait: number, every: number]>> = { left: [10, 3], right: [10, 3], down: [2, 2] };

export interface Player {
  give(input: Input, repeats?: boolean): void;
  togglePause(): void;
  /** Resumes, or plays again. */
  confirm(): void;
  focusBoard(): void;
}

/** X, Z and P count both as letters and as places, so that on any layout the key left of X turns back. */
const codeOf = ({ key, code }: KeyboardEvent): string => (/^[xzp]$/i.test(key) ? `Key${key.toUpperCase()}` : code);

export class Keys {
  /** What is held down, by key or pointer, oldest first. */
  private readonly held = new Map<string, { input: Input; ticks: number }>();
  private isFocusByPointer = false;

  constructor(
    private readonly player: Player,
    signal: AbortSignal,
  ) {
    const on = <Type extends keyof WindowEventMap>(type: Type, heard: (event: WindowEventMap[Type]) => unknown): void =>
      addEventListener(type, heard, { signal, capture: true });
    on("keydown", (event) => this.keyDown(event));
    on("keyup", (event) => this.held.delete(event.code));
    on("blur", (event) => event.target === window && this.held.clear());
    for (const type of ["pointerup", "pointercancel"] as const)
      on(type, (event) => this.held.delete(`${event.pointerId}`));
    on("pointerdown", () => {
      this.isFocusByPointer = true;
    });
    // A control that was clicked must not keep the focus, or the game's keys would work it. A list needs it to stay open.
    on(
      "focusin",
      ({ target }) => this.isFocusByPointer && !(target instanceof HTMLSelectElement) && player.focusBoard(),
    );
    this.followButtons(signal);
  }

  /** Repeats what is held. Of left and right, the later wins. */
  tick(): void {
    const holds = [...this.held.values()];
    const sideways = holds.filter(({ input }) => input === "left" || input === "right").at(-1);
    for (const hold of holds.filter((one) => one === sideways || one.input === "down")) {
      const [wait, every] = REPEATS[hold.input] ?? [Infinity, 1];
      if (++hold.ticks >= wait && (hold.ticks - wait) % every === 0) this.player.give(hold.input, true);
    }
  }

  private press(source: string, input: Input): void {
    this.player.give(input);
    this.held.set(source, { input, ticks: 0 });
  }

  private keyDown(event: KeyboardEvent): void {
    if (event.key === "Tab") this.isFocusByPointer = false;
    const code = codeOf(event);
    const input = KEYS[code];
    if (event.ctrlKey || event.metaKey || event.altKey || !(input || code === "Enter" || PAUSE_KEYS.includes(code)))
      return;
    // A control reached by Tab keeps the keys that it needs. The game list needs only those that open it.
    const needs = code === "Space" || code === "Enter" ? "button, input, select" : "input";
    if (!this.isFocusByPointer && event.target instanceof Element && event.target.matches(needs)) return;
    event.preventDefault();
    if (event.target instanceof HTMLSelectElement) this.player.focusBoard();
    if (event.repeat) return;
    if (input) this.press(event.code, input);
    else if (code === "Enter") this.player.confirm();
    else this.player.togglePause();
  }

  private followButtons(signal: AbortSignal): void {
    for (const button of element("pad").querySelectorAll("button")) {
      const input = button.value as Input;
      button.addEventListener("pointerdown", (event) => event.button === 0 && this.press(`${event.pointerId}`, input), {
        signal,
      });
      // Focus stays on the board, and a long press opens no menu.
      for (const type of ["mousedown", "contextmenu"])
        button.addEventListener(type, (event) => event.preventDefault(), { signal });
      // A click with no pointer behind it comes from a keyboard or a screen reader.
      button.addEventListener("click", (event) => event.detail === 0 && this.player.give(input), { signal });
    }
  }
}
