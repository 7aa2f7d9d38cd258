import type { BlastKind, BlockKind, Cell, Goal, GoalKind, LayerKind, PieceKind, Recipes, Special } from "#full";
import designer from "./designer";
import { count, number } from "./format";

const KINDS: Record<PieceKind | BlastKind, string> = {
  gem: "gem",
  nuisance: "nuisance",
  row: "row stripe",
  column: "column stripe",
  diagonal: "↘ stripe",
  antidiagonal: "↙ stripe",
  bomb: "bomb",
  prism: "prism",
  stripeStripe: "two stripes",
  stripeBomb: "stripe and bomb",
  bombBomb: "two bombs",
  prismGem: "prism",
  prismStripe: "prism and stripe",
  prismBomb: "prism and bomb",
  prismPrism: "two prisms",
  booster: "booster",
  block: "block",
};

const either = (...ways: (string | null | false)[]): string => ways.filter(Boolean).join(" or ");
const forStripe = ({ line, cluster }: Recipes): string =>
  either(line && `${line[1]} in a line`, cluster && `a group of ${cluster[1]}`);
const forBomb = ({ line, cluster }: Recipes): string =>
  either(line && "two lines that meet", cluster && `a group of ${cluster[2]}`);
const forPrism = ({ line, cluster }: Recipes): string =>
  either(line && `${line[2]} in a line`, cluster && `a group of ${cluster[3]}`);
const forMatch = ({ line, cluster, diagonals }: Recipes): string =>
  either(cluster && `${cluster[0]} that touch side to side`, line && `${line[0]} in a line`) +
  (diagonals ? ": diagonals count" : "");

const named = (label: string, kinds: (PieceKind | BlastKind)[]): string =>
  kinds.length > 0 ? `${label}: ${kinds.map((kind) => KINDS[kind]).join(", ")}.` : "";

