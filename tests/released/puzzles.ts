// Every released signature, field and union member of puzzles. It is compiled, and never run.
import type {
  Cascade,
  Cell,
  Color,
  Gem,
  GenerateOptions,
  Note,
  PuzzleFile,
  PuzzleFormat,
  PuzzleGame,
  PuzzleGoal,
  PuzzleMove,
  PuzzleState,
  PuzzleStatus,
  PuzzleTurn,
  Side,
  Solutions,
  SolveOptions,
  Solver,
  Stop,
} from "gemfall";
import { Puzzle } from "gemfall";
import { type Has, is } from "./is.js";

// Wide types, so that a parameter that narrows is caught.
declare const [n, text, flag, cell, rows]: [number, string, boolean, Cell, readonly string[]];
declare const [side, move, played, format]: [Side, PuzzleMove, readonly PuzzleMove[], PuzzleFormat];
declare const [source, goal]: [PuzzleFile | string | Uint8Array, PuzzleGoal | string];

export const moves: PuzzleMove[] = [
  [n, side],
  [cell, cell],
];
export const goals: PuzzleGoal[] = [
  { kind: text },
  { kind: text, color: text, count: n, clear: text },
  { kind: text, color: null, count: null, clear: null },
];
export const files: PuzzleFile[] = [
  { board: text, version: n, rule: text, pairs: rows, goal, played },
  { board: rows, swaps: n, goal: null },
  { board: text, seed: n, colors: n },
];
const solving: SolveOptions = { limit: n, work: n, memory: n };
const making: GenerateOptions = { goal, moves: n, swaps: flag, rule: text, contrast: flag, seed: n, version: n };

export function puzzles(): void {
  using puzzle = Puzzle.parse(source);
  is<Puzzle>()(Puzzle.generate(making));
  is<Puzzle>()(Puzzle.generate({ goal, moves: n }));
  is<Puzzle>()(puzzle.withRule(text));
  is<Note[]>()(puzzle.notes);
  is<string>()(puzzle.write(format));
  is<PuzzleFile & { board: string; rule: string; goal?: PuzzleGoal }>()(puzzle.toJSON());
  is<Solutions>()(puzzle.solve());
  is<Solutions>()(puzzle.solve({}));
  is<Solutions>()(puzzle.solve(solving));
  is<PuzzleGame>()(puzzle.start());
  puzzle.free();
}

export function games(puzzle: Puzzle): void {
  using game = puzzle.start();
  is<PuzzleState>()(game.state);
  is<PuzzleMove[]>()(game.moves());
  is<PuzzleTurn | undefined>()(game.play(move));
  is<boolean>()(game.undo());
  is<PuzzleMove | undefined>()(game.suggest());
  is<Puzzle>()(game.puzzle());
  is<Solver>()(game.solver());
  game.free();
}

export function solvers(game: PuzzleGame): void {
  using solver = game.solver(solving);
  is<boolean>()(solver.run(n));
  is<number>()(solver.progress);
  is<Solutions>()(solver.result());
  solver.free();
}

export type Results = [
  Has<PuzzleState, { rows: string[]; queue: [Color, Color][]; movesLeft: number | null }>,
  Has<PuzzleState, { played: PuzzleMove[]; score: number; status: PuzzleStatus }>,
  Has<PuzzleTurn, Cascade & { landed: Gem[]; status: PuzzleStatus }>,
  Has<Solutions, { solutions: PuzzleMove[][]; complete: boolean; stopped?: Stop }>,
];

// These unions may gain members, and lose none.
export const sides: Side[] = ["up", "right", "down", "left"];
export const formats: PuzzleFormat[] = ["json", "link", "ips", "pon2"];
export const statuses: PuzzleStatus[] = ["playing", "solved", "over"];
export const stops: Stop[] = ["limit", "work", "memory"];
