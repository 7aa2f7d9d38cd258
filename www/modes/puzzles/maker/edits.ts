// An author's changes. Each gives a whole puzzle, or is refused with its cause.
import type { Cell, NuisanceCounts, PuzzleFileV2 } from "#full";
import { fieldRows, fittedForPairs, freshSeed, puyoField, resizedRows } from "#full";
import { type Message, messageOf } from "../../../i18n";
import {
  type Action,
  action,
  type Brush,
  type File,
  hasPairs,
  type Kind,
  kindOf,
  type Maker,
  read,
  type State,
  stateOf,
  typedPairs,
} from "../state";

export const COLORS: Brush[] = ["R", "G", "B", "Y", "P"];

export const rowsOf = ({ game }: State): string => fieldRows(game, true).join("/");
const piecesOf = (state: State): number => rowsOf(state).replace(/[./]/g, "").length;

export const brushesOf = (state: State): Brush[] => [...COLORS, "@", hasPairs(state) ? "%" : "#", "."];
export const brushOf = (state: State): Brush => brushesOf(state).find((one) => one === state.maker?.brush) ?? "R";

export const setMaker = action((state, changes: Partial<Maker>) => ({
  state: { ...state, maker: state.maker && { ...state.maker, ...changes } },
}));

export const change = action((state, changes: Partial<PuzzleFileV2>, maker: Partial<Maker> = {}) => {
  try {
    // Under puyo, an O would be read as nuisance.
    const board = [changes.board ?? state.file.board].flat().join("/").replaceAll("O", "🟠");
    const { file } = read({ ...state.file, ...changes, board });
    const next = setMaker({ ...maker, fault: undefined })({ ...state, ...stateOf({ file, home: state.home }) });
    // Undo does not outlast a reload, so a design that loses more than the eraser takes is set aside.
    if (!state.maker?.stroke && piecesOf(next.state) < piecesOf(state) - 1) return { ...next, opens: "new" };
    return { ...next, undoable: JSON.stringify(file) !== JSON.stringify(state.file) };
  } catch (error) {
    return setMaker({ ...maker, fault: messageOf(error) })(state);
  }
});

export const chooseBrush = action((state, brush: Brush) => ({
  ...setMaker({ brush })(state),
  news: (words) => (brush === "%" ? words.puzzles.hardGist : `${words.brush}: ${words.pieces[brush]}`),
}));

/** Nothing falls, and the puzzle does not change, until the brush is lifted. */
export const paint = action((state, [row, col]: Cell) => {
  const painted = (line: string, at: number): string =>
    at === row ? line.slice(0, col) + brushOf(state) + line.slice(col + 1) : line;
  return setMaker({ stroke: (state.maker?.stroke ?? rowsOf(state)).split("/").map(painted).join("/") })(state);
});

export const liftBrush: Action = (state) => {
  const stroke = state.maker?.stroke;
  if (stroke === undefined) return { state, isQuiet: true };
  return change({ board: hasPairs(state) ? fittedForPairs(stroke) : stroke }, { stroke: undefined })(state);
};

/** A pair; six digits; or six counts with a sign between each two. */
const ENTRY = /[\s,、]*([RGBYP][\s,、]*[RGBYP]|\d{6}(?![\d._])|\d\d?(?:[._]\d\d?){5}(?![\d._]))/gy;
const UNFINISHED = /^([RGBYP]|\d{1,5}|(\d\d?[._]){1,5}\d?\d?)$/;

/** What was typed, as a file's pairs, up to the `rest` that is none. */
function readPairs(typed: string): { pairs: (string | NuisanceCounts)[]; rest: string } {
  const text = typed.normalize("NFKC").toUpperCase();
  const entry = ([, one = ""]: string[]) =>
    /\d/.test(one)
      ? (one.split(/[._]/.test(one) ? /[._]/ : "").map(Number) as unknown as NuisanceCounts)
      : one.replace(/[\s,、]/g, "");
  return { pairs: [...text.matchAll(ENTRY)].map(entry), rest: text.replace(ENTRY, "").replace(/[,、]/g, " ").trim() };
}

/** What is wrong with the pairs as they are typed. Unless `isFinal`, a last entry may still be on its way. */
export function pairsFault({ file, maker }: State, isFinal = maker?.hasTypedAll): Message | undefined {
  const { rest } = readPairs(file.pairs ? (maker?.pairs ?? "") : "");
  return rest && (isFinal || !UNFINISHED.test(rest)) ? (words) => words.puzzles.badPairs : undefined;
}

export const typePairs = action((state, pairs: string) => {
  const typed = setMaker({ pairs, hasTypedAll: false })(state);
  return pairsFault(typed.state) ? typed : change({ pairs: readPairs(pairs).pairs })(typed.state);
});

export const setPairs = (pairs: NonNullable<File["pairs"]>): Action => change({ pairs }, { pairs: typedPairs(pairs) });

function boardFor(kind: Kind, file: File): string {
  const [rows, [width]] = [fieldRows(stateOf({ file, home: file.rule }).game, true).join("/"), puyoField()];
  if (kind !== "swaps") return fittedForPairs(rows).join("/");
  return file.swaps ? rows : resizedRows(rows, width, Math.max(width, file.board.split("/").length)).join("/");
}

/** Each kind of moves comes back as it was left, with what the other could not hold, unless that has changed since. */
export const setKind = action((state, kind: Kind) => {
  const [{ file, maker }, from] = [state, kindOf(state.file)];
  const all = [file, ...(maker?.left ?? []).filter((one) => kindOf(one) !== from)];
  const left = all.find((one) => kindOf(one) === kind);
  const isUnchanged = left && boardFor(from, left) === boardFor(from, file);
  const supplies = {
    pairs: { pairs: left?.pairs ?? [] },
    swaps: { swaps: left?.swaps ?? 1 },
    seed: { seed: left?.seed ?? freshSeed(), colors: left?.colors },
  };
  const none = { pairs: undefined, swaps: undefined, seed: undefined, colors: undefined };
  // Endless pairs have no goal.
  const [board, goal] = [boardFor(kind, isUnchanged ? left : file), all.find((one) => kindOf(one) !== "seed")?.goal];
  // Whoever first turns to pairs expects Puyo's rule.
  const usual = from === "swaps" && file.rule === "star" ? "puyo" : file.rule;
  const rule = [from, kind].includes("swaps") ? (left?.rule ?? usual) : file.rule;
  const changes = { ...none, ...supplies[kind], board, rule, goal: kind === "seed" ? null : goal };
  return change(changes, { left: all, pairs: typedPairs(left?.pairs) })(state);
});

/** Why the design is not ready to be played or shared, if it is not. */
export function unready(state: State): Message | undefined {
  const hasNoPairs = state.file.pairs?.every((entry) => typeof entry !== "string");
  return pairsFault(state, true) ?? (hasNoPairs ? (words) => words.puzzles.noPairs : undefined);
}

/** The design stays as it is, with its Undo, beside the game of it. */
export const playDesign: Action = (state) => {
  const fault = unready(state) ?? state.maker?.fault;
  return fault ? setMaker({ fault })(state) : { state: stateOf(state), opens: "new" };
};
