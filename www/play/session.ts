// One falling game on the page: it turns the display's frames into the game's fixed ticks.
import type { FallingGame, FallingState, Input, Painter } from "#core";
import { svg } from "../dom";
import { overlay, square } from "../overlay";
import { board, reducedMotion, repaint, type Scene } from "../surface";
import { say, whisper } from "../voice";
import { words } from "../words";
import type { Computer } from "./computer";
import { keepBestScore, showPanel } from "./panel";
import { sounds } from "./sound";

const TICK = 1000 / 60;
/** After a longer stall the game slows down, and does not rush to catch up. */
const MOST_TICKS_A_FRAME = 15;

export interface Surroundings {
  computer: Computer;
  /** Called before each tick of the visitor's own play. */
  beforeTick(): void;
  /** Called when the game pauses, resumes, ends or changes hands, and when a hint is spent. */
  changed(): void;
}

export class Session implements Scene {
  state: FallingState;
  isPaused = false;
  isWatched = false;
  /** Only a game that the visitor played throughout can set the best score. */
  private isOwn: boolean;
  private readonly painter: Painter;
  private clock: number | undefined;
  private plan: Input[] = [];
  private ticks = 0;
  private isHinted = false;
  /** For each link still to be shown, the ticks of the pause that will then be left. */
  private links: { at: number; chain: number }[] = [];

  constructor(
    readonly game: FallingGame,
    private readonly around: Surroundings,
  ) {
    this.painter = game.painter(board);
    this.state = game.state;
    this.isOwn = !this.state.isReplaying;
  }

  size(): [number, number] {
    return [6, 13];
  }

  get isRunning(): boolean {
    return !this.isPaused && !this.state.isOver;
  }

  draw(now: number): boolean {
    this.clock = Math.max(this.clock ?? now, now - MOST_TICKS_A_FRAME * TICK);
    for (; this.isRunning && this.clock + TICK <= now; this.clock += TICK) this.tick();
    if (reducedMotion.matches) this.painter.skip();
    this.painter.draw(now);
    return this.isRunning;
  }

  give(input: Input): void {
    if (this.isRunning && !this.isWatched) this.act(input);
  }

  pause(isPaused: boolean): void {
    [this.isPaused, this.clock] = [isPaused, undefined];
    this.around.changed();
    repaint();
  }

  watch(isWatched: boolean): void {
    [this.isWatched, this.plan] = [isWatched, []];
    this.isOwn &&= !isWatched;
    this.around.computer.forget();
    this.pause(false);
  }

  hint(): void {
    this.around.computer.ask(this.game, (suggestion) => {
      const gems = suggestion?.gems ?? [];
      this.isHinted = true;
      const marks = gems.flatMap(({ row, col, color }) => [
        square([row, col], "hint"),
        svg("circle", { class: `dot ${color}`, cx: col + 0.5, cy: row + 0.5, r: 0.22 }),
      ]);
      overlay(this.size(), ...marks);
      const fromTop = [...gems].sort((a, b) => a.col - b.col || a.row - b.row);
      const columns = [...new Set(fromTop.map(({ col }) => col))];
      const colorsIn = (column: number): string[] =>
        fromTop.filter(({ col }) => col === column).map(({ color }) => words.pieces[color]);
      if (gems.length > 0) say((words) => words.suggestion(columns.map((col) => [col + 1, colorsIn(col)])));
    });
  }

  close(): void {
    this.around.computer.forget();
    this.painter.free();
    this.game.free();
  }

  private act(input: Input): void {
    if (this.game.input(input) && input !== "down" && input !== "drop") sounds.move();
    this.follow();
  }

  private tick(): void {
    const { piece, level } = this.state;
    if (!this.isWatched) this.around.beforeTick();
    else if (piece.length > 0 && this.plan.length === 0) {
      // The game waits for the computer, so that a slow machine does not make it play worse.
      if (!this.around.computer.isThinking) this.think();
      return;
    } else if (++this.ticks % (level < 5 ? 6 : 1) === 0) {
      for (const input of this.plan.splice(0, level < 10 ? 1 : Infinity)) this.act(input);
    }
    this.game.tick();
    this.follow();
  }

  private think(): void {
    this.around.computer.ask(this.game, (suggestion) => {
      this.plan = suggestion?.inputs ?? ["drop"];
    });
  }

  /** Tells of whatever has changed in the game. */
  private follow(): void {
    const before = this.state;
    const now = this.game.state;
    this.state = now;
    if (now.pieces > before.pieces) this.landed();
    if (this.links[0] && now.pause <= this.links[0].at) sounds.link(this.links.shift()?.chain ?? 1);
    if (before.pause > 0 && now.pause === 0) {
      showPanel(now);
      whisper(now.piece.map(({ color }) => words.pieces[color]).join(", "));
    }
    if (now.isOver && !before.isOver) sounds.over();
    // A record that stops short of game over hands the game to the visitor, paused.
    if (before.isReplaying && !now.isReplaying) this.isPaused = !now.isOver;
    if (now.isOver !== before.isOver || now.isReplaying !== before.isReplaying) this.around.changed();
  }

  private landed(): void {
    const { steps = [], pause = 0, gems = 0, chains = 0, score = 0 } = this.game.landing() ?? {};
    this.plan = [];
    this.around.computer.forget();
    overlay(this.size());
    sounds.lock();
    this.links = steps.flatMap(({ chain }, place) =>
      chain > 0 ? { chain, at: pause * (1 - (place + 0.3) / steps.length) } : [],
    );
    if (this.isHinted) this.around.changed();
    this.isHinted = false;
    if (chains > 0) say((words) => words.cleared(gems, chains, score));
    if (this.isOwn) keepBestScore(this.state);
  }
}
