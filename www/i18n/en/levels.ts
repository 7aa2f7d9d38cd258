import type { BlastKind, Goal, GoalKind, Layer, MovesNeeded, PieceKind } from "#full";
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
};

const named = (label: string, kinds: (PieceKind | BlastKind)[]): string =>
  kinds.length > 0 ? `${label}: ${kinds.map((kind) => KINDS[kind]).join(", ")}.` : "";

export default {
  tagline: "Special gems, blockers and goals, under either rule.",
  movesLeft: "Moves",
  goals: "Goals",
  goalNames: { score: "Points", collect: "Gems", jelly: "Jelly", ice: "Ice", crates: "Crates" } satisfies Record<
    GoalKind,
    string
  >,
  kinds: KINDS,
  hole: "Hole",
  layer: ({ kind, left }: Layer): string => (left > 1 ? `${kind}, ${left} layers` : kind),
  standing: (moves: number | null, goals: [name: string, Goal][]): string =>
    [
      ...goals.map(([name, { done, count }]) => `${name} ${number(done)} of ${number(count)}.`),
      moves === null ? "" : `${count(moves, "move")} left.`,
    ].join(" "),
  aim: ({ kind, count }: Goal, name: string): string =>
    kind === "score"
      ? `score ${number(count)}`
      : kind === "collect"
        ? `collect ${number(count)} ${name.toLowerCase()}`
        : `clear all the ${name.toLowerCase()}`,
  aims: (aims: string[], moves: number | undefined): string =>
    `${aims.length > 0 ? `To win, ${new Intl.ListFormat("en-GB").format(aims)}` : "No goal: just play"}${moves ? `, in ${count(moves, "move")}` : ""}.`,
  happened: (fired: BlastKind[], made: PieceKind[]): string => `${named("Fired", fired)} ${named("Made", made)}`.trim(),
  noMatch: (rule: string): string => `No match under ${rule}. That cost no move.`,
  obstacles: {
    ice: "A gem under ice cannot move. Match it where it is.",
    crate: "A crate cannot move. Match beside it.",
    nuisance: "Nuisance cannot be swapped. Match beside it.",
    wall: "A wall never moves.",
    hole: "A gem cannot move into a hole.",
    gap: "A gem cannot move into a gap.",
  },
  endings: { won: "Level cleared", outOfMoves: "Out of moves", stuck: "No swap is left" },
  best: (score: number): string => `best ${number(score)}`,
  nextLevel: "Next level",
  dealAgain: "Deal again",

  levelsWon: (won: number, all: number): string => `${won} of ${all} won`,
  customLevel: "Custom level",
  noSuchLevel: (name: string): string => `There is no level "${name}".`,
  course: {
    gather: ["Gather", "Swap two neighbours to make a match. Collect the red gems before the moves run out."],
    stripes: ["Stripes", "A match one gem too big leaves a stripe. Match it, and it clears the way it points."],
    bombs: ["Bombs", "Two lines that meet, or a group of six, leave a bomb. Match it to clear the 3×3."],
    prism: ["Prism", "Swap a prism with any gem to clear that colour. Five in a line, or a group of seven, makes one."],
    combos: ["Combos", "Swap two specials with each other, whatever their colours, for a much larger blast."],
    jelly: ["Jelly", "Jelly goes when the gem on it does. Clear all of it."],
    holes: ["Holes", "A hole breaks a line or a group, but gems fall straight through it."],
    ice: ["Ice", "A gem under ice matches, but cannot move or fall. Each hit takes a layer off."],
    crates: ["Crates", "Match beside a crate, or blast it, to break a layer."],
    shelter: ["Shelter", "Nothing falls past a wall, so gems slide in under it from the sides."],
    rare: ["Rare gems", "Blue is dealt less often here, and nuisance is in the way. Make each blue count."],
    vault: ["The vault", "Crates guard the ice, and ice the jelly. Save your specials for combos."],
  } satisfies Record<string, [title: string, lesson: string]>,

  difficultyColumns: ["Difficulty", "Moves", "A bot wins", "Rate", "At random"],
  measuring: "Measuring…",
  measured: (games: number, rule: string, { low, median, high }: MovesNeeded): string =>
    `${count(games, "game")} each, with 95% intervals. Under ${rule} the bot ${
      median === null
        ? "seldom wins in the moves that it was given"
        : `needs about ${count(median, "move")}${high === null ? "" : `, mostly ${low} to ${high}`}`
    }.`,
  unfinished: (games: number): string => `Cut off at 1,000 moves, and not counted: ${count(games, "game")}.`,
  wantedRate: "Wanted win rate",
  limitFor: (rate: string, moves: number | undefined): string =>
    moves
      ? `For the bot to win ${rate}, allow ${count(moves, "move")}.`
      : `No limit that was tried lets the bot win ${rate}.`,

  keyTitle: "Specials and blockers",
  key: {
    stripe: ["Stripe", "From 4 in a line, or a group of 5. Clears the way it points."],
    bomb: ["Bomb", "From two lines that meet, or a group of 6. Clears the 3×3."],
    prism: [
      "Prism",
      "From 5 in a line, or a group of 7. Swap it to clear a colour. Any two specials swap for a combo.",
    ],
    jelly: ["Jelly", "Loses a layer when the gem on it goes."],
    ice: ["Ice", "Holds its gem still, and loses a layer when that gem is matched or hit."],
    crates: ["Crate", "Loses a layer to a blast, or to a match beside it."],
    nuisance: ["Nuisance", "Falls, but never swaps. A match beside it removes it."],
    wall: ["Wall", "Never moves. Gems slide in under it."],
  } satisfies Record<string, [name: string, gist: string]>,

  designTitle: "Design a level",
  designLabel: "Edit or paste a level's JSON. The board follows as you type.",
  designKey:
    "In the layout, ? is a dealt gem, R G B Y P O C W given ones, * a prism, @ nuisance, # a wall and _ a hole. jelly, ice and crates are rows of digits. A goal is score, collect, jelly, ice or crates.",
  lastDesign: "Open my last design",
  isSound: "The level is sound.",
};
