// Keys, thumb buttons and swipes, turned into inputs.
import type { Input } from "#core";
import { element } from "../dom";
import { board } from "../surface";

const KEYS: Record<string, Input> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowUp: "turn",
  KeyX: "turn",
  KeyZ: "turnBack",
  Space: "drop",
};

/** Ticks before a held input first repeats, and between repeats. The system's own key repeat is ignored. */
const REPEATS: Partial<Record<Input, [wait: number, every: number]>> = { left: [10, 3], right: [10, 3], down: [2, 2] };
/** A downward stroke that ends within this many milliseconds is a flick. */
const FLICK_TIME = 250;

export interface Hands {
  /** Whether a game is on the page. */
  isShown(): boolean;
  give(input: Input): void;
  togglePause(): void;
  /** Resumes, or plays again. */
  confirm(): void;
}

export class Controls {
  /** What is held down, by key or pointer, oldest first. */
  private readonly held = new Map<string, { input: Input; ticks: number }>();

  constructor(private readonly hands: Hands) {
    this.followKeys();
    this.keepFocus();
    this.followButtons();
    this.followSwipes();
    addEventListener("blur", () => this.release());
  }

  /** Repeats what is held. Of left and right, the later wins. */
  tick(): void {
    const holds = [...this.held.values()];
    const sideways = holds.filter(({ input }) => input === "left" || input === "right").at(-1);
    for (const hold of holds.filter((one) => one === sideways || one.input === "down")) {
      const [wait, every] = REPEATS[hold.input] ?? [Infinity, 1];
      if (++hold.ticks >= wait && (hold.ticks - wait) % every === 0) this.hands.give(hold.input);
    }
  }

  release(): void {
    this.held.clear();
  }

  private press(source: string, input: Input): void {
    this.hands.give(input);
    this.held.set(source, { input, ticks: 0 });
  }

  private followKeys(): void {
    addEventListener("keydown", (event) => {
      if (!this.hands.isShown() || event.ctrlKey || event.metaKey || event.altKey) return;
      // A letter where the layout has it, else where a QWERTY keyboard does, as under a Chinese input method.
      const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
      const input = KEYS[code];
      // Other controls keep their own keys.
      const isTaken =
        event.target instanceof Element &&
        event.target.matches(code === "Space" || code === "Enter" ? "button, input, select" : "input, select");
      if (isTaken || !(input || ["KeyP", "Escape", "Enter"].includes(code))) return;
      event.preventDefault();
      if (event.repeat) return;
      if (input) this.press(event.code, input);
      else if (code === "Enter") this.hands.confirm();
      else this.hands.togglePause();
    });
    addEventListener("keyup", (event) => this.held.delete(event.code));
  }

  /** A control that was clicked must not keep the focus, or the game's keys would work it. */
  private keepFocus(): void {
    let isByPointer = false;
    for (const type of ["pointerdown", "keydown"])
      addEventListener(
        type,
        () => {
          isByPointer = type === "pointerdown";
        },
        { capture: true },
      );
    addEventListener("focusin", ({ target }) => {
      if (this.hands.isShown() && isByPointer && !(target instanceof HTMLSelectElement))
        board.focus({ preventScroll: true });
    });
  }

  private followButtons(): void {
    for (const button of element("pad").querySelectorAll("button")) {
      const input = button.value as Input;
      button.addEventListener("pointerdown", (event) => this.press(`${event.pointerId}`, input));
      // Focus stays on the board, and a long press opens no menu.
      for (const type of ["mousedown", "contextmenu"]) button.addEventListener(type, (event) => event.preventDefault());
      // A click with no pointer behind it comes from a keyboard or a screen reader.
      button.addEventListener("click", (event) => event.detail === 0 && this.hands.give(input));
    }
    for (const type of ["pointerup", "pointercancel"] as const)
      addEventListener(type, (event) => this.held.delete(`${event.pointerId}`));
  }

  /** The piece follows a drag a cell at a time. A tap turns it, and a flick down drops it. */
  private followSwipes(): void {
    const tray = element("tray");
    let stroke: { x: number; y: number; start: number; across: number; down: number } | undefined;
    tray.addEventListener("pointerdown", (event) => {
      const isOnCurtain = event.target instanceof Element && event.target.closest("#curtain");
      if (!this.hands.isShown() || !event.isPrimary || isOnCurtain) return;
      tray.setPointerCapture(event.pointerId);
      stroke = { x: event.clientX, y: event.clientY, start: event.timeStamp, across: 0, down: 0 };
    });
    tray.addEventListener("pointermove", (event) => {
      if (!stroke || !event.isPrimary) return;
      const cell = board.clientWidth / 6;
      const [across, down] = [event.clientX - stroke.x, event.clientY - stroke.y].map((pixels) =>
        Math.trunc(pixels / cell),
      ) as [number, number];
      for (; stroke.across !== across; stroke.across += Math.sign(across - stroke.across))
        this.hands.give(across > stroke.across ? "right" : "left");
      for (; stroke.down < down; stroke.down++) this.hands.give("down");
    });
    tray.addEventListener("pointerup", (event) => {
      if (!stroke || !event.isPrimary) return;
      const isTap =
        Math.hypot(event.clientX - stroke.x, event.clientY - stroke.y) < 10 && !stroke.across && !stroke.down;
      if (isTap) this.hands.give("turn");
      else if (stroke.down >= 2 && event.timeStamp - stroke.start < FLICK_TIME) this.hands.give("drop");
      stroke = undefined;
    });
    tray.addEventListener("pointercancel", () => {
      stroke = undefined;
    });
  }
}
