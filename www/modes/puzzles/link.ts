// A puzzle, to and from a link.
import { readLink } from "#full";
import { type Link, writePairs } from "../../app/link";
import type { Outcome } from "../../app/mode";
import { type Message, Refusal } from "../../i18n";
import { entryNamed, SIDES } from "../../ui/course";
import { readBranches } from "./branches";
import { firstUnsolved, LESSONS } from "./course";
import { daily, type Line, making, ofLesson, practice, read, type State, sideOf, stateOf, written } from "./state";

/** A field that has neither pairs nor a goal is one to practise on. With no `at`, its moves are there to step through. */
export function opened(puzzle: ReturnType<typeof read>, at = 0): Outcome<State> {
  const { file, line, news } = puzzle;
  const origin = file.pairs?.length === 0 && !file.goal ? practice(file.board) : puzzle;
  const recorded: Message | undefined =
    at === 0 && line.length > 0 ? (words) => words.puzzles.hasRecord(line.length) : undefined;
  return { state: stateOf(origin, line, at), news: news ?? recorded };
}

const FILE_KEYS = ["board", "pairs", "swaps", "deal", "colors", "goal", "rule", "played", "title", "author", "version"];

function readFrom(link: Link, name: string | undefined): ReturnType<typeof read> {
  if (name === undefined) {
    const day = link.take("day")?.match(/^\d{4}-\d\d-\d\d$/)?.[0];
    // The reader finds our link by its board, so one that has none gets an empty one.
    return { ...read(link.values.has("board") ? link.pairs : `board=......&${link.pairs}`), day };
  }
  const lesson = name ? entryNamed(LESSONS, name) : firstUnsolved();
  if (!lesson) throw new Refusal((words) => words.puzzles.noSuchPuzzle(name.slice(0, 20)));
  const origin = ofLesson(lesson, link.oneOf("rule", SIDES) ?? "star");
  const played = link.read("played", (moves) => read(`${written(origin.file)}&played=${encodeURIComponent(moves)}`));
  return { ...origin, line: played?.line ?? [], news: played?.news };
}

export function fromLink(link: Link): Outcome<State> {
  const name = link.take("puzzle")?.trim() ?? (link.pairs ? undefined : "");
  if (name === "daily") return daily();
  if (name && !/^\w*$/.test(name)) return opened(read(name));
  const [isMaking, at] = [link.oneOf("tool", ["paint"]), link.wholeNumber("at", 0, 100_000) ?? Infinity];
  const puzzle = readFrom(link, name);
  for (const key of FILE_KEYS) link.take(key);
  if (isMaking) return { state: making(puzzle) };
  const outcome = opened(puzzle, at);
  outcome.state.branches = link.attempt(() => readBranches(outcome.state.file, link.local));
  // Someone else's solution is there to step through, and the puzzle is still to be tried.
  return outcome.state.game.state.status === "solved" && link.local === undefined ? opened(puzzle) : outcome;
}

/** `withBoard` writes out a puzzle of the course too, so that the engine and the command can read the link. */
export function linkOf(state: State, line: Line, at: number, withBoard = false): string {
  const { file, lesson, day, maker } = state;
  if (state.isAwaited) return "puzzle=daily";
  const link = written({ ...file, played: line }).slice(1);
  const played = readLink(link).find(([key]) => key === "played")?.[1];
  const own = lesson && !withBoard ? writePairs({ puzzle: lesson, rule: sideOf(state), played }) : link;
  const rest = { puzzle: withBoard ? lesson : undefined, at: at < line.length ? at : undefined, day };
  return [own, writePairs(rest), maker && "tool=paint"].filter(Boolean).join("&");
}
