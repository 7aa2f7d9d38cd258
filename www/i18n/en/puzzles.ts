import type { PuzzleGoal, Stop } from "#full";
import { count, number } from "./format";

function goal({ kind, color, count: wanted, clear }: PuzzleGoal, names: Record<string, string>): string {
  const hue = (target: string): string => names[target === "orange" ? "O" : target]?.toLowerCase() ?? "";
  const clearing = (target: string): string =>
    ({ all: "clear the board", colored: "clear every gem", nuisance: "clear all the nuisance" })[target] ??
    `clear all the ${hue(target)}`;
  const [target, size] = [color ?? "all", wanted ?? 0];
  const how = kind.endsWith("AtLeast") ? "at least" : "exactly";
  const of = (noun: string): string => `${how} ${count(size, `${hue(target)} ${noun}`.trim())}`;
  const pieces = of({ all: "piece", nuisance: "nuisance piece" }[target] ?? "gem");
  const chain = `make a chain of ${how} ${size}`;
  const aim = {
    clear: clearing(target),
    chain,
    clearAndChain: `${chain}, and ${clearing(target)}`,
    colorsAtOnce: `remove ${of("colour")} at once`,
    gemsAtOnce: `remove ${pieces} at once`,
    placesAtOnce: `remove ${of("group")} at once`,
    groupSize: `remove one group of ${of("gem")}`,
    colorsInTotal: `remove ${of("colour")} in all`,
    gemsInTotal: `remove ${pieces} in all`,
  }[kind.replace("AtLeast", "")];
  const whole = `${aim}${clear ? `, and ${clearing(clear)}` : ""}`;
  return whole.charAt(0).toUpperCase() + whole.slice(1);
}

