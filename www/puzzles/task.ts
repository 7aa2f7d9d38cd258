// A puzzle on the page: where it came from, and its link.
import { type Choice, freshSeed, Puzzle, type PuzzleFile, readLink, rulesOf } from "#full";
import { Address, writePairs } from "../address";
import { SIDES, type Side } from "../course";
import { refusing } from "../refusals";
import { joined, type Message } from "../words";
import { puzzleWords } from "../words/puzzles";
import { fileOf, firstUnsolved, LESSONS, type Lesson } from "./course";

export type File = ReturnType<Puzzle["toJSON"]>;

export interface Task {
  /** Its `played` is a line of play that came with it. */
  file: File;
  /** The rule that it came with, which decides what each side of the switch stands for. */
  home: string;
  lesson?: Lesson | undefined;
  day?: string | undefined;
}

export interface Opening {
  task: Task;
  /** How many moves of that line are on the board. With none, it is a record to step through. */
  at?: number;
  isMaking?: boolean;
  news?: Message | undefined;
}

export const parsed = (source: PuzzleFile | string): Puzzle =>
  refusing(() => Puzzle.parse(typeof source === "string" ? source : JSON.stringify(source)));

/** A field that has neither pairs nor a goal is one to practise on. */
export function opened(source: PuzzleFile | string): Opening {
  using puzzle = parsed(source);
  const [file, { notes }] = [puzzle.toJSON(), puzzle];
  const news =
    notes.length > 0
      ? joined(
          ...notes.map(
            (note): Message =>
              (words) =>
                words.note(note),
          ),
        )
      : undefined;
  const isBare = file.pairs?.length === 0 && !file.goal;
  return { task: { file: isBare ? practice(file.board).file : file, home: file.rule }, news };
}

export const practice = (board: string): Task => opened({ board, seed: freshSeed() }).task;

export const lessonTask = (lesson: Lesson, side: Side): Task => ({ ...opened(fileOf(lesson, side)).task, lesson });

export const sideOf = ({ file }: Task): Choice => rulesOf(file.rule)[0].choice;

export function underSide(task: Task, choice: Choice): Task {
  if (task.lesson && choice !== "puyo") return lessonTask(task.lesson, choice);
  using before = parsed(task.file);
  using after = before.withRule(choice === "puyo" ? choice : (rulesOf(task.home)[1][SIDES.indexOf(choice)] ?? choice));
  return { ...task, file: after.toJSON() };
}

const OWN_KEYS = ["board", "pairs", "swaps", "deal", "colors", "goal", "rule", "played"];

function openingIn(address: Address, pairs: string): Opening {
  const name = address.take("puzzle")?.trim();
  const isMaking = address.oneOf("tool", ["paint"]) !== undefined;
  const at = address.wholeNumber("at", 0, 100_000) ?? Infinity;
  if (name === undefined) {
    for (const key of OWN_KEYS) address.take(key);
    const day = address.take("day")?.match(/^\d{4}-\d\d-\d\d$/)?.[0];
    // The reader finds our link by its board, so one that has none gets an empty one.
    const link = /(^|[#&;])board=/.test(pairs) ? pairs : `board=......&${pairs.replace(/^#/, "")}`;
    const { task, news } = isMaking ? asWritten(link) : opened(link);
    return { task: { ...task, day }, news, isMaking, at };
  }
  if (!/^\w*$/.test(name)) return opened(name);
  const named = LESSONS.find((known, place) => known === name.toLowerCase() || String(place + 1) === name);
  if (!named && !["", "daily"].includes(name))
    address.faults.push((words) => puzzleWords(words).noSuchPuzzle(name.slice(0, 20)));
  const task = lessonTask(named ?? firstUnsolved(), address.oneOf("rule", SIDES) ?? "star");
  const played = address.read("played", (moves) => opened(`${linkOf(task.file)}&played=${encodeURIComponent(moves)}`));
  return { task: { ...task, file: played?.task.file ?? task.file }, news: played?.news, at };
}

/** An author's field may have no pairs yet. */
export function asWritten(source: PuzzleFile | string): Opening {
  using puzzle = parsed(source);
  return { task: { file: puzzle.toJSON(), home: puzzle.toJSON().rule } };
}

export function openLink(pairs: string): [Opening, complaint: Message | undefined] {
  const address = new Address(readLink(pairs));
  const opening = address.attempt(() => openingIn(address, pairs));
  return [opening ?? { task: lessonTask(firstUnsolved(), "star") }, address.complaint()];
}

export function linkOf(file: PuzzleFile): string {
  using puzzle = parsed(file);
  return puzzle.write("link");
}

export function pairsOf({ file, lesson, day }: Task, { at, isMaking }: Omit<Opening, "task"> = {}): string {
  const link = linkOf(file);
  const rest = writePairs({
    at: at === file.played?.length ? undefined : at,
    day,
    tool: isMaking ? "paint" : undefined,
  });
  const played = readLink(link).find(([key]) => key === "played")?.[1];
  const own = lesson ? writePairs({ puzzle: lesson, rule: rulesOf(file.rule)[0].choice, played }) : link.slice(1);
  return rest ? `${own}&${rest}` : own;
}
