// What must hold of any level's turns, whatever its blocks, chutes, belts, fuses and sources.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Level } from "gemfall";
import { chance } from "../page/chance.mjs";
import { randomLevel } from "./random-levels.mjs";

await init();

const LEVELS = Array.from({ length: 220 }, (_, seed) => randomLevel(seed + 1)).flatMap((file) => {
  try {
    return [[file, Level.parse(file)]];
  } catch (error) {
    assert.match(error.fault.code, /^(chuteLoop|noSwap|givenMatch)$/, error.message);
    return [];
  }
});

/** Mostly a legal swap, and now and then a booster. */
function act(game, { below, pick }) {
  if (game.state.ending === "moves") return game.addMoves(1 + below(40));
  if (game.state.status !== "playing") return undefined;
  const [a, b] = pick(game.moves());
  const { cell } = pick(game.pieces());
  const boosters = [
    () => game.hit([cell, a]),
    () => game.swapFreely(cell, [cell[0], Math.abs(cell[1] - 1)]),
    () => game.place(a, "column"),
    () => game.shuffle(),
  ];
  try {
    return (boosters[below(16)] ?? (() => game.swap(b, a)))();
  } catch (error) {
    assert.match(error.code, /^(noShuffle|cannotPlace)$/);
  }
}

const inOrder = (entries) => [...entries].sort((a, b) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1]);

/** A game's picture, kept up from its turns' data alone. */
class Picture {
  constructor(game) {
    this.pieces = new Map(game.pieces().map((piece) => [piece.id, piece]));
    this.layers = game.layers();
  }

  at(cell) {
    return [...this.pieces.values()].find((piece) => String(piece.cell) === String(cell));
  }

  move(paths) {
    for (const { id, from } of paths) assert.deepEqual(this.pieces.get(id).cell, from);
    for (const { id, to } of paths) this.pieces.get(id).cell = to;
  }

  strike({ converted, taken, peeled, created }) {
    for (const piece of converted) this.pieces.set(piece.id, piece);
    for (const piece of taken)
      assert.deepEqual([this.pieces.get(piece.id), this.pieces.delete(piece.id)], [piece, true]);
    for (const { cell, kind, left } of peeled) {
      const hit =
        kind === "block"
          ? this.at(cell)
          : this.layers.find((one) => one.kind === kind && String(one.cell) === String(cell));
      assert.equal(--hit.left, left);
    }
    this.layers = this.layers.filter(({ left }) => left > 0);
    for (const piece of created) this.pieces.set(piece.id, piece);
  }

  fall({ falls, spawns }) {
    this.move(falls);
    for (const { queued: _, from: _from, via: _via, track: _track, to, ...piece } of spawns)
      this.pieces.set(piece.id, { kind: "gem", ...piece, cell: to });
  }
}

/** Calls `visit` before the falls of each step, and holds the picture to the game after each turn. */
function playAll(visit = () => {}) {
  for (const [seed, [file, level]] of LEVELS.entries()) {
    const [game, luck] = [level.start(seed, { tracks: true }), chance(seed + 1)];
    const picture = new Picture(game);
    for (let count = 0; count < 8; count++) {
      const [{ score }, turn] = [game.state, act(game, luck)];
      if (!turn) continue;
      picture.move(turn.swapped);
      for (const step of turn.steps) {
        picture.strike(step);
        visit(step, picture, file);
        picture.fall(step);
      }
      for (const piece of turn.fuses ?? []) picture.pieces.set(piece.id, piece);
      picture.move(turn.shuffle);
      assert.deepEqual([inOrder(picture.pieces.values()), picture.layers], [game.pieces(), game.layers()]);
      assert.equal(
        game.state.score,
        turn.steps.reduce((sum, step) => sum + step.score, score + (turn.bonus ?? 0)),
      );
      assert.equal(game.moves().length > 0, turn.status === "playing");
    }
  }
}

test("acting out a turn gives its pieces and layers", () => {
  const seen = new Set();
  playAll(({ chain, created, spawns, peeled, taken }) => {
    for (const { kind, fuse } of spawns) seen.add(fuse ? "fuse" : kind);
    if (chain === 0 && created.length > 0) seen.add("spreading");
    if (peeled.some(({ kind }) => kind === "block") && taken.some(({ name }) => name === "橡實 🌰")) seen.add("hit");
  });
  assert.ok(LEVELS.length > 150);
  assert.deepEqual([...seen].sort(), ["block", "bomb", "fuse", "hit", "prism", "spreading", undefined]);
});

