// An author's brushes and fields. Each change gives a whole puzzle, or is refused with its cause.
import { live } from "lit-html/directives/live.js";
import { type Cell, fitted, freshSeed, type Piece, type PuzzleFile, type PuzzleGoal, puyoField } from "#full";
import { MAX_SEED } from "../../app/link";
import { type Message, messageOf } from "../../i18n";
import { button, checkbox, html, type Markup, numberField, PRIMARY, select, targetOf } from "../../ui/controls";
import type { GameView } from "../../ui/game-view";
import { palette } from "../../ui/picture";
import { type Action, action, type File, hasPairs, read, type State, stateOf } from "./state";

type Maker = NonNullable<State["maker"]>;

const COLORS: Piece[] = ["R", "G", "B", "Y", "P"];
const MAX_SIDE = 32;

const rowsOf = ({ game }: State): string => game.state.rows.join("/");
const piecesOf = (state: State): number => rowsOf(state).replace(/[./]/g, "").length;
const kindOf = (file: File): "swaps" | "pairs" | "seed" => (file.swaps ? "swaps" : file.pairs ? "pairs" : "seed");
const lettersOf = (typed: string): string => typed.normalize("NFKC").replace(/[\s,、]/g, "");
const pairsIn = (typed: string): string[] => lettersOf(typed).match(/../g) ?? [];
const brushOf = (state: State): Piece =>
  state.maker?.brush === "#" && hasPairs(state) ? "R" : (state.maker?.brush ?? "R");
const badPairs: Message = (words) => words.puzzles.badPairs;

const setMaker = action((state, changes: Partial<Maker>) => ({
  state: { ...state, maker: state.maker && { ...state.maker, ...changes } },
}));

export const change = action((state, changes: Partial<PuzzleFile>, maker: Partial<Maker> = {}) => {
  try {
    // Under puyo, an O would be read as nuisance.
    const board = [changes.board ?? state.file.board].flat().join("/").replaceAll("O", "🟠");
    const { file } = read({ ...state.file, ...changes, board });
    const next = setMaker({ ...maker, fault: undefined })({ ...state, ...stateOf({ file, home: state.home }) });
    // Undo does not outlast a reload, so a design that loses more than the eraser takes is set aside.
    if (piecesOf(next.state) < piecesOf(state) - 1) return { ...next, opens: "new" };
    return { ...next, undoable: JSON.stringify(file) !== JSON.stringify(state.file) };
  } catch (error) {
    return setMaker({ ...maker, fault: messageOf(error) })(state);
  }
});

/** On a field for pairs, what is painted falls. One Undo takes back a whole stroke. */
export const paint = action((state, [row, col]: Cell, isInStroke: boolean) => {
  const rows = state.game.state.rows.map((line, at) =>
    at === row ? line.slice(0, col) + brushOf(state) + line.slice(col + 1) : line,
  );
  const outcome = change({ board: hasPairs(state) ? fitted(rows.join("/"), ...puyoField(), true) : rows })(state);
  const hasUndo = isInStroke && state.maker?.isStroking === true;
  const { state: next } = setMaker({ isStroking: hasUndo || outcome.undoable === true })(outcome.state);
  return { state: next, undoable: outcome.undoable && !hasUndo };
});

/** A last letter that has no partner yet is still being typed. */
export const typePairs = (pairs: string): Action =>
  /^[RGBYP]*$/i.test(lettersOf(pairs))
    ? change({ pairs: pairsIn(pairs) }, { pairs })
    : setMaker({ pairs, fault: badPairs });

export const setKind = action((state, kind: string) => {
  const [{ file, maker }, [width, height]] = [state, puyoField()];
  const none = { pairs: undefined, swaps: undefined, seed: undefined, colors: undefined };
  if (kind === "swaps") {
    const board = fitted(rowsOf(state), width, Math.max(width, file.board.split("/").length), false);
    return change({ ...none, board, swaps: 1, rule: file.rule === "puyo" ? undefined : file.rule })(state);
  }
  const supply = kind === "pairs" ? { pairs: pairsIn(maker?.pairs ?? "") } : { seed: freshSeed(), goal: null };
  return change({ ...none, board: fitted(rowsOf(state), width, height, true), ...supply })(state);
});

