// Builds a level's turn from the words that `src/wasm/level/wire.rs` writes.
import type {
  Blast,
  BlastKind,
  Layer,
  LayerKind,
  LevelPiece,
  LevelSpawn,
  LevelStatus,
  LevelStep,
  LevelTurn,
  PieceKind,
  Travel,
} from "#full";
import { wireNames } from "#full";
import { cell, cells, colorOf, groups, large, list, next, withDeferred } from "./wire";

const HAS_FUSE = 1 << 15;

let [pieceKinds, blastKinds, layerKinds, statuses]: ReturnType<typeof wireNames> = [[], [], [], []];

/** Call it once the engine has loaded. */
export function readNames(): void {
  [pieceKinds, blastKinds, layerKinds, statuses] = wireNames();
}

function each<Entry>(read: () => Entry, count = next()): Entry[] {
  const all: Entry[] = [];
  while (all.length < count) all.push(read());
  return all;
}

/** A gem's fuse, or a block's sign, layers and name. */
function detailed<Piece extends LevelPiece | LevelSpawn>(piece: Piece, word: number): Piece {
  if (word & HAS_FUSE) piece.fuse = next();
  else if (piece.kind === "block") {
    piece.sign = String.fromCharCode(next());
    piece.left = next();
    piece.name = String.fromCodePoint(...each(next));
  }
  return piece;
}

function piece(): LevelPiece {
  const id = next();
  const place = cell();
  const word = next();
  const kind = pieceKinds[word >>> 16] as PieceKind;
  return detailed(
    word & 0xff ? { id, cell: place, kind, color: colorOf(word & 0xff) } : { id, cell: place, kind },
    word,
  );
}

function blast(): Blast {
  const word = next();
  const cause = next();
  const made: Blast = { kind: blastKinds[word >>> 16] as BlastKind, cell: cell(), cells: cells() };
  if (word & 0xffff) made.color = colorOf(word & 0xffff);
  if (cause > 0) made.cause = cause - 1;
  return made;
}

const layer = (): Layer => ({ cell: cell(), kind: layerKinds[next()] as LayerKind, left: next() });

const trackEntry = (): [number, number, number] => [...cell(), next()];

function tracked<Path extends Travel>(path: Path): Path {
  const count = next();
  if (count > 0) path.track = each(trackEntry, count);
  return path;
}

const travel = (): Travel => tracked({ id: next(), from: cell(), via: each(cell), to: cell() });

function spawn(): LevelSpawn {
  const made = tracked<LevelSpawn>({
    id: next(),
    color: "R",
    queued: next(),
    from: cell(),
    via: each(cell),
    to: cell(),
  });
  const word = next();
  if (word & 0xff) made.color = colorOf(word & 0xff);
  else Reflect.deleteProperty(made, "color");
  if (word >>> 16 === 0 && !(word & HAS_FUSE)) return made;
  made.kind = pieceKinds[word >>> 16] as PieceKind;
  return detailed(made, word);
}

const travels = (): Travel[] => each(travel);
const spawns = (): LevelSpawn[] => each(spawn);

function step(): LevelStep {
  const chain = next();
  const matched = groups();
  const converted = each(piece);
  const fired = each(blast);
  const taken = each(piece);
  return withDeferred({
    chain,
    groups: matched,
    converted,
    fired,
    removed: next() === 0 ? [] : taken.map((one) => [one.cell[0], one.cell[1]]),
    taken,
    peeled: each(layer),
    created: each(piece),
    falls: list("falls", travels),
    spawns: list("spawns", spawns),
    score: large(),
    progress: each(large),
  });
}

export function levelTurn(): LevelTurn {
  const turn: LevelTurn = {
    swapped: travels(),
    steps: each(step),
    stopped: next() === 1,
    shuffle: travels(),
    score: large(),
    status: statuses[next()] as LevelStatus,
  };
  const fuses = each(piece);
  const bonus = large();
  if (fuses.length > 0) turn.fuses = fuses;
  if (bonus > 0) turn.bonus = bonus;
  return turn;
}
