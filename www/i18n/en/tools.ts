// The comparison beyond its landing view: Explain, Paint, Puyo, the settings and the element.
import type { Direction, ProbeResult } from "#core";
import { count, number } from "./format";

const LINES: Record<Direction, string> = {
  vertical: "vertical",
  horizontal: "horizontal",
  diagonal: "↘ diagonal",
  antidiagonal: "↙ diagonal",
};

export default {
  reset: "Reset",
  resized: "The board keeps all that fits, and the score starts again. Undo takes it back.",
  chainBack: "Back in the chain",
  chainForward: "On in the chain",
  chainColumns: ["Chain", "Gems", "Bonuses", "Score", "Sent"],
  chainTotal: (chain: number, score: number, sent: number, allClear: boolean): string =>
    chain === 0
      ? "No chain here."
      : `A chain of ${chain}, ${number(score)} points, ${number(sent)} nuisance sent${allClear ? ", all clear" : ""}.`,
  puyoNote:
    "Each step scores 10 × gems × its bonuses (chain + colour + group, at least 1), and sends a nuisance piece for each 70 points. Nothing matches in a hatched row.",
  playPuzzle: "Play the puzzle",
  outcomeColumns: ["If resolved, no refill", "Chain", "Gems"],
  autoClear: "Clear after each swap",
  refill: "Refill",
  marks: "Mark legal swaps",
  speed: "Animation speed",
  puyoField: "Start an empty Puyo field",
  statistics: "Statistics: which rule, how many colours?",
  survey: (width: number, height: number, colors: number, trials: number, isCancelled: boolean): string =>
    `${width}×${height} with ${colors} colours, as set above: ${isCancelled ? "cancelled after " : ""}${count(trials, "trial")}.`,
  measureAgain: "Run again",
  measures: {
    removable: "Cells removable on a random board",
    swaps: "Legal swaps on a fresh board",
    dead: "Chance that a move leaves no swap",
    meanChain: "Mean length of a move's chain",
    stopped: "Chains stopped at 50 steps, which the mean counts as 50",
  },
  chainSpread: "Share of moves, by the length of their chain",
  singles: (share: string): string => `One step: ${share}`,
  method:
    "A trial is one random board, one fresh board and 20 random swaps. Ranges and whiskers are 95% confidence intervals.",

  howToExplain: "Pick any gem to see how a rule checks it.",
  back: "Back",
  forward: "Forward",
  run: "Run",
  position: "Step of the check",
  stepOf: (step: number, steps: number): string => `Step ${step} of ${steps}.`,
  results: { same: "same colour", different: "different", seen: "seen before", spared: "never looked at" },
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
  starProbe: (way: string, same: boolean, total: number): string =>
    `The next cell ${way} ${same ? `is the same colour: that makes ${total}` : "is different, so this side ends"}.`,
  starYes: (size: number, line: Direction): string =>
    `${size} in the ${LINES[line]} line, so X is removed. No need to look further.`,
  starNo: (size: number): string => `No line reaches ${size}, and lines never add up, so X stays.`,
  crossStart: (others: number): string =>
    `Is gem X joined to ${others} more? It starts the work list, with a count of 0.`,
  crossTake: (gem: string): string => `Take gem ${gem} off the list.`,
  crossProbe: (way: string, result: ProbeResult, total: number): string =>
    `The cell ${way} ${{ same: `is the same colour, so it joins the list: count ${total}`, different: "is different", seen: "was seen before, so it is not counted again" }[result]}.`,
  crossAgain: (way: string, total: number): string =>
    `The cell ${way} was seen before, but the bug counts it again: count ${total}.`,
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

  brushIs: (piece: string): string => `Brush: ${piece.toLowerCase()}.`,
  letterKey: "R G B Y P O C W are gems, . is empty, @ nuisance and # a wall.",
  boardText: "Edit the board, or paste one or a Puyo link",
  loadText: "Load",
  copyText: "Copy text",
  copyEmbed: "Copy embed code",
  embedCopied: "Copied. Paste it into your page's HTML.",
  embedCopiedAlone: "Copied. Paste it into your page's HTML, and put gemfall-board.js beside that page.",
  copyAs: "Copy as a simulator's link…",
  savePng: "Save PNG",
  loaded: "Board loaded.",
  wrapped: (rest: string): string =>
    `The second line, "${rest}", was left out. If it is more of the link, join the two.`,
  notABoard: "What you pasted looks like words, so the board stays. If it is a board, use the box under Paint.",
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
      "Both rules remove the same four gems, but then star makes a chain of four and cross stops.",
    ],
    stairs: [
      "A long chain",
      "Each step of these stairs drops one gem onto the next three: resolve it for a chain of seven.",
    ],
    puyo: [
      "A Puyo chain",
      "Puyo is cross with a hidden row and its own score. Paste a simulator's link to see any chain.",
    ],
  } satisfies Record<string, [title: string, lesson: string]>,

  badAttribute: (cause: string): string => `This board cannot be shown. ${cause}`,
  notAControl: (name: string, names: string[]): string =>
    `controls has no "${name}". It may hold: ${names.join(", ")}.`,
  rowsOnly: "board takes bare rows, as in RGB/GBR. Paste anything else into Gemfall's page, and press Copy embed code.",
  wasmRefused: "The browser would not run its engine. A Content-Security-Policy must allow 'wasm-unsafe-eval'.",
};