export default {
  tagline: "Special gems, blockers and goals, under either rule.",
  movesLeft: "Moves",
  goals: "Goals",
  goalNames: {
    score: "Points",
    collect: "Gems",
    jelly: "Jelly",
    ice: "Ice",
    crates: "Crates",
    blocks: "Blocks",
    fired: "Specials",
  } satisfies Record<GoalKind, string>,
  fired: {
    stripe: "stripe",
    bomb: "bomb",
    prism: "prism, by a blast",
    stripeStripe: KINDS.stripeStripe,
    stripeBomb: KINDS.stripeBomb,
    bombBomb: KINDS.bombBomb,
    prismGem: "prism and gem",
    prismStripe: KINDS.prismStripe,
    prismBomb: KINDS.prismBomb,
    prismPrism: KINDS.prismPrism,
  } satisfies Record<Special, string>,
  blocks: { acorn: "acorn", moss: "moss", boulder: "boulder", pebble: "pebble", safe: "safe" },
  kinds: KINDS,
  hole: "Hole",
  layers: { jelly: "jelly", ice: "ice", crate: "crate", block: "block" } satisfies Record<LayerKind, string>,
  layered: (name: string, left: number): string => (left > 1 ? `${name}, ${left} layers` : name),
  fuse: (moves: number): string => `fuse of ${count(moves, "move")}`,
  shortestFuse: (moves: number): string => `The shortest fuse has ${count(moves, "move")}.`,
  leadsTo: (route: string, [row, col]: Cell): string => `${route} to row ${row + 1}, column ${col + 1}`,
  standing: (moves: number | null, goals: [name: string, Goal][]): string =>
    [
      ...goals.map(([name, { done, count }]) => `${name} ${number(done)} of ${number(count)}.`),
      moves === null ? "" : `${count(moves, "move")} left.`,
    ].join(" "),
  aim: ({ kind, count: wanted }: Goal, name: string, isAll: boolean, exits: boolean): string => {
    if (exits) return `bring ${isAll ? "every" : `${number(wanted)} ×`} ${name} to an exit`;
    if (kind === "score") return `score ${number(wanted)}`;
    if (kind === "fired") return `fire ${number(wanted)} × ${name}`;
    if (kind === "blocks") return isAll ? `leave no ${name}` : `remove ${number(wanted)} × ${name}`;
    return isAll ? `clear all the ${name.toLowerCase()}` : `collect ${number(wanted)} ${name.toLowerCase()}`;
  },
  aims: (aims: string[], moves: number | undefined): string =>
    `${aims.length > 0 ? `To win, ${new Intl.ListFormat("en-GB").format(aims)}` : "No goal: just play"}${moves ? `, in ${count(moves, "move")}` : ""}.`,
  happened: (fired: BlastKind[], made: PieceKind[]): string => `${named("Fired", fired)} ${named("Made", made)}`.trim(),
  spread: "A block spread.",
  switched: (rule: string, before: string, moves: number): string =>
    `A game of its own under ${rule}. Your ${before} game is kept, at move ${number(moves)}: switch back to go on.`,
  noMatch: (rule: string): string => `No match under ${rule}. That cost no move.`,
  obstacles: {
    ice: "A gem under ice cannot move. Match it where it is.",
    crate: "A crate cannot move. Match beside it.",
    nuisance: "Nuisance cannot be swapped. Match beside it.",
    wall: "A wall never moves.",
    hole: "A gem cannot move into a hole.",
    gap: "A gem cannot move into a gap.",
    block: "This block cannot be swapped.",
  },
  endings: { won: "Level cleared", moves: "Out of moves", dead: "No swap is left", fuse: "A fuse ran out" },
  stars: (stars: number): string => count(stars, "star"),
  nextStar: (score: number): string => `The next star is at ${number(score)}.`,
  allLevels: "All levels",
  edit: "Edit",
  best: (score: number): string => `best ${number(score)}`,
  nextLevel: "Next level",
  dealAgain: "Deal again",

  levelsWon: (won: number, all: number): string => `${won} of ${all} won`,
  customLevel: "Custom level",
  noSuchLevel: (name: string): string => `There is no level "${name}".`,
  course: {
    gather: ["Gather", (recipes: Recipes): string => `Swap two neighbours to match ${forMatch(recipes)}.`],
    stripes: [
      "Stripes",
      (recipes: Recipes): string => `Match ${forStripe(recipes)} for a stripe. Match that to clear the way it points.`,
    ],
    bombs: [
      "Bombs",
      (recipes: Recipes): string => `Match ${forBomb(recipes)} for a bomb. Match that to clear the 3×3.`,
    ],
    prism: [
      "Prism",
      (recipes: Recipes): string => `Match ${forPrism(recipes)} for a prism. Swap it to clear a colour.`,
    ],
    combos: ["Combos", "Swap two specials of any colours: stripes make a cross, and bombs a 5×5."],
    jelly: ["Jelly", "Jelly goes when the gem on it does. Clear all of it."],
    holes: ["Holes", "A hole breaks a line or a group, but gems fall straight through it."],
    ice: ["Ice", "A gem under ice matches, but cannot move or fall. Each hit takes a layer off."],
    crates: ["Crates", "Match beside a crate, or blast it, to break a layer."],
    shelter: ["Shelter", "Nothing falls past a wall, so gems slide in under it from the sides."],
    rare: ["Rare gems", "Blue is dealt less often here, and nuisance is in the way. Make each blue count."],
    vault: ["The vault", "Crates guard the ice, and ice the jelly. Save your specials for combos."],
    boulders: ["Boulders", "A boulder falls and swaps, but never matches. Two matches beside it break it."],
    acorns: ["Acorns", "Nothing breaks an acorn. Clear the gems under it, down to a green exit."],
    spring: ["The spring", "New gems come in only at the entries, and slide out to the sides."],
    portals: ["Portals", "What falls out of the left half comes into the right, at the same number."],
    moss: ["Moss", "Hit some moss on every move, or it takes over another gem."],
    belts: ["Belts", "After each move the belt carries its gems one cell on. They may match again."],
    fuses: ["Fuses", "Each move shortens every fuse. Remove its gem before it reaches 0."],
    sources: ["The oak", "Acorns and stripes keep coming from above. Aim the stripes under the acorns."],
    safes: ["Safes", "Only a blast opens a safe, and a pebble stops a stripe. Clear its way first."],
    cellar: ["The cellar", "The exits are past the portals, and the moss is in the way. Which comes first?"],
    factory: ["The factory", "The belts move the fuses too. Look where each will be after your move."],
    summit: ["The summit", "Safes hold the acorns up. Build your blasts, but never let the moss rest."],
  } satisfies Record<string, [title: string, lesson: string | ((recipes: Recipes) => string)]>,

  keyTitle: "Specials and blockers",
  specials: (recipes: Recipes): Record<"stripe" | "bomb" | "prism", [name: string, gist: string]> => ({
    stripe: ["Stripe", `From ${forStripe(recipes)}. Clears the way it points.`],
    bomb: ["Bomb", `From ${forBomb(recipes)}. Clears the 3×3.`],
    prism: ["Prism", `From ${forPrism(recipes)}. Swap it with a gem to clear that colour.`],
  }),
  combos: ({ diagonals }: Recipes): [pair: string, gist: string][] => [
    ["Swap two stripes", diagonals ? "A row, a column and both diagonals." : "A row and a column."],
    ["Swap a stripe and a bomb", "Three rows and three columns."],
    ["Swap two bombs", "The 5×5."],
    ["Swap a prism and a stripe or a bomb", "Each gem of that colour becomes one, and fires."],
    ["Swap two prisms", "The whole board."],
  ],
  key: {
    jelly: ["Jelly", "Loses a layer when the gem on it goes."],
    ice: ["Ice", "Holds its gem still, and loses a layer when that gem is matched or hit."],
    crates: ["Crate", "Loses a layer to a blast, or to a match beside it."],
    "@": ["Nuisance", "Falls, but never swaps. A match beside it removes it."],
    "#": ["Wall", "Never moves. Gems slide in under it."],
    fuses: ["Fuse", "Loses 1 at each move, and loses the level at 0. It goes with its gem."],
    entries: ["Entry", "New gems come in here."],
    exits: ["Exit", "A block with an arrow leaves here."],
    portals: ["Portal", "What falls into one ring comes out of its twin."],
    belts: ["Belt", "After each move, all on it goes one cell on, and the last to the first."],
  } satisfies Record<string, [name: string, gist: string]>,
  traits: ({ falls, swaps, hitBy = ["match", "blast"], layers = 1, stopsStripes, spreads, exits }: BlockKind): string =>
    [
      `${falls ? "Falls" : "Never falls"}${swaps ? ", and swaps" : ""}.`,
      hitBy.length > 0
        ? `Hit by ${either(hitBy.includes("match") && "a match beside it", hitBy.includes("blast") && "a blast")}${layers > 1 ? `, ${layers} times` : ""}.`
        : "Nothing breaks it.",
      stopsStripes && "Stops stripes.",
      spreads && "Spreads after a move that hits none.",
      exits && "Leaves by an exit.",
    ]
      .filter(Boolean)
      .join(" "),

  designTitle: "Design a level",
  designer,
};
