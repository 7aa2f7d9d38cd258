// The Puzzles view's state, and what a player does to it.
import type { Cell, GemfallError, GenerateOptions, Input, PuzzleGame, PuzzleMove, PuzzleTurn } from "#full";
import { type Background, startBackground } from "../background";
import { areNeighbours, sameCell } from "../board/hands";
import { messageFor } from "../refusals";
import type { Message } from "../words";
import { puzzleWords } from "../words/puzzles";
import type { Generated, Job, Solving } from "../worker";
import { type Aim, FIRST_AIM, isAim, steered } from "./aim";
import { keepSolved } from "./course";
import type { PuzzlePicture } from "./picture";
import { type File, linkOf, type Opening, opened, parsed, sideOf, type Task } from "./task";

/** What lasts until the player next acts. */
interface Moment {
  picked?: Cell | undefined;
  hint?: PuzzleMove | undefined;
  turn?: PuzzleTurn;
  news?: Message | undefined;
}

export class Session {
  task!: Task;
  game!: PuzzleGame;
  isMaking = false;
  aim: Aim = FIRST_AIM;
  /** The moves that Forward would make: those undone, a link's, or a solution's. */
  future: PuzzleMove[] = [];
  moment: Moment = {};
  /** The author's earlier drafts, for Undo. */
  drafts: File[] = [];
  /** Whether the future is a solution that was shown, which earns no mark. */
  isShown = false;
  private worker: Background | undefined;

  constructor(
    opening: Opening,
    private readonly changed: () => void,
  ) {
    this.take(opening);
  }

  get hasPairs(): boolean {
    return this.task.file.swaps === undefined;
  }

  /** All that a reload must bring back. A solution that is being shown stays out of the address. */
  get standing(): Opening {
    const { played } = this.game.state;
    const line = this.isShown ? played : [...played, ...this.future];
    return {
      task: { ...this.task, file: { ...this.task.file, played: line } },
      at: played.length,
      isMaking: this.isMaking,
    };
  }

  get isAiming(): boolean {
    return this.hasPairs && !this.isMaking && this.game.state.status === "playing";
  }

  set(moment: Moment): void {
    this.worker?.end();
    this.moment = moment;
    this.changed();
  }

  private take({ task, at, isMaking = false, news }: Opening): void {
    const { played = [], ...file } = task.file;
    using puzzle = parsed(file);
    // The first call comes before there is a game.
    (this.game as PuzzleGame | undefined)?.free();
    [this.task, this.game, this.isMaking] = [{ ...task, file }, puzzle.start(), isMaking];
    [this.aim, this.future, this.isShown] = [FIRST_AIM, played.slice(at), false];
    for (const move of isMaking ? [] : played.slice(0, at ?? 0)) this.game.play(move);
    this.aimAt(this.future[0]);
    if (!isMaking) this.drafts = [];
    const recorded: Message = (words) => puzzleWords(words).hasRecord(played.length);
    this.moment = { news: news ?? (at === undefined && played.length > 0 ? recorded : undefined) };
  }

  open(opening: Opening): void {
    this.take(opening);
    this.set(this.moment);
  }

  play(picture: PuzzlePicture, move: PuzzleMove): void {
    if (this.game.state.status !== "playing") return;
    const turn = picture.play(this.game, move);
    if (!turn) {
      this.set({ news: (words) => puzzleWords(words)[isAim(move) ? "cannotDrop" : "cannotSwap"] });
      return;
    }
    const isForeseen = String(this.game.state.played.at(-1)) === String(this.future[0]);
    [this.aim, this.future] = [FIRST_AIM, isForeseen ? this.future.slice(1) : []];
    this.isShown &&= isForeseen;
    const name = this.task.lesson ?? this.task.day;
    if (turn.status === "solved" && name && !this.isShown) keepSolved(name, sideOf(this.task));
    this.aimAt(this.future[0]);
    this.set({ turn });
  }

  steer(picture: PuzzlePicture, input: Input): void {
    if (!this.isAiming || input === "down") return;
    if (input === "drop") this.play(picture, this.aim);
    else {
      this.aim = steered(this.aim, input);
      this.set({ hint: this.moment.hint });
    }
  }

  pick(picture: PuzzlePicture, cell: Cell): void {
    const { picked, hint } = this.moment;
    if (picked && areNeighbours(picked, cell)) this.play(picture, [picked, cell]);
    else if (this.game.state.status === "playing")
      this.set({ hint, picked: sameCell(picked, cell) ? undefined : cell });
  }

  private aimAt(move: PuzzleMove | undefined): void {
    if (move && isAim(move)) this.aim = move;
  }

  /** Takes back so many moves. Forward makes them again. */
  undo(moves = 1): void {
    const undone = this.game.state.played.slice(-moves);
    for (const _ of undone) this.game.undo();
    this.future.unshift(...undone);
    this.aimAt(undone[0]);
    this.set({ news: moves === 1 ? (words) => words.undone : undefined });
  }

  showSolution(moves: PuzzleMove[]): void {
    this.take({ task: { ...this.task, file: { ...this.task.file, played: moves } } });
    this.isShown = true;
    this.set({});
  }

  private ask<Answer>(job: Job, waiting: Message, answered: (answer: Answer) => void): void {
    this.set({ news: waiting });
    this.worker = startBackground(answered, () => this.set({ news: (words) => words.noWorker }));
    this.worker.ask(job);
  }

  askHint(): void {
    const thinking =
      (share: number): Message =>
      (words) =>
        puzzleWords(words).searching(share);
    const isFirst = this.game.state.played.length === 0;
    this.ask(
      { nextMove: linkOf({ ...this.task.file, played: this.game.state.played }) },
      thinking(0),
      (found: Solving) => {
        if (typeof found === "number") {
          this.moment = { news: thinking(found) };
          this.changed();
          return;
        }
        const hint = found.solutions[0]?.[0];
        const lack = !found.complete ? "gaveUp" : isFirst ? "noSolution" : "deadEnd";
        this.aimAt(hint);
        this.set(hint ? { hint } : { news: (words) => puzzleWords(words)[lack] });
      },
    );
  }

  /** `arrived` is given the new puzzle, unless the player has acted by then. */
  generate(options: GenerateOptions, arrived: (task: Task) => void): void {
    this.ask(
      { generate: options },
      (words) => puzzleWords(words).generating,
      (made: Generated) => {
        if (typeof made === "string") arrived(opened(made).task);
        else {
          const error = made.refused as GemfallError;
          this.set({ news: error.code === "noPuzzle" ? (words) => puzzleWords(words).noneLikeIt : messageFor(error) });
        }
      },
    );
  }
}
