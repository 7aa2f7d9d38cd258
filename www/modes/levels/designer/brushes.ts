// What each brush does to a design. The engine says what may share a cell: whatever it refuses there gives way.
import type { Cell, GemfallError, LevelFile } from "#full";
import { borrow } from "../../../app/memo";
import type { Outcome } from "../../../app/mode";
import { sameCell } from "../../../ui/board/input";
import { action, DESIGNER, type Designer, type State } from "../state";
import { type Changes, edit, GRIDS, neededFile, setDesigner, sketchOf } from "./draft";
import { READY_KINDS, withKind } from "./kinds";

const SPECIALS = ["row", "column", "diagonal", "antidiagonal", "bomb"];
export const ERASER = "erase";

/** A brush is a sign of the layout, a key of the file, a special's kind, or the name of a ready kind. */
export const PALETTES = {
  cells: ["?", ".", "_", "#", "@"],
  gems: [..."RGBYPOCW"],
  layers: [...GRIDS],
  specials: [...SPECIALS, "*", "fuses"],
  blocks: [],
  routes: ["entries", "exits", "portals", "belts"],
} satisfies Record<string, string[]>;

type Place = readonly number[];
type Grid = "layout" | (typeof GRIDS)[number];

const isGrid = (key: string): key is Grid => key === "layout" || GRIDS.some((grid) => grid === key);
const isAt = (cell: Cell) => (place: Place) => sameCell(cell, place as Cell);

function withSign(file: LevelFile, key: Grid, [row, col]: Cell, sign: string): Changes {
  const rows = file[key] ?? file.layout.map((line) => ".".repeat(line.length));
  return { [key]: rows.map((line, at) => (at === row ? line.slice(0, col) + sign + line.slice(col + 1) : line)) };
}

/** The lists without whatever is on a cell that `isGone`. A belt goes on without it. */
function listsWithout(file: LevelFile, isGone: (place: Place) => boolean): Changes {
  const stays = (place: Place): boolean => !isGone(place);
  return {
    specials: file.specials?.filter(({ cell }) => stays(cell)),
    fuses: file.fuses?.filter(({ cell }) => stays(cell)),
    entries: file.entries?.filter(stays),
    exits: file.exits?.filter(stays),
    portals: file.portals?.filter(({ from, to }) => stays(from) && stays(to)),
    belts: file.belts?.map((belt) => belt.filter(stays)).filter((belt) => belt.length > 1),
  };
}

function cleared(file: LevelFile, key: string, cell: Cell): LevelFile {
  const lists: Record<string, unknown> = listsWithout(file, isAt(cell));
  return {
    ...file,
    ...(isGrid(key) ? withSign(file, key, cell, key === "layout" ? "?" : ".") : { [key]: lists[key] }),
  } as LevelFile;
}

/** Takes from the cell whatever cannot stay with what was just painted under `own`. */
function reconciled(file: LevelFile, own: string, cell: Cell, tries = 12): LevelFile {
  try {
    sketchOf(file).free();
    return file;
  } catch (caught) {
    const error = caught as GemfallError;
    if (error.code !== "badLevel" || !sameCell(error.cell, cell) || tries === 0) throw error;
    const key = error.key.replace(/\W.*/, "");
    const rivals =
      error.fault.code === "entryOnPortal" ? ["portals"] : ["layout", "crates", ...(own === "belts" ? ["ice"] : [])];
    const gone = key === own ? rivals.filter((rival) => rival !== own) : [key];
    return reconciled(
      gone.reduce((now, one) => cleared(now, one, cell), file),
      own,
      cell,
      tries - 1,
    );
  }
}

/** The key that the brush writes, and the file with it on the cell. */
function painted(file: LevelFile, { brush, layers, fuse }: Designer, cell: Cell): [key: string, Changes] {
  const others = listsWithout(file, isAt(cell));
  if (isGrid(brush)) return [brush, withSign(file, brush, cell, String(layers))];
  if (SPECIALS.includes(brush)) return ["specials", { specials: [...(others.specials ?? []), { cell, kind: brush }] }];
  if (brush === "fuses") return [brush, { fuses: [...(others.fuses ?? []), { cell, moves: fuse }] }];
  if (brush === "entries" || brush === "exits") return [brush, { [brush]: [...(others[brush] ?? []), cell] }];
  return ["layout", { ...withSign(file, "layout", cell, brush), ...withSign(file, "crates", cell, ".") }];
}

/** Whether the cell has just what the brush would give it. */
function has(file: LevelFile, { brush, layers, fuse }: Designer, cell: Cell): boolean {
  if (isGrid(brush)) return file[brush]?.[cell[0]]?.[cell[1]] === String(layers);
  if (brush === "entries" || brush === "exits") return file[brush]?.some(isAt(cell)) === true;
  if (brush === "fuses") return file.fuses?.some((one) => isAt(cell)(one.cell) && one.moves === fuse) === true;
  return file.specials?.some((one) => isAt(cell)(one.cell) && one.kind === brush) === true;
}

