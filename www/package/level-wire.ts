// Builds a level's turn from the words that `src/wasm/level/wire.rs` writes. The names are in the order of their enums.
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
import { cell, cells, colorOf, groups, large, next } from "./wire";

const PIECES: PieceKind[] = ["gem", "nuisance", "row", "column", "diagonal", "antidiagonal", "bomb", "prism"];
const BLASTS: BlastKind[] = [
  "row",
  "column",
  "diagonal",
  "antidiagonal",
  "bomb",
  "prism",
  "stripeStripe",
  "stripeBomb",
  "bombBomb",
  "prismGem",
  "prismStripe",
  "prismBomb",
  "prismPrism",
  "booster",
];
const LAYERS: LayerKind[] = ["jelly", "ice", "crate"];
const STATUSES: LevelStatus[] = ["playing", "won", "lost"];

function each<Entry>(read: () => Entry): Entry[] {
  const all: Entry[] = [];
  for (let count = next(); count > 0; count--) all.push(read());
  return all;
}

function piece(): LevelPiece {
  const id = next();
  const place = cell();
  const word = next();
  const kind = PIECES[word >>> 16] as PieceKind;
  return word & 0xffff ? { id, cell: place, kind, color: colorOf(word & 0xffff) } : { id, cell: place, kind };
}

function blast(): Blast {
  const word = next();
  const cause = next();
  const made: Blast = { kind: BLASTS[word >>> 16] as BlastKind, cell: cell(), cells: cells() };
  if (word & 0xffff) made.color = colorOf(word & 0xffff);
  if (cause > 0) made.cause = cause - 1;
  return made;
}

const layer = (): Layer => ({ cell: cell(), kind: LAYERS[next()] as LayerKind, left: next() });

const travel = (): Travel => ({ id: next(), from: cell(), via: each(cell), to: cell() });

const spawn = (): LevelSpawn => ({
  id: next(),
  color: colorOf(next()),
  queued: next(),
  from: cell(),
  via: each(cell),
  to: cell(),
});

function step(): LevelStep {
  const chain = next();
  const matched = groups();
  const converted = each(piece);
  const fired = each(blast);
  const taken = each(piece);
  return {
    chain,
    groups: matched,
    converted,
    fired,
    removed: taken.map((one) => [one.cell[0], one.cell[1]]),
    taken,
    peeled: each(layer),
    created: each(piece),
    falls: each(travel),
    spawns: each(spawn),
    score: large(),
    progress: each(large),
  };
}

export const levelTurn = (): LevelTurn => ({
  swapped: each(travel),
  steps: each(step),
  stopped: next() === 1,
  shuffle: each(travel),
  score: large(),
  status: STATUSES[next()] as LevelStatus,
});
