// The Explain tool: which cell is being checked, and how far the check has run.
import type { Board, Cell } from "#core";
import type { Tool } from "../compare/pointer";
import type { Table } from "../compare/table";
import { button, element, html, input } from "../dom";
import { overlay } from "../overlay";
import { isCross } from "../rule-switch";
import { reducedMotion } from "../surface";
import { say, whisper } from "../voice";
import { words } from "../words";
import { closeUp, closeUpArea, lane, titleOf } from "./lane";
import { type Lesson, lastStep, lessonOf, type Moment, momentOf, sentenceOf } from "./lesson";
import { allMarks, checkedGem, currentProbe, SIGNS, shade } from "./marks";

const STEP_TIME = 1300;
/** On a larger board the numbers are too small to read without a close-up. */
const READABLE_SIDE = 10;
const CLOSE_UP_CELL = 96;

const middleOf = (cells: Cell[]): Cell | undefined => cells[cells.length >> 1];

const gemsOf = (board: Board): Cell[] =>
  board.rows().flatMap((text, row) => [...text.matchAll(/[A-Z]/g)].map(({ index }): Cell => [row, index]));

export class Explainer implements Tool {
  advice: Tool["advice"] = (words) => words.howToExplain;
  private cell: Cell | undefined;
  private lessons: Lesson[] = [];
  private step = 0;
  private timer: number | undefined;
  /** The board with no marks, for the close-ups. */
  private readonly picture = html("canvas");

  constructor(
    private readonly table: Table,
    isChosen: () => boolean,
  ) {
    const seek = (step: number): void => {
      this.pause();
      this.go(step);
    };
    button("back").addEventListener("click", () => seek(this.step - 1));
    button("forward").addEventListener("click", () => seek(this.step + 1));
    input("position").addEventListener("input", () => seek(input("position").valueAsNumber));
    button("autoplay").addEventListener("click", () => (this.timer ? this.pause() : this.play()));
    input("forget").addEventListener("change", () => {
      element("tray").scrollIntoView({ block: "nearest" });
      if (this.cell) this.press(this.cell);
    });
    table.onChange(() => this.pause());
    table.onRest((board) => isChosen() && this.prepare(board));
  }

  /** Chooses the cell to check at the next change, or leaves the choice open. */
  focus(cell: Cell | undefined): void {
    this.cell = cell;
  }

  press(cell: Cell): void {
    this.focus(cell);
    using board = this.table.game.board;
    this.prepare(board);
    this.go(0);
    if (!this.lessons[0]?.checked) return;
    if (!reducedMotion.matches) this.play();
    // On a phone the close-ups are below the board, and would run unseen.
    const behavior = reducedMotion.matches ? "auto" : "smooth";
    document.querySelector(".close-up")?.scrollIntoView({ block: "nearest", behavior });
  }

  drag(): boolean {
    return false;
  }

  private get steps(): number {
    return Math.max(...this.lessons.map(lastStep));
  }

  private prepare(board: Board): void {
    const { rule } = this.table.game;
    const { width, height } = board;
    const kept = this.cell && this.cell[0] < height && this.cell[1] < width ? this.cell : undefined;
    const cell = kept ?? middleOf(board.matches(rule)) ?? middleOf(gemsOf(board)) ?? [height >> 1, width >> 1];
    const before = JSON.stringify(this.lessons);
    this.cell = cell;
    this.lessons = rule.split("+").map((part) => lessonOf(board, part, cell, input("forget").checked));
    if (JSON.stringify(this.lessons) !== before) this.step = 0;

    [this.picture.width, this.picture.height] = [width * CLOSE_UP_CELL, height * CLOSE_UP_CELL];
    board.draw(this.picture);
    element("forget-field").hidden = !rule.split("+").some(isCross);
    const key = (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).map((result) =>
      html(
        "li",
        {},
        html("span", { class: `chip ${result}`, "aria-hidden": true }, SIGNS[result]),
        words.results[result],
      ),
    );
    element("probe-key").replaceChildren(...key, html("li", {}, html("span", { class: "chip spared" }), words.spared));
    this.pause();
    this.show();
  }

  private play(): void {
    this.pause();
    if (this.step >= this.steps) this.go(0);
    this.timer = window.setInterval(() => {
      this.go(this.step + 1);
      if (this.step >= this.steps) this.pause();
    }, STEP_TIME / this.table.painter.speed);
    button("autoplay").textContent = words.pause;
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    button("autoplay").textContent = words.autoplay;
  }

  private go(step: number): void {
    this.step = Math.max(0, Math.min(step, this.steps));
    const [first, second] = this.show();
    if (!first) return;
    if (!second || !first.lesson.checked) {
      say(sentenceOf(first));
      return;
    }
    const told = [first, second].filter(({ lesson }) => this.step <= lastStep(lesson));
    whisper(told.map((moment) => `${titleOf(moment.lesson)}: ${sentenceOf(moment)(words)}`).join(" "));
    const summaries = this.lessons.map(
      (lesson) => () => words.summary(titleOf(lesson), lesson.removable, lesson.probes.length),
    );
    say(...(this.step < this.steps ? [() => words.stepOf(this.step, this.steps)] : summaries));
  }

  private show(): Moment[] {
    using board = this.table.game.board;
    const moments = this.lessons.map((lesson) => momentOf(lesson, this.step));
    const [first, second] = moments;
    if (!first) return moments;
    // Two sets of numbers would collide on one board, so side by side they go in the close-ups.
    const marks = second
      ? [shade(moments), ...moments.flatMap(currentProbe), ...checkedGem(first.lesson.cell)]
      : allMarks(first, [board.width, board.height]);
    overlay(this.table.size(), ...marks);

    const zoomed = second || Math.max(board.width, board.height) > READABLE_SIDE;
    const area = closeUpArea(this.lessons, board);
    const cards = moments.map((moment) =>
      lane(moment, sentenceOf(moment)(words), zoomed ? closeUp(moment, this.picture, board, area) : undefined),
    );
    element("lanes").replaceChildren(...cards);
    Object.assign(input("position"), { max: this.steps, value: this.step });
    return moments;
  }
}
