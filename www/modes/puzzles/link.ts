// A puzzle, to and from a link.
import { readLink } from "#full";
import { type Link, writePairs } from "../../app/link";
import type { Outcome } from "../../app/mode";
import { type Message, Refusal } from "../../i18n";
import { entryNamed, SIDES } from "../../ui/course";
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

const LOCAL_VERSION = "1";

/** A design's other kinds of moves, as links; or the branches of practice, as a link's `played` has them. */
export function toLocal({ maker, branches = [] }: State): string {
  const entries = maker ? maker.left.map(written) : branches.map((line) => line.join("-"));
  return entries.length > 0 ? [LOCAL_VERSION, ...entries].join(" ") : "";
}

function fromLocal<Entry>(link: Link, entry: (text: string) => Entry): Entry[] | undefined {
  const [version, ...entries] = link.local?.split(" ") ?? [];
  return version === LOCAL_VERSION ? link.attempt(() => entries.map(entry)) : undefined;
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
  if (isMaking) {
    const left = fromLocal(link, (design) => read(design).file);
    return { state: making(puzzle, left) };
  }
  const outcome = opened(puzzle, at);
  outcome.state.branches = fromLocal(link, (line) => read(`${written(outcome.state.file)}&played=${line}`).line);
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
