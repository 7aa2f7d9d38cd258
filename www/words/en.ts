import type { Cell, Direction, GemfallError, Note, ProbeResult, Prospect, Refusal } from "#core";
import { type Way, wayOf } from "./ways";

export const number = (value: number): string => value.toLocaleString("en");
export const count = (value: number, noun: string): string => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

const LINES: Record<Direction, string> = {
  vertical: "vertical",
  horizontal: "horizontal",
  diagonal: "↘ diagonal",
  antidiagonal: "↙ diagonal",
};

export const WAYS: Record<Way, string> = {
  up: "above",
  down: "below",
  left: "to the left",
  right: "to the right",
  upleft: "up-left",
  upright: "up-right",
  downleft: "down-left",
  downright: "down-right",
};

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

export const en = {
  tag: "en",
  /** What goes between two sentences. */
  gap: " ",
  stop: ".",
  loading: "Loading…",
  otherLanguage: "中文",
  tagline: "Two ways to match gems. Swap some, and see where they disagree.",
  dismiss: "Dismiss",
  rule: "Rule",
  star: "Star",
  cross: "Cross",
  both: "Both",
  puyo: "Puyo",
  linkBack: "Previous link",
  linkForward: "Next link",
  linkColumn: "Link",
  bonusColumn: "Bonuses",
  sentColumn: "Sent",
  puyoNote:
    "A link scores 10 × gems × its bonuses (chain + colour + group, at least 1), and sends a nuisance piece for each 70 points. Nothing matches in a hatched row.",
  chainTotal: (links: number, score: number, sent: number, allClear: boolean): string =>
    links === 0
      ? "No chain here."
      : `${count(links, "link")}, ${number(score)} points, ${number(sent)} nuisance sent${allClear ? ", all clear" : ""}.`,
  score: "Score",
  deal: "New board",
  reset: "Reset",
  undo: "Undo",
  redo: "Redo",
  step: "Step",
  resolve: "Resolve",
  shuffle: "Shuffle",
  starOnly: "star only",
  crossOnly: "cross only",
  shared: "both",
  legend: {
    cells: "Cells that match",
    swaps: "Legal swaps",
    swap: "Cells that this swap would clear",
    gem: "Cells that this gem's swaps would clear",
  },
  marks: "Mark legal swaps",
  lastSwap: "Your last swap, under each rule",
  lastResolve: "That board, under each rule",
  bothDiffers: "The large board took both rules' matches at once, so it can differ from these.",
  underRule: (rule: string): string => `The board under ${rule}`,
  watchTrial: "Watch",
  watchUnder: (rule: string): string => `Watch under ${rule}`,
  starBack: "Earlier, under Star",
  starForward: "Later, under Star",
  crossBack: "Earlier, under Cross",
  crossForward: "Later, under Cross",
  trial: (isRefused: boolean, first: number, links: number, gems: number, score: number): string => {
    const all = `${gems === first ? "" : `, then ${gems - first} in ${count(links - 1, "more link")}`}: +${number(score)}.`;
    if (isRefused)
      return `The swap makes no match${links > 0 ? `. Other matches clear ${first}${all}` : ", so it is refused."}`;
    return links > 0 ? `Clears ${count(first, "gem")}${all}` : "Nothing matches.";
  },
  borrowed: "From your game, by its rules.",
  backToGame: "Return",
  starTitle: "Star 米字形, as in Columns",
  crossTitle: "Cross 十字形, as in Puyo Puyo",
  starSentence: (size: number, diagonals: boolean): string =>
    `${size} or more of a colour in a straight line, ${diagonals ? "diagonals included" : "but not a diagonal"}.`,
  crossSentence: (size: number): string => `${size} or more of a colour joined side to side, in any shape.`,
  starGist: (size: number, diagonals: boolean): string => (diagonals ? `${size} in a line` : `${size}, no ↘ ↙`),
  crossGist: (size: number): string => `${size} touching`,
  ifResolved: "If resolved, no refill",
  chains: "Links",
  gems: "Gems",
  autoClear: "Clear after each swap",
  refill: "Refill",
  speed: "Animation speed",
  width: "Width",
  height: "Height",
  colors: "Colours",

  highlighted: (cells: number): string => `${count(cells, "cell")} highlighted.`,
  legalSwaps: (swaps: number, rule: string): string => `${count(swaps, "legal swap")} under ${rule}.`,
  floating: "Some pieces are floating.",
  howTo: { swap: "Pick two neighbours to swap.", paint: "Choose a brush, then click or drag." },
  clearing: "Clearing…",
  chainSoFar: (link: number, gems: number, score: number): string =>
    `Link ${link}: ${count(gems, "gem")} so far, +${number(score)}.`,
  refillOff: "Refill is now off.",
  cleared: (gems: number, chains: number, score: number): string =>
    `${count(gems, "gem")} cleared${chains > 1 ? ` in a chain of ${chains}` : ""}: +${number(score)}.`,
  links: (first: number, last: number, gems: number, score: number): string =>
    `${first === last ? `Link ${last}` : `Links ${first} to ${last}`}: ${count(gems, "gem")}, +${number(score)}.`,
  allClear: "All clear.",
  fell: "The pieces fell.",
  swapped: "Swapped.",
  refusal,
  prospect: ({ swap, star, cross }: Prospect): string =>
    `With the gem ${WAYS[wayOf(...swap)]}, Star clears ${star} and Cross ${cross}.`,
  shuffled: "No swap was left, so the gems were shuffled.",
  beyondShuffling: "No shuffle was found that leaves a swap.",
  runaway: (steps: number): string => `The refill kept matching, so it was stopped after ${steps} steps.`,
  undone: "Undone.",
  redone: "Redone.",
  outOfRange: (field: string, min: number, max: number): string =>
    `${field} must be a whole number from ${min} to ${max}.`,
  notACell: (row: number, col: number): string => `cell must be a row and a column, from 0,0 to ${row},${col}.`,
  unusedKeys: (keys: string[]): string => `It has no use here for: ${keys.join(", ")}.`,
  newerLink: "It was made by a newer Gemfall.",
  notAChoice: (key: string, choices: readonly string[]): string => `${key} must be ${choices.join(" or ")}.`,
  tooLarge: (width: number, height: number, max: number): string =>
    `That board is ${width}×${height}, and this page shows up to ${max} cells a side.`,
  brokenLink: (cause: string): string => `Part of this link was left out. ${cause}`,
  error: (error: GemfallError): string => error.message,
  note: (note: Note): string => note.message,

  hint: "Hint",
  ranking: "Looking for the best swap…",
  bestSwap: (a: Cell, b: Cell, gems: number, chains: number): string =>
    `Best: row ${a[0] + 1}, column ${a[1] + 1} with the gem ${a[0] === b[0] ? "to its right" : "below"}, for ${count(gems, "gem")}${chains > 1 ? ` in ${chains} links` : ""}, ignoring refill.`,
  statistics: "Statistics: which rule, how many colours?",
  survey: (width: number, height: number, colors: number, trials: number, isCancelled: boolean): string =>
    `${width}×${height} with ${colors} colours, as set above: ${isCancelled ? "cancelled after " : ""}${count(trials, "trial")}.`,
  progress: "Progress",
  cancel: "Cancel",
  measureAgain: "Run again",
  removableShare: "Cells removable on a random board",
  freshSwaps: "Legal swaps on a fresh board",
  deadChance: "Chance that a move leaves no swap",
  meanChain: "Mean links in a move's chain",
  stoppedShare: "Chains stopped at 50 links, which the mean counts as 50",
  chainSpread: "Share of moves, by links",
  singles: (share: string): string => `1 link: ${share}`,
  method:
    "A trial is one random board, one fresh board and 20 random swaps. Ranges and whiskers are 95% confidence intervals.",

  tool: "Tool",
  swap: "Swap",
  explain: "Explain",
  paint: "Paint",
  boardLabel: "Board. Arrow keys move; Enter or Space picks.",
  pieces: {
    R: "Red",
    G: "Green",
    B: "Blue",
    Y: "Yellow",
    P: "Purple",
    O: "Orange",
    C: "Cyan",
    W: "White",
    ".": "Empty",
    "@": "Nuisance",
    "#": "Wall",
  },
  cell: (row: number, col: number, piece: string, line: boolean, cluster: boolean, picked: boolean): string =>
    `Row ${row + 1}, column ${col + 1}: ${[piece, line && "star match", cluster && "cross match", picked && "selected"].filter(Boolean).join(", ")}.`,

  howToExplain: "Pick any gem to see how a rule checks it.",
  back: "Back",
  forward: "Forward",
  autoplay: "Run",
  pause: "Pause",
  position: "Step of the check",
  stepOf: (step: number, steps: number): string => `Step ${step} of ${steps}.`,
  results: { same: "same colour", different: "different", seen: "seen before" },
  spared: "never looked at",
  count: "Count",
  besidesX: (count: number, wanted: number): string => `${count} / ${wanted} besides X`,
  workList: "Work list",
  taken: "Taken",
  seen: "Seen",
  forget: "Forget which cells were seen",
  forgetNote: "A classic bug, on purpose. It changes this lesson only: try it on a pair.",
  bugged: "Cross, with the bug",
  verdict: (removable: boolean | undefined, probes: number): string =>
    `${removable === undefined ? "Checking" : removable ? "Removed" : "Stays"} · ${count(probes, "probe")}`,
  summary: (rule: string, removable: boolean, probes: number): string =>
    `${rule} ${removable ? "removes" : "keeps"} it, after ${count(probes, "probe")}.`,
  unchecked: {
    noGem: "Only a gem can match, so there is nothing to check here.",
    hidden: "Nothing matches in a hidden row, so there is nothing to check here.",
    floating: "Something is floating, and in Puyo nothing matches until it lands.",
    bewitched: "No rule is asked: the magic jewel removes itself, and every gem of the colour under it.",
    passed: "The magic jewel goes before any rule, and leaves this gem: it is not of the colour under the jewel.",
  },
  starStart: (size: number): string => `Is gem X in a line of ${size}? It counts as 1 itself.`,
  starTurn: (had: number, last: Direction, next: Direction): string =>
    `Only ${had} in the ${LINES[last]} line, so try the ${LINES[next]}.`,
  starProbe: (way: Way, same: boolean, total: number): string =>
    `The next cell ${WAYS[way]} ${same ? `is the same colour: that makes ${total}` : "is different, so this side ends"}.`,
  starYes: (size: number, line: Direction): string =>
    `${size} in the ${LINES[line]} line, so X is removed. No need to look further.`,
  starNo: (size: number): string => `No line reaches ${size}, and lines never add up, so X stays.`,
  crossStart: (others: number): string =>
    `Is gem X joined to ${others} more? It starts the work list, with a count of 0.`,
  crossTake: (gem: string): string => `Take gem ${gem} off the list.`,
  crossProbe: (way: Way, result: ProbeResult, total: number): string =>
    `The cell ${WAYS[way]} ${{ same: `is the same colour, so it joins the list: count ${total}`, different: "is different", seen: "was seen before, so it is not counted again" }[result]}.`,
  crossAgain: (way: Way, total: number): string =>
    `The cell ${WAYS[way]} was seen before, but the bug counts it again: count ${total}.`,
  crossYes: (size: number): string => `X and ${size - 1} more make ${size}, so X is removed. No need to look further.`,
  crossNo: (gems: number, size: number): string =>
    `The list is empty, and the group has ${gems}, not ${size}, so X stays.`,
  crossWrong: "Wrong! The group is too small, but a gem was counted twice, so X is removed.",
  starCode: (size: number): string[] => [
    "for each direction:",
    " count = 1",
    " for each side, outward:",
    "  different? next side",
    "  count += 1",
    `  count is ${size}? remove`,
    "keep",
  ],
  crossCode: (others: number): string[] => [
    "list = [X], count = 0",
    "while list has a gem:",
    " take the oldest",
    " for each neighbour:",
    "  different? skip",
    "  seen? skip",
    "  add to list, count += 1",
    `  count is ${others}? remove`,
    "keep",
  ],

  brush: "Brush",
  brushIs: (piece: string): string => `Brush: ${piece.toLowerCase()}.`,
  letterKey: "R G B Y P O C W are gems, . is empty, @ nuisance and # a wall.",
  boardText: "Edit the board, or paste one or a Puyo link",
  loadText: "Load",
  copyText: "Copy text",
  copyLink: "Copy link",
  copyEmbed: "Copy embed code",
  embedCopied: "Copied. Paste it into your page's HTML.",
  embedCopiedAlone: "Copied. Paste it into your page's HTML, and put gemfall-board.js beside that page.",
  copyAs: "Copy as a simulator's link…",
  savePng: "Save PNG",
  loaded: "Board loaded.",
  copied: "Copied.",
  notCopied: (text: string): string => `The browser would not copy it. Here it is: ${text}`,
  lineSize: "Gems in a line",
  groupSize: "Gems in a group",
  diagonals: "Diagonals count",
  examplesTitle: "Examples",
  examples: {
    crossing: ["Crossing lines", "Two lines share their middle gem, so star removes five gems, not six."],
    bent: ["A bent group", "Cross takes four in any shape, while star finds no straight three."],
    diagonal: ["A diagonal", "Gems that touch only at corners make a line for star, but no group for cross."],
    square: ["A square", "A square is a group of four for cross, but its longest line is two."],
    twoPlusTwo: [
      "Two plus two",
      "Two across and two down are nothing: lines never add up, and the group has only three.",
    ],
    pair: ["A pair", "A pair stays under both rules, unless the cross check forgets which cells it has seen."],
    diverging: [
      "Same start, other chain",
      "Both rules remove the same four gems, but then star chains four links and cross only one.",
    ],
    stairs: [
      "A long chain",
      "Each step of these stairs drops one gem onto the next three: resolve it for seven links.",
    ],
    puyo: [
      "A Puyo chain",
      "Puyo is cross with a hidden row and its own score. Paste a simulator's link to see any chain.",
    ],
  } satisfies Record<string, [title: string, lesson: string]>,

  compare: "Compare",
  play: "Play",
  puzzles: "Puzzles",
  practise: "Practise",
  playPuzzle: "Play its pairs",
  puyoField: "Puyo's field and scoring",

  noWorker: "This needs a background worker, and it did not arrive or the browser stopped it.",
  noWasm: "Gemfall cannot start: WebAssembly is turned off or missing in this browser.",
  noSimd:
    "Gemfall cannot start: this browser lacks WebAssembly SIMD or reference types. It needs Chrome 96, Firefox 90, Safari 16.4 or newer.",
  partMissing: (cause: string): string => `A part of Gemfall did not arrive (${cause}). Nothing is lost.`,
  tooSlow: "no answer",
  tryAgain: "Try again",
  badAttribute: (cause: string): string => `This board cannot be shown. ${cause}`,
  notAControl: (name: string, names: string[]): string =>
    `controls has no "${name}". It may hold: ${names.join(", ")}.`,
  rowsOnly: "board takes bare rows, as in RGB/GBR. Paste anything else into Gemfall's page, and press Copy embed code.",
  wasmRefused: "The browser would not run its engine. A Content-Security-Policy must allow 'wasm-unsafe-eval'.",
  notLoaded: (cause: string): string => `Gemfall cannot start: its WebAssembly file did not load (${cause}).`,
};
