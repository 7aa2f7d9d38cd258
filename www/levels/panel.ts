// What stands around a level's board, rendered from the session.
import type { Goal } from "#full";
import { mountCourse } from "../course";
import { button, element, html, write } from "../dom";
import { words } from "../language";
import { memo } from "../memo";
import { still } from "../table/still";
import type { Words } from "../words";
import { levelWords } from "../words/levels";
import { type LevelName, NAMES } from "./course";
import { keyPicture } from "./key";
import { bestOf, sidesWon } from "./progress";
import type { Session } from "./session";
import { endingOf, goalName } from "./telling";

const ICON = 64;

function iconOf({ kind, color }: Goal): HTMLElement | undefined {
  if (color) return still(`board=${color}`, "pieces", ICON);
  return kind === "score" || kind === "collect" ? undefined : keyPicture(kind);
}

/** `aims` is the goals as JSON, with nothing done. */
const goalChips = memo((aims: string, words: Words) => {
  const chips = (JSON.parse(aims) as Goal[]).map((goal) => {
    const [icon, count] = [iconOf(goal), html("b")];
    const name = html("span", { class: icon && "unseen" }, goalName(goal, words));
    return { count, chip: html("li", { title: goalName(goal, words) }, icon, name, " ", count) };
  });
  element("goals").replaceChildren(...chips.map(({ chip }) => chip));
  return chips;
});

/** The counts keep pace with the animation, of which `scored` steps have been seen. */
export function showBar({ attempt: { game }, moment: { turn } }: Session, scored: number | undefined): void {
  const { goals, score, movesLeft } = game.state;
  const toCome = turn && scored !== undefined ? turn.steps.slice(scored) : [];
  write(element("moves-left"), movesLeft?.toLocaleString("en") ?? "∞");
  element("moves-left").classList.toggle("few", movesLeft !== null && movesLeft <= 3);
  write(element("level-score"), toCome.reduce((left, step) => left - step.score, score).toLocaleString("en"));
  const aims = JSON.stringify(goals.map((goal) => ({ ...goal, done: 0 })));
  for (const [at, { chip, count }] of goalChips(aims, words).entries()) {
    const goal = goals[at];
    // Until the first step scores, the chip keeps the count that it has.
    const done = toCome.length > 0 ? turn?.steps[(scored ?? 0) - 1]?.progress[at] : goal?.done;
    if (!goal || done === undefined) continue;
    write(count, `${done.toLocaleString("en")}/${goal.count.toLocaleString("en")}`);
    chip.classList.toggle("met", done === goal.count);
  }
}

export const levelAfter = ({ attempt: { source } }: Session): LevelName | undefined =>
  "name" in source ? NAMES[NAMES.indexOf(source.name) + 1] : undefined;

export function showVerdict(session: Session, isShowing: boolean): void {
  const [{ source, side, game }, ending, own] = [session.attempt, endingOf(session), levelWords(words)];
  const { status, score } = game.state;
  element("verdict").hidden = !ending || isShowing;
  write(element("verdict-title"), ending?.(words) ?? "");
  write(element("verdict-note"), own.result(score, "name" in source ? bestOf(source.name, side) : undefined));
  button("next-level").hidden = status !== "won" || !levelAfter(session);
  button("level-again").classList.toggle("primary", button("next-level").hidden === true);
  write(button("level-again"), status === "won" ? own.dealAgain : words.tryAgain);
}

/** Fills the list of levels, and gives the call that renders it and the buttons. */
export function mountLevels(chosen: (name: LevelName) => void): (session: Session) => void {
  const showCourse = mountCourse(element("course"), NAMES, chosen);
  return (session) => {
    const [{ source, file, game }, own] = [session.attempt, levelWords(words)];
    const current = "name" in source ? source.name : undefined;
    const title = (name: LevelName): string => own.title(NAMES.indexOf(name) + 1, own.course[name][0]);
    showCourse(current, (name) => {
      const sides = sidesWon(name);
      return {
        sides,
        label: own.entry(
          title(name),
          sides.map((side) => words[side]),
        ),
      };
    });
    const { goals, status } = game.state;
    write(
      element("course-title"),
      own.levelsWon(NAMES.filter((name) => sidesWon(name).length > 0).length, NAMES.length),
    );
    write(button("to-course"), current ? title(current) : own.customLevel);
    const aims = goals.map((goal) => own.aim(goal, goalName(goal, words)));
    write(element("level-aim"), own.aims(aims, JSON.parse(file).moves));
    button("level-undo").disabled = !session.canUndo;
    button("level-hint").disabled = status !== "playing";
  };
}