/** A press that finds its own paint there takes it off, and so does the rest of its stroke. */
function dabbed(given: LevelFile, designer: Designer, cell: Cell, isInStroke: boolean): [LevelFile, Partial<Designer>] {
  const { brush } = designer;
  if (brush === ERASER) {
    const keys = ["layout", ...GRIDS, "specials", "fuses", "exits", "portals", "belts"];
    return [keys.reduce((now, key) => cleared(now, key, cell), given), {}];
  }
  const ready = Object.entries(READY_KINDS).find(([, kind]) => kind.name === brush);
  if (ready) {
    const [sign, changes] = withKind(given, ready[1], ready[0]);
    return [dabbed({ ...given, ...changes }, { ...designer, brush: sign }, cell, false)[0], { brush: sign }];
  }
  // Until they are listed, each chute starts at an entry.
  const file =
    brush === "entries" ? { ...given, entries: borrow(sketchOf(given), (sketch) => sketch.entries()) } : given;
  const isRemoving = isInStroke ? designer.isRemoving : has(file, designer, cell);
  const [key, changes] = painted(file, designer, cell);
  return [
    isRemoving ? cleared(file, key, cell) : reconciled({ ...file, ...changes } as LevelFile, key, cell),
    { isRemoving },
  ];
}

/** A portal is two presses. A belt is a drag, or presses that end on one of its own cells. */
function linked(
  file: LevelFile,
  { brush, path, isDragged }: Designer,
  cell: Cell,
  isInStroke: boolean,
): [LevelFile, Partial<Designer>] {
  const open = isDragged && !isInStroke ? [] : path;
  const [first, unchanged] = [open[0], { path: isInStroke ? open : [] }];
  if (open.some(isAt(cell)) || (isInStroke && (!first || brush === "portals"))) return [file, unchanged];
  if (brush === "portals") {
    const portals = file.portals ?? [];
    const others = portals.filter(({ from, to }) => !isAt(first ?? cell)(from) && !isAt(cell)(to));
    if (!first)
      return others.length < portals.length ? [{ ...file, portals: others }, unchanged] : [file, { path: [cell] }];
    const joined = { ...cleared(file, "entries", cell), portals: [...others, { from: first, to: cell }] };
    sketchOf(joined).free();
    return [joined, { path: [] }];
  }
  const belts = file.belts ?? [];
  const others = belts.filter((belt) => !belt.some(isAt(first ?? cell)));
  if (!first && others.length < belts.length) return [{ ...file, belts: others }, unchanged];
  const free = ["belts", "ice", "crates"].reduce((now, key) => cleared(now, key, cell), {
    ...file,
    belts: others,
  } as LevelFile);
  const longer = [...open, cell];
  const floor = /[#_]/.test(free.layout[cell[0]]?.[cell[1]] ?? "") ? cleared(free, "layout", cell) : free;
  return [
    first ? { ...floor, belts: [...(floor.belts ?? []), longer] } : floor,
    { path: longer, isDragged: isInStroke },
  ];
}

/** One Undo takes back a whole stroke. */
export const paint = action((state, cell: Cell, isInStroke: boolean): Outcome<State> => {
  const designer = state.designer ?? DESIGNER;
  const isPath = designer.brush === "portals" || designer.brush === "belts";
  const [file, changes] = (isPath ? linked : dabbed)(neededFile(state), designer, cell, isInStroke);
  const { state: edited, undoable = false } = edit(file)(state);
  const hasUndo = isInStroke && designer.hasUndo;
  const next = setDesigner({
    isDragged: false,
    ...(isInStroke && { isDragged: designer.isDragged }),
    ...changes,
    hasUndo: hasUndo || undoable,
  })(edited).state;
  return { state: next, undoable: undoable && !hasUndo, saves: undoable };
});

/** New cells are to be dealt. Exits on the last row stay on the last row, or blocks would fall past them. */
export const resize = action((state, width: number, height: number) => {
  const given = neededFile(state);
  const exits = given.exits?.map(([row, col = 0]) => [row === given.layout.length - 1 ? height - 1 : (row ?? 0), col]);
  const fitted = (rows: readonly string[] | undefined, blank: string): string[] | undefined =>
    rows && Array.from({ length: height }, (_, row) => (rows[row] ?? "").padEnd(width, blank).slice(0, width));
  const layout = fitted(given.layout, "?");
  const isFirstOnFloor = (exit: number[], at: number): boolean =>
    exits?.findIndex(isAt(exit as Cell)) === at && !/[#_]/.test(layout?.[exit[0] ?? 0]?.[exit[1] ?? 0] ?? "");
  const file = { ...given, exits: exits?.filter(isFirstOnFloor) ?? [] };
  const sources = file.sources?.map(({ columns, ...source }) => {
    const left = Array.isArray(columns) ? columns.filter((col) => col < width) : [];
    return left.length > 0 ? { ...source, columns: left } : source;
  });
  const outcome = edit({
    ...listsWithout(file, ([row = 0, col = 0]) => row >= height || col >= width),
    ...Object.fromEntries(GRIDS.map((key) => [key, fitted(file[key], ".")])),
    layout,
    sources,
  })(setDesigner({ path: [] })(state).state);
  const isCut = height < given.layout.length || width < (given.layout[0]?.length ?? 0);
  return { ...outcome, news: isCut ? (words) => words.levels.designer.cut : undefined };
});
