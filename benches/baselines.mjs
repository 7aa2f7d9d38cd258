// What a careful programmer writes in JavaScript: typed arrays, no allocation for each board.
// Boards are full, with no nuisance or walls.

export function randomCells(length, colors) {
  let state = 1;
  return new Uint8Array(length).map(() => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return 1 + ((state >>> 8) % colors);
  });
}

/** A board is worked on a column to each 16 bytes, floor first, inside a border of empty cells. */
const field = new Uint8Array(256);
const scratch = new Uint8Array(256);
const list = new Uint8Array(256);

function removeGroups(width, height) {
  let found = false;
  scratch.set(field);
  for (let start = 17; start <= 16 * width + height; start++) {
    const gem = scratch[start];
    if (gem === 0 || (scratch[start + 1] !== gem && scratch[start + 16] !== gem)) continue;
    let count = 0;
    scratch[start] = 0;
    list[count++] = start;
    for (let taken = 0; taken < count; taken++) {
      const at = list[taken];
      if (scratch[at + 1] === gem) count = enlist(at + 1, count);
      if (scratch[at - 1] === gem) count = enlist(at - 1, count);
      if (scratch[at + 16] === gem) count = enlist(at + 16, count);
      if (scratch[at - 16] === gem) count = enlist(at - 16, count);
    }
    if (count < 4) continue;
    found = true;
    while (count > 0) field[list[--count]] = 0;
  }
  return found;
}

function enlist(cell, count) {
  scratch[cell] = 0;
  list[count] = cell;
  return count + 1;
}

function removeLines(width) {
  let count = 0;
  for (let floor = 17; floor <= 16 * width + 1; floor += 16) {
    for (let at = floor, gem = field[at]; gem !== 0; gem = field[++at]) {
      if (((field[at - 1] ^ gem) | (field[at + 1] ^ gem)) === 0) count = doom(at, 1, count);
      if (((field[at - 16] ^ gem) | (field[at + 16] ^ gem)) === 0) count = doom(at, 16, count);
      if (((field[at - 17] ^ gem) | (field[at + 17] ^ gem)) === 0) count = doom(at, 17, count);
      if (((field[at - 15] ^ gem) | (field[at + 15] ^ gem)) === 0) count = doom(at, 15, count);
    }
  }
  for (let at = 0; at < count; at++) field[list[at]] = 0;
  return count > 0;
}

function doom(middle, step, count) {
  list[count] = middle - step;
  list[count + 1] = middle;
  list[count + 2] = middle + step;
  return count + 3;
}

/** Resolves each board in place, and gives its links. */
export function resolve(cells, width, height, rule) {
  const remove = rule === "cross" ? removeGroups : removeLines;
  const places = Uint8Array.from(
    { length: width * height },
    (_, at) => 16 * (1 + (at % width)) + height - Math.floor(at / width),
  );
  const chains = new Uint32Array(cells.length / places.length);
  field.fill(0);
  for (let board = 0, start = 0; board < chains.length; board++, start += places.length) {
    for (let at = 0; at < places.length; at++) field[places[at]] = cells[start + at];
    while (remove(width, height)) {
      chains[board]++;
      for (let floor = 17; floor <= 16 * width + 1; floor += 16) {
        for (let from = floor, to = floor; from < floor + height; from++) {
          const gem = field[from];
          field[from] = 0;
          field[to] = gem;
          to += (gem + 15) >> 4;
        }
      }
    }
    for (let at = 0; at < places.length; at++) cells[start + at] = field[places[at]];
  }
  return chains;
}

/** Whether `gem`, moved by `step` to `to`, is then in a line. `across` is the other axis. */
function lands(gem, to, step, across) {
  const before = field[to - across] === gem;
  const after = field[to + across] === gem;
  if (before && (after || field[to - 2 * across] === gem)) return true;
  return (after && field[to + 2 * across] === gem) || (field[to + step] === gem && field[to + 2 * step] === gem);
}

/** Lists the legal swaps of 8×8 boards under `line`, and gives the checksum that `swaps.rs` does. */
export function listSwaps(cells) {
  let checksum = 0;
  field.fill(0);
  for (let start = 0; start < cells.length; start += 64) {
    for (let at = 0; at < 64; at++) field[34 + 2 * (at & 56) + (at & 7)] = cells[start + at];
    let count = 0;
    for (let at = 0; at < 64; at++) {
      const from = 34 + 2 * (at & 56) + (at & 7);
      const gem = field[from];
      const right = field[from + 1];
      const below = field[from + 16];
      if (right && right !== gem && (lands(gem, from + 1, 1, 16) || lands(right, from, -1, 16))) list[count++] = 2 * at;
      if (below && below !== gem && (lands(gem, from + 16, 16, 1) || lands(below, from, -16, 1)))
        list[count++] = 2 * at + 1;
    }
    checksum += count && count + list[0] + list[count - 1];
  }
  return checksum;
}

/** What `board.moves("line")` gives, for an 8×8 board. */
export function listMoves(cells) {
  for (let at = 0; at < 64; at++) field[34 + 2 * (at & 56) + (at & 7)] = cells[at];
  const moves = [];
  for (let row = 0; row < 8; row++) {
    for (let col = 0, from = 34 + 16 * row; col < 8; col++, from++) {
      const gem = field[from];
      const right = field[from + 1];
      const below = field[from + 16];
      if (right && right !== gem && (lands(gem, from + 1, 1, 16) || lands(right, from, -1, 16))) {
        moves.push([
          [row, col],
          [row, col + 1],
        ]);
      }
      if (below && below !== gem && (lands(gem, from + 16, 16, 1) || lands(below, from, -16, 1))) {
        moves.push([
          [row, col],
          [row + 1, col],
        ]);
      }
    }
  }
  return moves;
}

/** Board text with a digit for each cell. */
export const textOf = (cells, width) =>
  Array.from({ length: cells.length / width }, (_, row) =>
    cells.subarray(row * width, (row + 1) * width).join(""),
  ).join("\n");

/** The board of `tests/common/long_chain.rs`. */
export function longChain(side) {
  const pairs = 3 * Math.floor((side - 2) / 9);
  function cell(level, col) {
    const [own, next] = [0, 1].map((more) => "BYP"[((col >> 1) + more) % 3]);
    if (col % 2 === 1) return level === pairs ? next : "#";
    if (level < pairs) return "GR"[(pairs - 1 - level) % 2];
    if (level === pairs) return col > 0 ? own : ".";
    if (level <= 3 * pairs) return "GR"[((level - pairs - 1) >> 1) % 2];
    return level === 3 * pairs + 1 ? next : ".";
  }
  const places = [...Array(side).keys()];
  return places.map((row) => places.map((col) => cell(side - 1 - row, col)).join("")).join("\n");
}
