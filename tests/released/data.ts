// Every released field and union member of boards, games, notes and errors. It is compiled, and never run.
import type {
  Cascade,
  Cell,
  Color,
  Direction,
  Ending,
  Estimate,
  Explanation,
  Fall,
  FallingState,
  Fault,
  Format,
  GameKind,
  Gem,
  GemfallError,
  Ghost,
  Group,
  GroupKind,
  Hint,
  Input,
  Note,
  Piece,
  Probe,
  ProbeResult,
  PuyoScore,
  Report,
  Spawn,
  Step,
  Suggestion,
  Turn,
} from "gemfall";
import type { Has } from "./is.js";

export type Results = [
  Has<Cell, [number, number]>,
  Has<[number, number], Cell>,
  Has<Fall, { from: Cell; to: Cell }>,
  Has<Spawn, { cell: Cell; color: Color; distance: number }>,
  Has<Group, { kind: GroupKind; color: Color; cells: Cell[] }>,
  Has<PuyoScore, Record<"chainPower" | "colorBonus" | "groupBonus" | "multiplier" | "nuisance", number>>,
  Has<Step, { removed: Cell[]; groups: Group[]; falls: Fall[]; spawns: Spawn[] }>,
  Has<Step, { chain: number; gems: number; score: number; puyo?: PuyoScore; allClear: boolean }>,
  Has<Cascade, { chains: number; gems: number; score: number; nuisance: number; allClear: boolean; steps: Step[] }>,
  Has<Turn, Cascade & { swap?: [Cell, Cell]; shuffle: Fall[]; ending: Ending }>,
  Has<Hint, { swap: [Cell, Cell]; gems: number; chains: number }>,
  Has<Probe, { cell: Cell; result: ProbeResult; from: Cell; direction?: Direction; count: number }>,
  Has<Explanation, { removable: boolean; probes: Probe[]; spared: Cell[] }>,
  Has<Gem, { row: number; col: number; color: Color }>,
  Has<Ghost, { gems: Gem[]; clears: Cell[] }>,
  Has<Suggestion, { inputs: Input[]; gems: Gem[] }>,
  Has<FallingState, { kind: GameKind; rule: string; piece: Gem[]; next: [Color[], Color[]] }>,
  Has<FallingState, Record<"colors" | "seed" | "pause" | "pieces" | "level" | "score" | "bestChain", number>>,
  Has<FallingState, { isOver: boolean; isReplaying: boolean }>,
  Has<FallingState, { edition: number }>,
  Has<Report, { stopped: Estimate }>,
  Has<Estimate, { value: number; low: number; high: number }>,
  Has<Report, { trials: number; chains: Estimate[] } & Record<"removable" | "swaps" | "dead" | "meanChain", Estimate>>,
];

type Noted<Code extends Note["code"]> = Extract<Note, { code: Code }>;

export type Notes = [
  Has<Note, { message: string }>,
  Has<Noted<"skipped">, { line: number; text: string }>,
  Has<Noted<"relabelled">, { pairs: [string, string][] }>,
  Has<Noted<"blankRows">, { rows: number; kept: boolean }>,
  Has<Noted<"blankColumns">, { columns: number; kept: boolean }>,
  Has<Noted<"labels">, { top: boolean; side: boolean; kept: boolean }>,
  Has<Noted<"flatList">, { cells: number }>,
  Has<Noted<"fullStop">, { kept: boolean }>,
  Has<Noted<"playLeftOut">, { from: number }>,
  Noted<"movesLeftOut" | "zeroIsEmpty" | "linesLeftOut">,
];

type Thrown<Code extends GemfallError["code"]> = Extract<GemfallError, { code: Code }>;
type Place = { line: number; column: number };
type Size = { width: number; height: number };

