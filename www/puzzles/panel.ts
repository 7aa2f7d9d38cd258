// What stands around a puzzle's board, rendered from the session.
import type { Color } from "#full";
import { mountCourse, type Side } from "../course";
import { button, element, html, write } from "../dom";
import { words } from "../language";
import { memo } from "../memo";
import { still } from "../table/still";
import type { Words } from "../words";
import { puzzleWords } from "../words/puzzles";
import { LESSONS, type Lesson, sidesSolved, today } from "./course";
import type { Session } from "./session";
import { sideOf } from "./task";
import { goalOf } from "./telling";

const PAIR_CELL = 64;
const MOST_SHOWN = 9;

const showQueue = memo((names: string, words: Words) => {
  const pairs = names.split(" ").filter(Boolean);
  const entry = ([pivot, other]: string): HTMLElement => {
    const name = [pivot, other].map((color) => words.pieces[color as Color]).join(", ");
    const picture = still(`board=${other}/${pivot}`, "pieces", PAIR_CELL);
    return html("li", {}, picture, html("span", { class: "unseen" }, name));
  };
  const more = pairs.length > MOST_SHOWN && html("li", { class: "more" }, `+${pairs.length - MOST_SHOWN + 1}`);
  element("queue").replaceChildren(...pairs.slice(0, more ? MOST_SHOWN - 1 : MOST_SHOWN).map(entry), more || "");
});

/** The other of star and cross, if this lesson or day is still to be solved under it. */
export function sideToTry({ task }: Session): Side | undefined {
  const [name, other] = [task.lesson ?? task.day, sideOf(task) === "star" ? "cross" : "star"] as const;
  return name && !sidesSolved(name).includes(other) ? other : undefined;
}

export const lessonAfter = ({ task: { lesson } }: Session): Lesson | undefined =>
  lesson && LESSONS[LESSONS.indexOf(lesson) + 1];

/** What waits for the animation's end. */
export function showEnding(session: Session, isShowing: boolean): void {
  const [{ status }, own, other] = [session.game.state, puzzleWords(words), sideToTry(session)];
  const hasEnded = status !== "playing" && !isShowing && !session.isMaking;
  element("puzzle-end").hidden = !hasEnded;
  element("puzzle-pad").hidden = hasEnded || !session.hasPairs || session.isMaking;
  element("puzzle-goal").classList.toggle("met", hasEnded && status === "solved");
  button("other-rule").hidden = status !== "solved" || !other;
  write(button("other-rule"), other ? own.tryUnder(words[other]) : "");
  write(
    button("next-puzzle"),
    status !== "solved" ? words.tryAgain : lessonAfter(session) ? own.nextPuzzle : own.another,
  );
  button("other-rule").classList.add("primary");
  button("next-puzzle").classList.toggle("primary", button("other-rule").hidden === true);
}

export function mountPanel(chosen: (lesson: Lesson) => void): (session: Session) => void {
  const showCourse = mountCourse(element("lessons"), LESSONS, chosen);
  return (session) => {
    const [{ task, game, future, drafts, isMaking, hasPairs }, own] = [session, puzzleWords(words)];
    const { queue, played, status } = game.state;
    write(element("puzzle-goal"), goalOf(session)(words));
    element("queue").hidden = !hasPairs;
    showQueue(queue.map((pair) => pair.join("")).join(" "), words);
    button("puzzle-undo").disabled = (isMaking ? drafts : played).length === 0;
    button("puzzle-restart").disabled = played.length === 0;
    button("puzzle-forward").disabled = future.length === 0;
    button("puzzle-hint").disabled = status !== "playing" || isMaking;

    element("puzzle-course").hidden = isMaking;
    write(
      element("puzzles-solved"),
      own.solvedCount(LESSONS.filter((one) => sidesSolved(one).length > 0).length, LESSONS.length),
    );
    showCourse(task.lesson, (lesson) => {
      const [sides, title] = [sidesSolved(lesson), `${LESSONS.indexOf(lesson) + 1}. ${own.lessons[lesson][0]}`];
      return {
        sides,
        label: own.entry(
          title,
          sides.map((side) => words[side]),
        ),
      };
    });
    write(button("daily"), own.daily + (sidesSolved(today()).length > 0 ? " ✓" : ""));
    button("daily").setAttribute("aria-pressed", String(task.day === today()));
    button("another").disabled = !task.file.goal;
    for (const id of ["share-ips", "share-pon2"]) button(id).hidden = !task.file.pairs || task.file.rule !== "puyo";
  };
}