test("on their tracks no two pieces share a cell, and a piece waits only for another", () => {
  playAll(({ falls, spawns }, picture, { portals, belts }) => {
    const jumps = [
      ...portals.map(({ from, to }) => [from, to]),
      ...belts.flatMap((belt) => belt.map((cell, at) => [cell, belt[(at + 1) % belt.length]])),
    ].map(String);
    const paths = new Map([...falls, ...spawns].map((path) => [path.id, path]));
    const stays = new Map();
    for (const id of new Set([...picture.pieces.keys(), ...paths.keys()])) {
      const [start, { track = [], to } = {}] = [picture.pieces.get(id)?.cell, paths.get(id)];
      const entries = start ? [[...start, 0], ...track] : track;
      if (to) assert.deepEqual(track.at(-1).slice(0, 2), to);
      for (const [at, [row, col, tick]] of entries.entries()) {
        const [before, cell] = [entries[at - 1], String([row, col])];
        if (before)
          assert.ok(
            (row === before[0] + 1 && Math.abs(col - before[1]) <= 1) ||
              jumps.includes(`${before.slice(0, 2)},${cell}`),
          );
        stays.set(cell, [
          ...(stays.get(cell) ?? []),
          { tick, until: entries[at + 1]?.[2] ?? Infinity, ready: tick && (before?.[2] ?? 0) + 1 },
        ]);
      }
    }
    for (const visits of stays.values()) {
      visits.sort((a, b) => a.tick - b.tick);
      for (const [at, { tick, ready }] of visits.entries())
        assert.equal(tick, Math.max(ready, visits[at - 1]?.until ?? 0));
    }
  });
});

/** Gravity as the manual defines it, a cell at a time. Gives the id in each cell, with 0 for a new piece. */
function settled(picture, { layout, kinds, portals, entries, gravity, refill }) {
  const cells = layout.flatMap((row, down) =>
    [...row].flatMap((sign, across) => (sign === "_" ? [] : [[down, across]])),
  );
  const same = (a) => (b) => String(a) === String(b);
  const held = new Map([...picture.pieces.values()].map(({ cell, id }) => [String(cell), { id }]));
  const isFirm = (cell) =>
    layout[cell[0]][cell[1]] === "#" ||
    picture.layers.some((one) => one.kind !== "jelly" && same(cell)(one.cell)) ||
    kinds[picture.at(cell)?.sign]?.falls === false;
  const nextOf = (cell) => {
    const below = cells.find(([row, col]) => col === cell[1] && row > cell[0]);
    const isCut = entries?.some(same(below)) || portals.some(({ to }) => same(below)(to));
    return portals.find(({ from }) => same(cell)(from))?.to ?? (isCut ? undefined : below);
  };
  const places = new Map(
    cells.map((cell) => [
      String(cell),
      { cell, key: String(cell), isFirm: isFirm(cell), isPortal: portals.some(({ from }) => same(cell)(from)) },
    ]),
  );
  for (const place of places.values()) Object.assign(places.get(String(nextOf(place.cell))) ?? {}, { before: place });
  const isEntry = ({ cell, before }) => !before && (entries?.some(same(cell)) ?? true);
  const isSheltered = (place) => (place.before ? place.before.isFirm || isSheltered(place.before) : !isEntry(place));
  const loose = (place) => place && !place.isFirm && held.get(place.key);
  const shift = (from, to, marks) => held.set(to.key, { ...held.get(from.key), ...marks }).delete(from.key);
  const lowestFirst = [...places.values()].sort((a, b) => b.cell[0] - a.cell[0] || a.cell[1] - b.cell[1]);
  const fall = (to) => {
    const { before } = to;
    if (loose(before)) return shift(before, to, before.isPortal && { isSpent: loose(before).hasSlid });
    return refill && (gravity === "down" ? !before || before.isFirm : isEntry(to)) && held.set(to.key, { id: 0 });
  };
  const slide = (to) => {
    const donors = [-1, 1].map((side) => places.get(String([to.cell[0] - 1, to.cell[1] + side])));
    const from =
      gravity === "slide" && isSheltered(to) && donors.find((donor) => loose(donor) && !loose(donor).isSpent);
    return from && shift(from, to, { hasSlid: true });
  };
  const gaps = () => lowestFirst.filter(({ key, isFirm }) => !isFirm && !held.has(key));
  while (gaps().some(fall) || gaps().some(slide));
  return Object.fromEntries([...held].map(([cell, { id }]) => [cell, id]));
}

