// The design's text, which is its one home. The painter and the forms read it, and write it anew.
import { Level, type LevelFile, LevelSketch, rulesOf } from "#full";
import { borrow, memo } from "../../../app/memo";
import type { Outcome } from "../../../app/mode";
import { type Message, messageOf, Refusal } from "../../../i18n";
import { SIDES, type Side } from "../../../ui/course";
import { thresholdsOf } from "../course";
import { type Action, action, DESIGNER, type Designer, dealt, designed, type State } from "../state";

export type Changes = { [Key in keyof LevelFile]?: LevelFile[Key] | undefined };

export const GRIDS = ["jelly", "ice", "crates"] as const;
/** The keys that say what is on the board. */
const BOARD = ["layout", ...GRIDS, "specials", "kinds", "entries", "exits", "portals", "belts", "fuses"] as const;
const ORDER = ["$schema", "name", "hint", "rule", "colors", ...BOARD, "sources", "moves", "goals"];

const BLANK: LevelFile = {
  rule: "star",
  colors: "RGBYPO",
  layout: Array(8).fill("????????"),
  moves: 20,
  goals: [{ kind: "collect", color: "R", count: 30 }],
};

/** Throws if the board itself is wrong. A level may still be refused for its goals or its deal. */
export const sketchOf = (file: Changes): LevelSketch =>
  new LevelSketch(JSON.stringify(Object.fromEntries(BOARD.map((key) => [key, file[key]]))));

/** A row of the board, a kind or a goal to a line. */
export function laidOut(file: object): string {
  const oneLine = (value: unknown): string =>
    JSON.stringify(value, undefined, 1)
      .replace(/(?<=\[)\n *|\n *(?=\])/g, "")
      .replace(/\n */g, " ");
  const lines = (parts: string[]): string => `\n    ${parts.join(",\n    ")}\n  `;
  const entry = (key: string, value: unknown): string => `${JSON.stringify(key)}: ${value}`;
  const written = (key: string, value: object): string => {
    if (key === "kinds") return `{${lines(Object.entries(value).map(([sign, kind]) => entry(sign, oneLine(kind))))}}`;
    const isShort = !Array.isArray(value) || ["entries", "exits", "stars"].includes(key);
    return isShort ? oneLine(value) : `[${lines(value.map(oneLine))}]`;
  };
  return `{\n${Object.entries(file)
    .map(([key, value]) => `  ${entry(key, written(key, value))}`)
    .join(",\n")}\n}`;
}

function parsed(text: string): LevelFile {
  try {
    return JSON.parse(text, (_key, value) => value ?? undefined);
  } catch {
    // The engine also reads a file in a code fence, or a link.
    return borrow(Level.parse(text), (level) => level.toJSON());
  }
}

/** The text as a file, unless it is too broken to paint or to show in forms. */
export const fileIn = memo((text: string): LevelFile | undefined => {
  const isList = (list: unknown = []): boolean =>
    Array.isArray(list) && Array.from(list).every((one) => one?.constructor === Object);
  try {
    const file = parsed(text) ?? {};
    sketchOf(file).free();
    return isList(file.goals) && isList(file.sources) ? file : undefined;
  } catch (error) {
    messageOf(error);
    return undefined;
  }
});

export const fileOf = ({ draft }: State): LevelFile | undefined => draft && fileIn(draft.text);

export function neededFile(state: State): LevelFile {
  const file = fileOf(state);
  if (!file) throw new Refusal((words) => words.levels.designer.mendJson);
  return file;
}

export const reportOn = memo((text: string): [Message, isFault: boolean] => {
  try {
    const warnings = borrow(Level.parse(text), (level) => level.warnings());
    return [
      ({ levels, errors, gap }) =>
        warnings.length > 0 ? warnings.map(errors.warning).join(gap) : levels.designer.isSound,
      false,
    ];
  } catch (error) {
    return [messageOf(error), true];
  }
});

/** Without what says nothing, and without a version, which follows from the rest. */
function tidied({ version: _, ...file }: Changes): object {
  const isBlank = ([key, value]: [string, unknown]): boolean =>
    value === undefined ||
    value === "" ||
    (typeof value === "object" && key !== "entries" && Object.keys(value ?? {}).length === 0) ||
    (GRIDS.some((grid) => grid === key) && !/[1-9]/.test(String(value)));
  const rank = (key: string): number => (ORDER.indexOf(key) + ORDER.length + 1) % (ORDER.length + 1);
  return Object.fromEntries(
    Object.entries(file)
      .filter((entry) => !isBlank(entry))
      .sort(([a], [b]) => rank(a) - rank(b)),
  );
}

export const edit = action((state, changes: Changes) => {
  const [before, after] = [neededFile(state), { ...neededFile(state), ...changes }];
  sketchOf(after).free();
  const text = laidOut(tidied(JSON.parse(JSON.stringify(after))));
  return text === laidOut(tidied(before))
    ? { state }
    : { state: { ...state, draft: { text, isPending: true } }, undoable: true };
});

/** One Undo takes back a burst of typing. */
export const type = action((state, text: string) => ({
  state: { ...state, draft: { text, isPending: true } },
  undoable: !state.draft?.isPending,
  saves: true,
}));

/** The game and the address follow the text, once it has rested. Text that is refused stays, and so do they. */
export const applyDraft: Action = (state) => {
  const { draft, designer, game } = state;
  const kept: Outcome<State> = { state: { ...state, draft: draft && { text: draft.text } }, isQuiet: true };
  if (!draft?.isPending || reportOn(draft.text)[1]) return kept;
  return { ...kept, state: { ...dealt(...designed(draft.text), game.state.seed), draft: kept.state.draft, designer } };
};

export const setDesigner = action((state, changes: Partial<Designer>) => ({
  state: { ...state, designer: { ...DESIGNER, ...state.designer, ...changes } },
  isQuiet: true,
}));

/** A design is a game of its own, so whatever was being played or written is set aside whole. */
function opened(state: State, text: string): Outcome<State> {
  const fresh = { ...dealt(state.source, state.side, state.game.state.seed), designer: DESIGNER };
  return { state: applyDraft({ ...fresh, draft: { text, isPending: true } }).state, opens: "new" };
}

export const openDesigner: Action = (state) => {
  const [{ name }, file] = [state.source, JSON.parse(state.file)];
  return opened(
    state,
    state.draft?.text ?? laidOut(tidied(name ? { ...file, stars: thresholdsOf(name, state.side) } : file)),
  );
};

export const newDesign: Action = (state) => opened(state, laidOut(BLANK));

export const paste = action((state, text: string) => ({ ...opened(state, text), saves: true }));

/** The design stays as it is, with its Undo, beside the game of it. */
export const playDesign: Action = (state) => ({ state: dealt(...designed(state.draft?.text ?? "")), opens: "new" });

/** The switch, as the text's own rule sets it. */
export function switchOf(state: State): ReturnType<typeof rulesOf> {
  try {
    return rulesOf(String(fileOf(state)?.rule ?? "line"));
  } catch {
    return rulesOf(JSON.parse(state.file).rule);
  }
}

export const chooseDesignRule = action((state, side: Side) =>
  edit({ rule: switchOf(state)[1][SIDES.indexOf(side)] })(state),
);