/** The design stays as it is, with its Undo, beside the game of it. */
export const playDesign: Action = (state) => {
  if (state.file.pairs && lettersOf(state.maker?.pairs ?? "").length % 2 === 1)
    return setMaker({ fault: badPairs })(state);
  const news: Message = ({ puzzles }) => (hasPairs(state) ? puzzles.howToDrop : puzzles.howToSwap);
  return state.maker?.fault ? { state } : { state: stateOf(state), opens: "new", news };
};

export const brushes = ({ state, words, send }: GameView<State>): Markup =>
  palette(words, [...COLORS, "@", ...(hasPairs(state) ? [] : ["#" as const]), "."], brushOf(state), (brush) =>
    send(setMaker({ brush })),
  );

export function makerForm(view: GameView<State>): Markup {
  const { state, words, send, sending } = view;
  const [{ file, maker }, { puzzles }, { rows }] = [state, words, state.game.state];
  const [{ goal }, kind, width] = [file, kindOf(file), rows[0]?.length ?? 1];
  const number = (label: string, key: "seed" | "colors" | "swaps", limits: [number, number]): Markup =>
    numberField(words, label, file[key], limits, (value) => send(change({ [key]: value })));
  const resize = (...size: [number, number]): void => send(change({ board: fitted(rowsOf(state), ...size, false) }));
  const [goalKind = "", isAtLeast] = [goal?.kind.replace("AtLeast", ""), goal?.kind.endsWith("AtLeast") ?? false];
  const setGoal = (named: string, orMore: boolean, changes: Partial<PuzzleGoal> = {}): void => {
    const whole = named + (orMore && named !== "clear" ? "AtLeast" : "");
    const made = { kind: whole, color: goal?.color ?? "all", count: goal?.count ?? 3, ...changes };
    send(change({ goal: named === "none" ? null : made }));
  };
  const labelled = (label: string, ...given: [[string, string][], string, (value: string) => void]): Markup =>
    html`<label class="wide">${label}${select(label, ...given)}</label>`;
  const targets = [
    ...Object.entries(puzzles.targets),
    ...COLORS.map((color): [string, string] => [color, words.pieces[color]]),
  ];
  const fields = {
    pairs: html`<label class="wide">${puzzles.pairsField}
      <input type="text" spellcheck="false" autocapitalize="characters" placeholder="RY BB GR" .value=${live(maker?.pairs)}
        @input=${(event: Event) => send(typePairs(targetOf(event).value))}></label>`,
    seed: [number(puzzles.seedField, "seed", [0, MAX_SEED]), number(words.colors, "colors", [3, COLORS.length])],
    swaps: [
      number(puzzles.kinds.swaps, "swaps", [1, MAX_SIDE]),
      numberField(words, words.width, width, [1, MAX_SIDE], (value) => resize(value, rows.length)),
      numberField(words, words.height, rows.length, [1, MAX_SIDE], (value) => resize(width, value)),
    ],
  };
  const countFields = (now: number): Markup => [
    numberField(words, puzzles.countField, now, [0, 9999], (count) => setGoal(goalKind, isAtLeast, { count })),
    checkbox(puzzles.orMore, isAtLeast, (orMore) => setGoal(goalKind, orMore)),
  ];
  const finish = (): void => {
    send(playDesign);
    if (!view.state.maker) view.reveal();
  };
  return html`<div class="card panel maker">
    <h2>${puzzles.makePuzzle}</h2>
    <div class="fields">
      ${labelled(puzzles.movesAre, Object.entries(puzzles.kinds), kind, (chosen) => send(setKind(chosen)))}${fields[kind]}
      ${kind !== "seed" && labelled(puzzles.goalField, Object.entries(puzzles.goalKinds), goalKind || "none", (chosen) => setGoal(chosen, isAtLeast))}
      ${goal?.color && labelled(puzzles.colorField, targets, goal.color, (color) => setGoal(goalKind, isAtLeast, { color }))}
      ${typeof goal?.count === "number" && countFields(goal.count)}
    </div>
    <p class="fault" aria-live="polite">${maker?.fault?.(words)}</p>
    <div class="buttons">
      ${button(words.playIt, finish, PRIMARY)}${button(puzzles.emptyBoard, sending(change({ board: rowsOf(state).replace(/[^/]/g, ".") })))}
    </div>
  </div>`;
}
