// The state of the game on the page, and what moves it on.
import { type FallingGame, type FallingState, type Gem, type Input, stepsShown } from "#full";
import type { Message } from "../words";
import { Computer } from "./computer";
import type { Opening } from "./openings";
import { setAside } from "./shelf";
import { sounds } from "./sound";

/** A drop this many ticks after a piece has locked by itself was meant for that piece. */
const LATE_DROP = 20;
const MOST_EARLY_INPUTS = 8;

export class Session implements Opening {
  readonly game: FallingGame;
  isOwn: boolean;
  isPaused: boolean;
  replay: Opening["replay"];
  isWatched = false;
  hint: Gem[] | "wanted" | undefined;
  news: Message | undefined;
  /** The game's state, and how many steps of its last landing have been shown, as of the last tick or input. */
  now: FallingState;
  shown: number;

  private readonly computer: Computer;
  private plan: Input[] = [];
  /** What was pressed between two pieces, for the next. */
  private early: Input[] = [];
  private ticks = 0;
  private noDropUntil = 0;

  constructor(
    opening: Opening,
    private readonly changed: () => void,
  ) {
    ({ game: this.game, isOwn: this.isOwn, replay: this.replay } = opening);
    this.now = this.game.state;
    this.shown = stepsShown(this.game);
    this.isPaused = opening.isPaused && !this.now.isOver;
    this.computer = new Computer(this.game, () => this.computerFailed());
  }

  get isRunning(): boolean {
    return !this.isPaused && !this.now.isOver;
  }

  /** An input from the visitor. One that `repeats` a held key is not kept for the next piece. */
  give(input: Input, repeats = false): void {
    if (!this.isRunning || this.isWatched || this.replay) return;
    if (this.now.piece.length === 0) {
      const isKept = !repeats && input !== "drop" && input !== "down" && this.early.length < MOST_EARLY_INPUTS;
      if (isKept) this.early.push(input);
    } else if (input !== "drop" || this.ticks >= this.noDropUntil) {
      if (!repeats && input !== "down") this.noDropUntil = 0;
      this.act(input);
    }
  }

  pause(isPaused: boolean): void {
    if (this.now.isOver) return;
    // A record that stops short of game over hands the game to its viewer.
    if (!isPaused && this.replay && !this.now.isReplaying) {
      this.replay = undefined;
      setAside(this.now);
    }
    [this.isPaused, this.early, this.news] = [isPaused, [], undefined];
    this.changed();
  }

  watch(isWatched: boolean): void {
    [this.isWatched, this.plan, this.hint] = [isWatched, [], undefined];
    this.computer.forget();
    this.pause(false);
  }

  askHint(): void {
    [this.hint, this.news] = ["wanted", undefined];
    if (this.now.piece.length === 0) return;
    this.computer.ask((suggestion) => {
      this.hint = suggestion?.gems;
      this.changed();
    });
  }

  tick(): void {
    const { piece, level, pieces } = this.now;
    this.ticks++;
    if (this.isWatched && piece.length > 0 && this.plan.length === 0) {
      // The game waits for the computer, so that a slow machine does not make it play worse.
      if (!this.computer.isThinking) this.think();
      return;
    }
    if (this.isWatched && this.ticks % (level < 5 ? 6 : 1) === 0) {
      for (const input of this.plan.splice(0, level < 10 ? 1 : Infinity)) this.act(input);
    }
    const isInAir = this.now.pieces === pieces;
    this.game.tick();
    this.computer.witness(1);
    if (this.replay) this.replay.ticks++;
    this.follow();
    if (isInAir && this.now.pieces > pieces) this.noDropUntil = this.ticks + LATE_DROP;
    if (this.now.piece.length > 0) for (const input of this.early.splice(0)) this.act(input);
  }

  close(): void {
    this.computer.end();
    this.game.free();
  }

  private act(input: Input): void {
    if (!this.game.input(input)) return;
    this.computer.witness(input);
    if (input !== "down" && input !== "drop") sounds.move();
    this.follow();
  }

  private think(): void {
    this.computer.ask((suggestion) => {
      this.plan = suggestion?.inputs ?? ["drop"];
      this.isOwn = false;
      this.changed();
    });
  }

  private computerFailed(): void {
    [this.isWatched, this.isPaused, this.hint] = [false, !this.now.isOver, undefined];
    this.news = (words) => words.noWorker;
    this.changed();
  }

  /** Tells of whatever has changed in the game. */
  private follow(): void {
    const [before, shownBefore] = [this.now, this.shown];
    [this.now, this.shown] = [this.game.state, stepsShown(this.game)];
    const { now, shown } = this;
    const [hasLanded, hasEntered] = [now.pieces > before.pieces, before.pause > 0 && now.pause === 0];
    const link = shown > shownBefore ? this.game.landing()?.steps[shown - 1]?.chain : undefined;
    const hasRunOut = before.isReplaying && !now.isReplaying;
    if (hasLanded) {
      [this.plan, this.hint, this.news] = [[], undefined, undefined];
      this.computer.forget();
      sounds.lock();
    }
    if (link) sounds.link(link);
    if (now.isOver && !before.isOver) sounds.over();
    if (hasEntered && this.hint === "wanted") this.askHint();
    if (hasRunOut) this.isPaused = !now.isOver;
    if (hasLanded || hasEntered || link || hasRunOut) this.changed();
  }
}