test("pieces settle as the manual defines it", () => {
  playAll((step, picture, file) => {
    if (step.chain === 0 || step.chain > 3) return;
    const ends = new Map(step.falls.map(({ id, to }) => [id, to]));
    const old = [...picture.pieces.values()].map(({ id, cell }) => [ends.get(id) ?? cell, id]);
    assert.deepEqual(
      Object.fromEntries([...old, ...step.spawns.map(({ to }) => [to, 0])]),
      settled(picture, file),
      JSON.stringify(file),
    );
  });
});

test("a save resumes as the game, an undo goes back, and the listed swaps are the legal ones", () => {
  const facts = (game) => [game.state, game.pieces(), game.layers(), game.actions()];
  for (const [seed, [, level]] of LEVELS.entries()) {
    const [game, luck, past] = [level.start(seed), chance(seed + 1), []];
    for (let count = 0; count < 20; count++) {
      const before = seed % 4 === 0 && facts(game);
      if (act(game, luck) && before) past.push(before);
    }
    const again = Level.parse(JSON.stringify(level));
    assert.deepEqual([again.toJSON(), facts(again.resume(game.save()))], [level.toJSON(), facts(game)]);
    for (const before of past.reverse()) assert.deepEqual([game.undo(), facts(game)], [true, before]);
    const pairs = game.pieces().flatMap(({ cell: [row, col] }) =>
      [
        [row, col + 1],
        [row + 1, col],
      ].map((other) => [[row, col], other]),
    );
    const isLegal = ([a, b]) => b[0] < level.height && b[1] < level.width && game.swap(a, b) && game.undo();
    if (past.length > 0) assert.deepEqual(game.moves(), pairs.filter(isLegal));
  }
});

test("neither player sees the refills, and a reseeded copy has refills of its own", () => {
  for (const [seed, [, level]] of LEVELS.slice(0, 40).entries()) {
    const [game, copy] = [level.start(seed), level.start(seed).clone({ seed: 99 })];
    for (const player of ["quick", "strong"]) assert.deepEqual(copy.hint({ player }), game.hint({ player }));
  }
  const game = Level.parse({ layout: Array(6).fill("??????") }).start(1);
  game.swap(...game.hint());
  const [one, twin, other] = [5, 5, 6].map((seed) => game.clone({ seed }));
  const spawns = [one, twin, other].map((copy) => JSON.stringify(copy.swap(...game.hint()).steps[0].spawns));
  assert.deepEqual([spawns[0] === spawns[1], spawns[0] === spawns[2]], [true, false]);
  assert.deepEqual([one.undo(), one.undo(), one.pieces()], [true, false, game.pieces()]);
  assert.throws(() => one.clone().save(), { code: "reseeded" });
});

test("the tracks of one long chute are built only when they are read", () => {
  const portals = Array.from({ length: 15 }, (_, col) => ({ from: [15, col], to: [0, col + 1] }));
  const game = Level.parse({ layout: Array(16).fill("?".repeat(16)), portals }).start(1, { tracks: true });
  const picture = new Picture(game);
  const { steps, shuffle } = game.hit(
    game
      .pieces()
      .slice(-64)
      .map(({ cell }) => cell),
  );
  assert.ok(Object.getOwnPropertyDescriptor(steps[0], "falls").get);
  for (const step of steps) {
    picture.strike(step);
    picture.fall(step);
  }
  picture.move(shuffle);
  assert.deepEqual(inOrder(picture.pieces.values()), game.pieces());
});

test("a block, a goal of blocks and a state have these shapes", () => {
  const file = {
    layout: ["RRBRa"],
    kinds: { a: { name: "box", layers: 2 } },
    goals: [{ kind: "blocks", name: "box" }],
  };
  const game = Level.parse(file).start(1);
  assert.deepEqual(game.pieces()[4], { id: 5, cell: [0, 4], kind: "block", sign: "a", name: "box", left: 2 });
  const { goals, ending, stars } = game.state;
  assert.deepEqual([goals, ending, stars], [[{ kind: "blocks", sign: "a", name: "box", count: 1, done: 0 }], null, 0]);
  assert.equal(game.swapFreely([0, 3], [0, 4]), undefined);
  assert.throws(() => game.addMoves(1), { code: "noMoveLimit" });
  assert.throws(() => game.hint({ player: "best" }), { code: "wrongType" });
  // As `map` calls it, with an index where the options now go.
  assert.equal([7].map(Level.prototype.start, Level.parse(file))[0].state.seed, 7);
});