export default {
  tagline: "A few moves and a goal. Each rule makes it another puzzle.",
  goal,
  practice: "Practice: no goal, no clock",
  swapsLeft: (swaps: number): string => `${count(swaps, "swap")} left`,
  pairsToCome: "Pairs to come",
  forward: "Forward",
  fromStart: "Back to the start",
  howToSwap: "Pick two neighbours to swap.",
  howToDrop: "Use the buttons or the arrow keys. Or drag sideways to move, and tap to turn.",
  field: (stacks: string[][]): string =>
    `The field. Left and right move the pair, up turns it, and down drops it. From the floor up: ${stacks.map((stack, col) => `column ${col + 1}, ${stack.join(", ") || "empty"}.`).join(" ")}`,
  dropAt: (gems: [color: string, column: number][]): string =>
    `${gems.map(([color, column]) => `${color.toLowerCase()} in column ${column}`).join(", then ")}.`,
  cannotDrop: "The pair cannot reach there.",
  cannotSwap: "That swap makes no match, and cost nothing.",
  solved: "Solved!",
  endings: {
    outOfMoves: "No moves are left, and the goal is not met.",
    noMorePairs: "That was the last pair.",
    fieldFull: "The third column is full.",
    noSwap: "No swap is legal.",
  },
  hasRecord: (moves: number): string => `The link has ${count(moves, "move")}. Forward plays the next.`,
  tryUnder: (rule: string): string => `Now under ${rule}`,
  by: (author: string): string => `by ${author}`,
  hard: "Hard nuisance",
  hardGist: "Nuisance in a cage is hard: one gem removed beside it opens the cage, and two remove it.",
  nuisanceDrop: (counts: readonly number[]): string => `Nuisance falls. From the left: ${counts.join(", ")}.`,
  bestChain: (links: number): string => `best chain ${links}`,
  addNuisance: "Nuisance",
  nuisanceKey: "Nuisance: drop a row (N)",
  branches: "Lines that you left",
  branch: (from: number, moves: number): string => `Parts at move ${from}; ${count(moves, "move")} in all`,
  nextPuzzle: "Next puzzle",

  solvedCount: (solved: number, all: number): string => `${solved} of ${all} solved`,
  daily: "Puzzle of the day",
  another: "Another like this",
  makePuzzle: "Make a puzzle",
  generating: "Making a puzzle…",
  madeForOneRule: (rule: string): string => `This one is made for ${rule}. Another rule may have no solution.`,
  noneLikeIt: "No other puzzle with this goal and just one solution was found.",
  noSuchPuzzle: (name: string): string => `There is no puzzle "${name}".`,
  lessons: {
    one: ["One swap", "Swap two neighbours to clear the red. Star and Cross each want a different swap."],
    fall: ["A chain", "When gems fall into a new match, that makes a chain of two."],
    nuisance: ["Nuisance", "Grey nuisance never matches, but goes with a match beside it."],
    order: ["Two swaps", "The first swap must match too. Use it to set up the second."],
    ahead: ["Looking ahead", "Work back from the end of the chain: what has to fall, and what must go first?"],
    pair: ["One pair", "Now a pair falls where its faint copy is. Its halves part on uneven ground."],
    setup: ["Set up, then fire", "A pair need not match. Build with the first, and set off with the second."],
    colours: ["At once", "Only what vanishes in the same step counts."],
    sweep: ["A clean sweep", "Leave nothing behind, not even the pairs that you drop."],
    three: ["Three pairs", "Every pair has a part in the chain. Keep the trigger for last."],
    deep: ["A deep chain", "Find the gems that are one short of a match, and what lies between them."],
    long: ["The long chain", "The same gems hold a long chain under one rule, and quite another under the other."],
  } satisfies Record<string, [title: string, lesson: string]>,

  solutionsTitle: "Solutions",
  searching: (share: number): string => `Searching…${share >= 0.01 ? ` ${Math.floor(100 * share)}%` : ""}`,
  cancelled: "Cancelled. Close this and open it to search again.",
  noSolution: "No solution: every way has been tried.",
  deadEnd: "No solution from here. Undo a move.",
  gaveUp: "The search gave up. There may still be a solution.",
  found: (solutions: number, stopped: Stop | undefined): string =>
    !stopped
      ? `${count(solutions, "solution")}.`
      : stopped === "work"
        ? `The search gave up, with ${count(solutions, "solution")} so far.`
        : `More than ${number(solutions)} solutions.`,
  solution: (place: number): string => `Step through solution ${place}`,
  leaveSolution: "Leave this solution",
  step: (step: number, steps: number, move: string): string =>
    `Step ${step} of ${steps}: ${move} Forward (↷) plays it.`,
  noMark: "A listed solution earns no mark. Leave it and make the moves yourself to earn one.",
  grouped: (groups: number): string => `They end in ${count(groups, "stack")}.`,
  groupsGist: "Each picture is a stack before its last chain. White marks where it differs from the first.",
  moveKey: {
    pairs: "A move is the column of the ringed gem, and the side that the other is on.",
    swaps: "A move is a row, a column and the way to swap.",
  },
  group: (orders: number, differsAt: number | undefined): string =>
    `${count(orders, "way")}${differsAt ? `, parting from the first at move ${differsAt}` : ""}`,
  moreGroups: (groups: number): string => `And ${number(groups)} more.`,

  pasteLabel: "Paste a Nazo Puyo link: ips, pon2, puyop or ours",
  notALink: "That is no link to a puzzle. Paste a whole link from ips, pon2, puyop or Gemfall.",
  openLink: "Open",
  copyFor: (site: string): string => `Copy for ${site}`,

  movesAre: "Moves",
  kinds: { pairs: "Pairs that you list", seed: "Endless pairs, to practise", swaps: "Swaps" },
  pairsField: "Pairs, of R G B Y P",
  badPairs: "Write each pair as two of R G B Y P, as in RY BB, and a drop as six digits.",
  dropsGist: "Six digits drop nuisance, one for each column: RY 110011 BB.",
  noPairs: "It has no pairs yet. Type some, or find them.",
  hardNeedsPairs: "Hard nuisance and drops come with pairs.",
  designKept: "Your design is kept under Recent games, if you changed it.",
  edit: "Edit",
  noGoalYet: "No goal yet",
  alreadyMatches: "The board already has a match, which the first move will set off.",
  names: { title: "Title", author: "Author" },
  copyPuzzle: "Copy its link",
  findTitle: "Find the pairs",
  findGist: "It tries every sequence in the board's colours, and lists those with just one solution.",
  findNeedsGoal: "Choose a goal first.",
  pairsWanted: "How many pairs",
  find: "Find",
  ways: (ways: number, orMore: boolean): string => `${ways}${orMore ? "+" : ""} ways`,
  pairsFound: (found: number, hasClosest: boolean, isComplete: boolean): string =>
    found > 0
      ? `${count(found, "sequence")} with just one solution${isComplete ? "" : ", and there may be more"}. Pick one to use it.`
      : !isComplete
        ? "It stopped before it had found any."
        : hasClosest
          ? "None has just one solution, and these come closest. Pick one, open Solutions, and paint the board to block all its ways but one."
          : "No sequence of that length solves it with all its pairs. Try another length, goal or board.",
  seedField: "Seed",
  goalField: "Goal",
  colorField: "Of",
  orMore: "or more",
  countField: "Count",
  emptyBoard: "Empty the board",
  goalKinds: {
    none: "None",
    clear: "Clear",
    chain: "A chain",
    clearAndChain: "A chain that clears",
    colorsAtOnce: "Colours at once",
    gemsAtOnce: "Gems at once",
    placesAtOnce: "Groups at once",
    groupSize: "One group's size",
    colorsInTotal: "Colours in all",
    gemsInTotal: "Gems in all",
  },
  targets: { all: "Everything", colored: "Any colour", nuisance: "Nuisance" },
};
