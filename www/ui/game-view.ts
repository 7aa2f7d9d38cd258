// Joins a session to the document: it renders a mode's view, and owns the boards in it.
import { render } from "lit-html";
import type { Frame, Renderer } from "#core";
import type { Action, Mode, Outcome, ViewName } from "../app/mode";
import type { Session } from "../app/session";
import type { Message, Words } from "../i18n";
import { Board, type BoardProps } from "./board";
import { fold, type Markup } from "./controls";

/** A mode, with its picture. */
export interface ViewedMode<State> extends Mode<State> {
  /** That of the engine whose frames it makes. */
  Renderer: typeof Renderer;
  frame(state: State): Frame;
  view(view: GameView<State>): Markup;
  /** What to do by itself if this state lasts so many milliseconds. */
  timer?(state: State, speed: number): [milliseconds: number, Action<State>] | false | undefined;
  /** Starts what markup cannot hold, such as keys and clocks. Gives a call to make after each render. */
  attach?(view: GameView<State>): (() => void) | undefined;
}

/** What the page, or the element, does for a view. */
export interface Host {
  words(): Words;
  speed(): number;
  /** Opens a link, in whichever view it names. */
  open?(pairs: string): void;
  go?(view: ViewName): void;
  /** Opens text as if it had been pasted on the page. */
  paste?(text: string): void;
  copy?(text: string, done?: Message): void;
  /** Renders again once these parts have arrived. */
  load?(parts: () => Promise<unknown>): void;
  addressOf?(pairs: string): string;
}

const MAIN = "main";

export class GameView<State> {
  /** For screen readers alone, until the next action: what a sighted visitor reads off the board. */
  spoken: Message | undefined;
  readonly life = new AbortController();
  private readonly boards = new Map<string, Board>();
  private readonly wanted = new Map<string, BoardProps>();
  readonly openFolds = new Set<string>();
  private readonly rendered: (() => void) | undefined;
  private timer: number | undefined;
  private shown: State | undefined;
  private stage: "idle" | "rendering" | "stale" = "idle";

  constructor(
    readonly root: HTMLElement,
    readonly mode: ViewedMode<State>,
    readonly session: Session<State>,
    readonly host: Host,
  ) {
    this.rendered = mode.attach?.(this);
  }

  get state(): State {
    return this.session.state;
  }

  get words(): Words {
    return this.host.words();
  }

  /** The element's may be another than the script's. */
  get window(): Window & typeof globalThis {
    return this.root.ownerDocument.defaultView ?? window;
  }

  get mainBoard(): Board {
    return this.boardNamed(MAIN);
  }

  readonly send = (action: Action<State> | undefined): void => this.session.send(action);

  /** A listener that sends an action, if there is one. */
  readonly sending = (action: Action<State> | false | undefined): (() => void) | undefined =>
    action ? () => this.send(action) : undefined;

  /** The same, for a control that may be far below the board that it changes. */
  readonly opening = (action: Action<State>) => (): void => {
    this.send(action);
    this.reveal();
  };

  readonly announce = (message: Message | undefined): void => {
    this.spoken = message;
    this.render();
  };

  /** A board to put in the markup. It lasts for as long as each render asks for it. */
  board(props: BoardProps, name = MAIN): HTMLElement {
    this.wanted.set(name, props);
    return this.boardNamed(name).element;
  }

  /** While a move is being shown, how many of its steps have been seen. */
  scored(name = MAIN): number | undefined {
    return this.boards.get(name)?.scored;
  }

  /** A fold whose being open is nothing to the mode. */
  fold(name: string, title: string, content: () => Markup): Markup {
    const toggled = (isOpen: boolean): void => {
      this.openFolds[isOpen ? "add" : "delete"](name);
      this.render();
    };
    return fold(title, this.openFolds.has(name), toggled, content);
  }

  /** If the text cannot be written, the page says why. */
  copy(text: () => string, done?: Message): void {
    this.send((state) => {
      this.host.copy?.(text(), done);
      return { state, isQuiet: true };
    });
  }

  readonly copyLink = (pairs: string): void => this.copy(() => this.host.addressOf?.(pairs) ?? "");

  readonly focusBoard = (): void => this.mainBoard.canvas.focus({ preventScroll: true });

  readonly reveal = (): void => {
    if (this.root.getBoundingClientRect().top < 0) scrollTo(0, 0);
  };

  update({ playback, isQuiet }: Outcome<State>): void {
    if (!isQuiet) {
      this.spoken = undefined;
      for (const board of this.boards.values()) board.play(undefined);
    }
    if (playback) this.boardNamed(playback.board ?? MAIN).play(playback.timeline);
    if (isQuiet && this.state === this.shown) this.mainBoard.redraw();
    else this.render();
  }

  render(): void {
    // Removing a focused field fires its events, which may ask for another render.
    if (this.stage !== "idle" || this.life.signal.aborted) {
      this.stage = "stale";
      return;
    }
    this.stage = "rendering";
    try {
      this.keepingFocus(() => this.draw());
    } finally {
      const isStale = this.stage !== "rendering";
      this.stage = "idle";
      if (isStale) this.render();
    }
    this.rendered?.();
  }

  destroy(): void {
    this.life.abort();
    clearTimeout(this.timer);
    for (const board of this.boards.values()) board.destroy();
  }

  private draw(): void {
    const isSameState = this.shown === this.state;
    const isAnimating = [...this.boards.values()].some(({ scored }) => scored !== undefined);
    if (!isSameState) {
      const timer = this.mode.timer?.(this.state, this.host.speed());
      clearTimeout(this.timer);
      if (timer) this.timer = window.setTimeout(this.send, timer[0], timer[1]);
    }
    this.shown = this.state;
    this.wanted.clear();
    render(this.mode.view(this), this.root);
    for (const [name, board] of this.boards) {
      const props = this.wanted.get(name);
      // A step of an animation changes only words, and a large board is slow to paint.
      if (props) board.show(props, isSameState && isAnimating);
      else if (this.boards.delete(name)) board.destroy();
    }
  }

  /** A keyboard goes on to what an ending offers. A control that is disabled or removed hands the focus on. */
  private keepingFocus(draw: () => void): void {
    const { root } = this;
    const focused = root.querySelector(":focus");
    const offer = (): HTMLElement | null => root.querySelector(".ending .primary");
    const [hadOffer, isByKeys, group] = [offer(), focused?.matches(":focus-visible"), focused?.closest(".transport")];
    draw();
    if (!focused) return;
    const isLost = !focused.isConnected || focused.matches(":disabled");
    const heir =
      (isByKeys && !hadOffer && offer()) || (isLost && group?.querySelector<HTMLElement>("button:not(.icon)"));
    if (heir) heir.focus({ preventScroll: true });
    else if (isLost) this.focusBoard();
  }

  boardNamed(name: string): Board {
    const options = {
      Renderer: this.mode.Renderer,
      isMain: name === MAIN,
      speed: this.host.speed,
      window: this.window,
    };
    // What a move came to is then spoken, in place of the cell that it was made on.
    const board = this.boards.get(name) ?? new Board({ ...options, progressed: () => this.announce(undefined) });
    this.boards.set(name, board);
    return board;
  }
}
