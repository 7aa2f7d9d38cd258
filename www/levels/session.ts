// The Levels view's state, and what a player does to it.
import type { Cell, LevelTurn, Swap } from "#full";
import { type Background, startBackground } from "../background";
import { areNeighbours, sameCell } from "../board/hands";
import type { Message } from "../words";
import { levelWords } from "../words/levels";
import { type Attempt, resumed, ruleName, shelve } from "./attempt";
import type { LevelPicture } from "./picture";
import { keepWin } from "./progress";

/** On a level with more cells than this, a hint may take longer than a frame or two. */
const QUICK_CELLS = 144;

/** What lasts until the player next acts. */
interface Moment {
  picked?: Cell;
  hint?: Swap;
  turn?: LevelTurn;
  news?: Message;
}

export class Session {
  moment: Moment = {};
  /** The save of the game that a new deal replaced, for Undo. */
  private before: string | undefined;
  private ranking: Background | undefined;

  constructor(
    public attempt: Attempt,
    private readonly changed: () => void,
  ) {}

  get canUndo(): boolean {
    return this.attempt.game.actions().length > 0 || this.before !== undefined;
  }

  set(moment: Moment): void {
    this.ranking?.end();
    this.moment = moment;
    this.changed();
  }

  /** Takes up another game. */
  seat(attempt: Attempt, moment: Moment = {}): void {
    const { file, game } = this.attempt;
    const before = game.actions().length > 0 ? game.save() : this.before;
    this.before = file === attempt.file && before !== attempt.game.save() ? before : undefined;
    game.free();
    this.attempt = attempt;
    this.set(moment);
  }

  pick(picture: LevelPicture, cell: Cell): void {
    const { picked, hint } = this.moment;
    const { rows, status } = this.attempt.game.state;
    if (status !== "playing") return;
    if (picked && areNeighbours(picked, cell)) this.swap(picture, picked, cell);
    else if (sameCell(picked, cell) || rows[cell[0]]?.[cell[1]] === "_") this.set({ hint });
    else {
      const news = this.obstacleAt(cell);
      this.set({ hint, news, picked: news ? undefined : cell });
    }
  }

  swap(picture: LevelPicture, a: Cell, b: Cell): void {
    const { source, side, game } = this.attempt;
    if (game.state.status !== "playing") return;
    const turn = picture.swap(game, a, b);
    if (!turn) {
      const noMatch: Message = (words) => levelWords(words).noMatch(ruleName(this.attempt, words));
      this.set({ news: this.obstacleAt(a) ?? this.obstacleAt(b) ?? noMatch });
      return;
    }
    shelve(this.attempt);
    if (turn.status === "won" && "name" in source) keepWin(source.name, side, game.state.score);
    this.set({ turn });
  }

  private obstacleAt(cell: Cell): Message | undefined {
    const { game } = this.attempt;
    const isIced = game.layers().some((layer) => layer.kind === "ice" && sameCell(layer.cell, cell));
    const sign = isIced ? "ice" : (game.state.rows[cell[0]]?.[cell[1]] ?? "");
    return /[A-Z*]/.test(sign) ? undefined : (words) => levelWords(words).obstacles[sign] ?? "";
  }

  undo(): void {
    const { source, side, game } = this.attempt;
    if (!game.undo() && this.before) this.seat(resumed(source, side, this.before));
    shelve(this.attempt);
    this.set({ news: (words) => words.undone });
  }

  askHint(): void {
    const { file, game } = this.attempt;
    if (game.state.rows.join("").length <= QUICK_CELLS) {
      this.set({ hint: game.hint() });
      return;
    }
    this.set({ news: (words) => words.ranking });
    const failed = (): void => this.set({ news: (words) => words.noWorker });
    this.ranking = startBackground((hint: Swap | undefined) => this.set({ hint }), failed);
    this.ranking.ask({ level: file, save: game.save() });
  }
}
