// Every released signature, field and union member of levels. It is compiled, and never run.
import type {
  Blast,
  BlastKind,
  Cell,
  Color,
  Difficulty,
  DifficultyOptions,
  Estimate,
  Goal,
  GoalKind,
  Group,
  Layer,
  LayerKind,
  LevelAction,
  LevelFile,
  LevelGame,
  LevelPiece,
  LevelSpawn,
  LevelState,
  LevelStatus,
  LevelStep,
  LevelTurn,
  LevelWarning,
  MovesNeeded,
  PieceKind,
  Travel,
} from "gemfall";
import { Level } from "gemfall";
import { type Has, is } from "./is.js";

// Wide types, so that a parameter that narrows is caught.
declare const [n, text, flag, cell]: [number, string, boolean, Cell];
declare const [rows, place, cells]: [readonly string[], readonly number[], readonly Cell[]];
declare const source: LevelFile | string | Uint8Array;
declare const special: "row" | "column" | "diagonal" | "antidiagonal" | "bomb" | "prism";

export const files: LevelFile[] = [
  { layout: rows },
  { layout: rows, version: n, rule: text, colors: text, moves: n, gravity: text, refill: flag },
  { layout: rows, colors: { R: n, W: n }, moves: null, jelly: rows, ice: rows, crates: rows },
  {
    layout: rows,
    specials: [{ cell: place, kind: text }],
    goals: [{ kind: text }, { kind: text, color: text, count: n }],
  },
];
const options: DifficultyOptions = { games: n, seed: n, target: n };

export function levels(): void {
  using level = Level.parse(source);
  is<Level>()(level.withRule(text));
  is<string>()(level.rule);
  is<number>()(level.width);
  is<number>()(level.height);
  is<LevelFile>()(level.toJSON());
  is<LevelWarning[]>()(level.warnings());
  is<LevelGame>()(level.start());
  is<LevelGame>()(level.start(n));
  is<LevelGame>()(level.resume(text));
  is<Difficulty>()(level.difficulty());
  is<Difficulty>()(level.difficulty({}));
  is<Difficulty>()(level.difficulty(options));
  level.free();
}

export function games(level: Level): void {
  using game = level.start();
  is<LevelState>()(game.state);
  is<LevelPiece[]>()(game.pieces());
  is<Layer[]>()(game.layers());
  is<[Cell, Cell][]>()(game.moves());
  is<[Cell, Cell] | undefined>()(game.hint());
  is<LevelTurn | undefined>()(game.swap(cell, cell));
  is<LevelTurn>()(game.hit(cells));
  is<LevelTurn>()(game.place(cell, special));
  is<boolean>()(game.undo());
  is<LevelGame>()(game.clone());
  is<string>()(game.save());
  is<LevelAction[]>()(game.actions());
  game.free();
}

type Acted<Name extends LevelAction["action"]> = Extract<LevelAction, { action: Name }>;
type Warned<Code extends LevelWarning["code"]> = Extract<LevelWarning, { code: Code }>;
type Path = { id: number; from: Cell; via: Cell[]; to: Cell };

export type Results = [
  Has<LevelState, { rows: string[]; score: number; movesLeft: number | null; status: LevelStatus }>,
  Has<LevelState, { goals: Goal[]; seed: number }>,
  Has<Goal, { kind: GoalKind; color?: Color; count: number; done: number }>,
  Has<LevelPiece, { id: number; cell: Cell; kind: PieceKind; color?: Color }>,
  Has<Layer, { cell: Cell; kind: LayerKind; left: number }>,
  Has<Blast, { kind: BlastKind; cell: Cell; cells: Cell[]; color?: Color; cause?: number }>,
  Has<Travel, Path>,
  Has<LevelSpawn, Path & { color: Color; queued: number }>,
  Has<LevelStep, { chain: number; groups: Group[]; fired: Blast[]; removed: Cell[]; peeled: Layer[] }>,
  Has<LevelStep, Record<"converted" | "taken" | "created", LevelPiece[]>>,
  Has<LevelStep, { falls: Travel[]; spawns: LevelSpawn[]; score: number; progress: number[] }>,
  Has<LevelTurn, { swapped: Travel[]; steps: LevelStep[]; stopped: boolean; shuffle: Travel[] }>,
  Has<LevelTurn, { score: number; status: LevelStatus }>,
  Has<MovesNeeded, Record<"low" | "median" | "high", number | null>>,
  Has<Difficulty, { games: number; seed: number; winRate: Estimate; randomWinRate: Estimate }>,
  Has<Difficulty, { movesNeeded: MovesNeeded; curve: number[]; movesForTarget?: number | null }>,
  Has<Acted<"swap">, { a: Cell; b: Cell }>,
  Has<Acted<"hit">, { cells: Cell[] }>,
  Has<Acted<"place">, { cell: Cell; kind: PieceKind }>,
  Has<LevelWarning, { message: string }>,
  Has<Warned<"unreachable" | "floating">, { cells: Cell[] }>,
  Has<Warned<"scarce">, { color: Color; count: number; gems: number }>,
  Has<Warned<"outOfReach">, { goal: number; gems: number }>,
  Warned<"noGoals">,
];

// These unions may gain members, and lose none.
export const pieces: PieceKind[] = [special, "gem", "nuisance"];
export const blasts: BlastKind[] = [special, "booster", "stripeStripe", "stripeBomb", "bombBomb"];
export const prismBlasts: BlastKind[] = ["prismGem", "prismStripe", "prismBomb", "prismPrism"];
export const layers: LayerKind[] = ["jelly", "ice", "crate"];
export const goals: GoalKind[] = ["score", "collect", "jelly", "ice", "crates"];
export const statuses: LevelStatus[] = ["playing", "won", "lost"];
