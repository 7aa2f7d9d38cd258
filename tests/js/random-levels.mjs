// Seeded level files that use any of the mechanics. Some cannot be dealt, or have a portal that leads back to itself.
import { chance } from "../page/chance.mjs";

export function randomLevel(seed) {
  const { below, pick } = chance(seed);
  const [width, height, some] = [
    4 + below(5),
    3 + below(5),
    (most, make) => Array.from({ length: below(most + 1) }, make),
  ];
  const extras = pick(["a", "ad_", "adm#", "adm_#=~@*.", "..#_d"]);
  const signs = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => pick([..."?".repeat(3 + 3 * extras.length), ...extras])),
  );
  const rows = (of) => signs.map((row) => row.map(of).join(""));
  /** Draws cells with these signs, each at most once. */
  const cellsOf = (wanted) => {
    const cells = signs.flatMap((row, down) =>
      row.flatMap((sign, across) => (wanted.test(sign) ? [[down, across]] : [])),
    );
    return (count) => Array.from({ length: count }, () => cells.splice(below(cells.length), 1)).flat();
  };
  const [starts, ends, riders, gems] = [/[^#_]/, /[^#_]/, /[^#_=~]/, /[?~]/].map(cellsOf);
  const flag = () => below(2) === 0;
  const kind = (name) => ({
    name,
    falls: flag(),
    swaps: flag(),
    hitBy: pick([[], ["match"], ["blast"], undefined]),
    layers: 1 + below(3),
    stopsStripes: flag(),
    exits: flag(),
    score: below(3) * 7,
  });
  const refill = below(6) > 0;
  const source = () => ({
    ...pick([{ gives: "a" }, { gives: "bomb" }, { gives: "prism" }, { gives: "fuse", moves: 6 }]),
    columns: pick([undefined, [0, 2]]),
    every: 1 + below(2),
    most: pick([undefined, 2]),
    total: pick([undefined, 3]),
  });
  const file = {
    rule: pick(["line", "star", "cross", "both"]),
    colors: pick(["RGBYP", "RGBYPO", { R: 2, G: 1, B: 1.5, W: 1, C: 1 }]),
    layout: rows((sign) => ("=~".includes(sign) ? "?" : sign)),
    crates: rows((sign) => (sign === "=" ? 2 : ".")),
    ice: rows((sign) => (sign === "~" ? 2 : ".")),
    jelly: rows((sign) => (/[^#_]/.test(sign) && below(5) === 0 ? 2 : ".")),
    kinds: { a: { ...kind("橡實 🌰"), falls: true }, d: kind("moss"), m: { ...kind("moss"), spreads: true } },
    portals: some(3, () => ({ from: starts(1)[0], to: ends(1)[0] })),
    entries: below(3) === 0 ? ends(1 + below(4)) : undefined,
    exits: cellsOf(/[^#_]/)(below(6)),
    belts: some(2, () => riders(2 + below(4))),
    fuses: gems(below(3)).map((cell) => ({ cell, moves: 4 + below(20) })),
    specials: cellsOf(/[?~]/)(below(4)).map((cell) => ({ cell, kind: pick(["row", "column", "diagonal", "bomb"]) })),
    sources: refill ? some(2, source) : [],
    moves: 6 + below(10),
    goals: [
      { kind: "score", count: pick([1500, 1e6]) },
      { kind: "fired", special: "stripe", count: 1 },
    ],
    stars: [100, 2000, 4000],
    bonus: 30,
    gravity: pick(["slide", "slide", "down"]),
    refill,
  };
  return JSON.parse(JSON.stringify(file));
}
