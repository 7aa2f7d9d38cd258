// The fold that lists a puzzle's solutions. They are found off the main thread, and only while it is open.
import type { PuzzleMove, Solutions } from "#full";
import { type Background, startBackground } from "../background";
import { element, find, html, onClicks, write } from "../dom";
import { words } from "../language";
import { memo } from "../memo";
import type { Words } from "../words";
import { puzzleWords } from "../words/puzzles";
import { wayOf } from "../words/ways";
import type { Solving } from "../worker";
import { isAim } from "./aim";
import { type File, linkOf } from "./task";

const MOST_LISTED = 24;
const ARROWS: Record<string, string> = { up: "↑", right: "→", down: "↓", left: "←" };

/** A column and the other gem's side; or a row, a column and the way to swap. They count from 1. */
const brief = (move: PuzzleMove): string =>
  isAim(move) ? `${move[0] + 1}${ARROWS[move[1]]}` : `${move[0][0] + 1},${move[0][1] + 1}${ARROWS[wayOf(...move)]}`;

function summary(found: Solving | "cancelled" | "failed", words: Words): string {
  const own = puzzleWords(words);
  if (typeof found === "number") return own.searching(0);
  if (typeof found === "string") return found === "failed" ? words.noWorker : own.cancelled;
  if (found.solutions.length === 0) return found.complete ? own.noSolution : own.gaveUp;
  return own.found(found.solutions.length, found.stopped);
}

export class SolutionList {
  readonly fold = find("#solutions", HTMLDetailsElement);
  private file: File | undefined;
  private run: { link: string; found: Solving | "cancelled" | "failed" } | undefined;
  private worker: Background | undefined;

  private readonly list = memo((solutions: Solutions["solutions"] | undefined, words: Words) => {
    const buttons = solutions?.slice(0, MOST_LISTED).map((moves, at) => {
      const made = html(
        "button",
        { type: "button", title: puzzleWords(words).solution(at + 1) },
        moves.map(brief).join("  "),
      );
      made.addEventListener("click", () => this.chosen(moves));
      return made;
    });
    element("solution-list").replaceChildren(...(buttons ?? []));
  });

  constructor(private readonly chosen: (moves: PuzzleMove[]) => void) {
    this.fold.addEventListener("toggle", () => this.render(this.file));
    onClicks({ "stop-search": () => this.update("cancelled") });
  }

  /** With no file, any search is stopped. */
  render(file: File | undefined): void {
    this.file = file;
    this.fold.hidden = !file?.goal;
    const link = file?.goal && this.fold.open ? linkOf(file) : undefined;
    if (link !== this.run?.link) {
      this.worker?.end();
      this.run = link ? { link, found: 0 } : undefined;
      if (link) {
        this.worker = startBackground(
          (found: Solving) => this.update(found),
          () => this.update("failed"),
        );
        this.worker.ask({ solve: link });
      }
    }
    if (this.run) this.update(this.run.found);
  }

  private update(found: Solving | "cancelled" | "failed"): void {
    if (!this.run) return;
    this.run.found = found;
    if (typeof found !== "number") this.worker?.end();
    write(element("solutions-found"), summary(found, words));
    element("searching").hidden = typeof found !== "number";
    find("#searching progress", HTMLProgressElement).value = typeof found === "number" ? found : 0;
    this.list(typeof found === "object" ? found.solutions : undefined, words);
  }
}