export type Errors = [
  Has<GemfallError, Error & { name: "GemfallError" }>,
  Has<Thrown<"outOfRange">, { argument: string; min: number; max: number; got: string }>,
  Has<Thrown<"wrongType">, { argument: string; expected: string; got: string }>,
  Has<Thrown<"unknownOption">, { option: string; known: string }>,
  Has<Thrown<"offBoard">, Size & { cell: Cell }>,
  Has<Thrown<"unknownRule">, { rule: string }>,
  Has<Thrown<"partialBoard">, Size & { length: number }>,
  Has<Thrown<"badByte">, { index: number; byte: number }>,
  Has<Thrown<"illegalSwap">, { a: Cell; b: Cell }>,
  Has<Thrown<"tooFewColors">, { colors: number }>,
  Has<Thrown<"tooSmall">, Size & { rule: string }>,
  Has<Thrown<"replayTooLong">, { max: number }>,
  Has<Thrown<"replayVersion">, { version: string }>,
  Has<Thrown<"straySign" | "ninthColor">, Place & { text: string }>,
  Has<Thrown<"raggedRow">, Place & { row: number; found: number; expected: number }>,
  Has<Thrown<"boardTooLarge">, Place & { max: number }>,
  Has<Thrown<"textTooLong">, { mebibytes: number }>,
  Has<Thrown<"badEncoding" | "cutShort" | "secondBoard" | "ambiguousDigits">, Place>,
  Has<Thrown<"linkWithoutBoard">, { link: string }>,
  Has<Thrown<"badLinkCode">, { format: string; text: string }>,
  Has<Thrown<"linkLength">, { format: string; cells: number }>,
  Has<Thrown<"specialPiece">, { format: string; piece: string; cell: Cell }>,
  Has<Thrown<"formatLacksSize">, Size & { format: string; visible: number }>,
  Has<Thrown<"formatLacksPiece">, { format: string; piece: string }>,
  Has<Thrown<"noBoardKey">, { keys: string }>,
  Has<Thrown<"wrongSize">, Place & Size & { key: string; stated: string }>,
  Has<Thrown<"ambiguousSpace">, Place>,
  Has<Thrown<"saveVersion">, { version: string }>,
  Has<Thrown<"illegalSave">, { action: number }>,
  Has<Thrown<"cannotPlace">, { cell: Cell }>,
  Has<Thrown<"formatLacksPart">, { format: string; part: string }>,
  Has<Thrown<"badLevel" | "badPuzzle">, { key: string; cell?: Cell; fault: Fault }>,
  Thrown<"noShuffle" | "brokenReplay" | "noBoard" | "freed" | "notReady" | "brokenSave">,
  Thrown<"levelOver" | "saveOfOtherLevel" | "noGoal" | "illegalMove" | "noPuzzle">,
];

type Faulted<Code extends Fault["code"]> = Extract<Fault, { code: Code }>;

export type Faults = [
  Has<Faulted<"notJson">, Place & { cause: string }>,
  Has<Faulted<"unknownKey">, { known: string }>,
  Has<Faulted<"wrongValue">, { expected: string; got: string }>,
  Has<Faulted<"outOfRange">, { min: number; max: number; got: string }>,
  Has<Faulted<"wrongLength">, { min: number; max: number; found: number }>,
  Has<Faulted<"newerVersion">, { version: number }>,
  Has<Faulted<"unplayableRule" | "givenMatch" | "alwaysMatches" | "noSwap">, { rule: string }>,
  Has<Faulted<"wrongHeight">, { found: number; expected: number }>,
  Has<Faulted<"ragged">, { row: number; found: number; expected: number }>,
  Has<Faulted<"straySign">, { text: string; known: string }>,
  Has<Faulted<"misplaced">, { layer: string; sign: string }>,
  Has<Faulted<"nothingToClear">, { layer: string }>,
  Has<Faulted<"tooFewGems">, { color: Color; count: number; gems: number }>,
  Has<Faulted<"conflict">, { other: string }>,
  Has<Faulted<"wrongBoardSize">, Size & { allowed: string }>,
  Has<Faulted<"otherField">, { kind: string }>,
  Faulted<"repeated" | "missing" | "emptyWithRefill" | "offLayout" | "noColors">,
  Faulted<"wall" | "floating" | "nuisanceDrop" | "hardPiece">,
];

// These unions may gain members, and lose none.
export const endings: Ending[] = ["ready", "unsettled", "shuffled", "dead", "runaway"];
export const formats: Format[] = ["text", "link", "puyop", "ips", "pndsng", "nexus", "inosendo"];
export const games: GameKind[] = ["columns", "puyo"];
export const groups: GroupKind[] = ["line", "cluster"];
export const inputs: Input[] = ["left", "right", "down", "drop", "turn", "turnBack"];

// These never change: a lost member is a case that cannot match, and a new one leaves a path with no return.
export function isWarm(color: Color): boolean {
  switch (color) {
    case "R":
    case "Y":
    case "O":
      return true;
    case "G":
    case "B":
    case "P":
    case "C":
    case "W":
      return false;
  }
}

export function colorOf(piece: Piece): Color | null {
  switch (piece) {
    case "R":
    case "G":
    case "B":
    case "Y":
    case "P":
    case "O":
    case "C":
    case "W":
      return piece;
    case ".":
    case "@":
    case "#":
      return null;
  }
}

export function isSlanted(direction: Direction): boolean {
  switch (direction) {
    case "vertical":
    case "horizontal":
      return false;
    case "diagonal":
    case "antidiagonal":
      return true;
  }
}

export function isCounted(result: ProbeResult): boolean {
  switch (result) {
    case "same":
      return true;
    case "different":
    case "seen":
      return false;
  }
}
