import type { Cell, Refusal, Switch } from "#core";
import { count, number } from "./format";

const REFUSALS = {
  still: "The board is still.",
  wall: "A wall never moves.",
  gap: "A gem cannot move into a gap.",
  nuisance: "Nuisance cannot be swapped.",
  sameColor: "Those two are the same colour.",
  floating: "Nothing matches until the floating pieces land.",
};

function refusal(why: Refusal): string {
  if (why.cause !== "noMatch") return REFUSALS[why.cause];
  if (why.choice === "puyo") return "No match under Puyo.";
  if (why.choice === "both" || why.other === 0) return "No match under Star or Cross.";
  const [chosen, other] = why.choice === "star" ? ["Star", "Cross"] : ["Cross", "Star"];
  return `No match under ${chosen}. ${other} would clear ${why.other}.`;
}

const wouldClear = (gems: number): string => (gems > 0 ? `would clear ${count(gems, "gem")}` : "would clear nothing");

export default {
  tagline: "Two ways to match gems. See where they disagree.",
  /** Under each rule: the gems that star and cross would clear. */
  guide: {
    both: (star: number, cross: number, { lineSize, groupSize }: Switch): string =>
      `Star takes ${lineSize} in a line, and ${wouldClear(star)} here. Cross takes ${groupSize} touching, and ${wouldClear(cross)}. Choose a rule above to see which.`,
    star: (star: number, _cross: number, { lineSize, diagonals }: Switch): string =>
      `Star ${wouldClear(star)}. It takes ${lineSize} or more in a straight line, ${diagonals ? "even" : "but not"} a diagonal. A bend does not count.`,
    cross: (_star: number, cross: number, { groupSize }: Switch): string =>
      `Cross ${wouldClear(cross)}. It takes ${groupSize} or more that touch side to side, in any shape. A diagonal does not count.`,
    see: (rule: string): string => `See what ${rule} takes`,
    clear: "Clear them, under both rules",
    swap: "Now swap two gems that a mark joins. A dash makes a match for Star, and a ring for Cross.",
    swapUnmarked: "Now swap two neighbours to make a match.",
    showSwap: "Show me a swap",
  },
  starTitle: "Star 米字形, as in Columns",
  crossTitle: "Cross 十字形, as in Puyo Puyo",
  starSentence: (size: number, diagonals: boolean): string =>
    `${size} or more of a colour in a straight line, ${diagonals ? "diagonals included" : "but not a diagonal"}.${diagonals ? " It looks eight ways, like 米." : ""}`,
  crossSentence: (size: number): string =>
    `${size} or more of a colour joined side to side, in any shape. It looks four ways, like 十.`,
  legend: {
    cells: "Cells that match",
    swaps: "Legal swaps",
    swap: "Cells that this swap would clear",
    gem: "Cells that this gem's swaps would clear",
  },
  shares: { star: "star only", cross: "cross only", both: "shared" },

  tool: "Tool",
  tools: { swap: "Swap", explain: "Explain", paint: "Paint" },
  deal: "New board",
  step: "Step",
  resolve: "Resolve",
  shuffle: "Shuffle",
  highlighted: (cells: number): string => `${count(cells, "cell")} highlighted.`,
  floating: "Some pieces are floating.",
  refillOff: "Refill is now off.",
  /** The steps from `first` to `last` of a chain that has more. */
  partOfChain: (first: number, last: number, gems: number, score: number): string =>
    `${first === last ? `Step ${last}` : `Steps ${first} to ${last}`} of the chain: ${count(gems, "gem")}, +${number(score)}.`,
  allClear: "All clear.",
  fell: "The pieces fell.",
  swapped: "Swapped.",
  refusal,
  beyondShuffling: "No shuffle was found that leaves a swap.",
  starMatch: "star match",
  crossMatch: "cross match",
  prospect: (way: string, star: number, cross: number): string =>
    `With the gem ${way}, Star clears ${star} and Cross ${cross}.`,
  bestSwap: (a: Cell, b: Cell, gems: number, chain: number): string =>
    `Swap the two marked gems: row ${a[0] + 1}, column ${a[1] + 1} with the gem ${a[0] === b[0] ? "to its right" : "below"}, for ${count(gems, "gem")}${chain > 1 ? ` in a chain of ${chain}` : ""}, before any refill.`,

  lastSwap: "Your last swap, under each rule",
  lastResolve: "That board, under each rule",
  bothDiffers: "The large board took both rules' matches at once, so it can differ from these.",
  underRule: (rule: string): string => `The board under ${rule}`,
  watch: "Watch",
  watchUnder: (rule: string): string => `Watch under ${rule}`,
  earlier: (rule: string): string => `Earlier, under ${rule}`,
  later: (rule: string): string => `Later, under ${rule}`,
  trial: (isRefused: boolean, first: number, chain: number, gems: number, score: number): string => {
    const all = `${gems === first ? "" : `, then ${gems - first} more in a chain of ${chain}`}: +${number(score)}.`;
    if (isRefused && chain === 0) return "The swap makes no match, so it is refused.";
    if (isRefused) return `The swap adds no match. Those already there clear ${first}${all}`;
    return chain > 0 ? `Clears ${count(first, "gem")}${all}` : "Nothing matches.";
  },

  borrowed: "From your game, by its rules.",
  backToGame: "Return",

  settings: "Settings and statistics",
  tooLarge: (width: number, height: number, max: number): string =>
    `That board is ${width}×${height}, and this page shows up to ${max} cells a side.`,
  notACell: (row: number, col: number): string => `cell must be a row and a column, from 0,0 to ${row},${col}.`,
};
