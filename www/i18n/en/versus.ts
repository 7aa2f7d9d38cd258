import falling from "./falling";
import { count } from "./format";

export default {
  ...falling,
  tagline: "Bury the other well. Two rounds win the match.",
  players: { person: "You", easy: "Easy", normal: "Normal", strong: "Strong" },
  choices: { person: "A person", easy: "Computer: easy", normal: "Computer: normal", strong: "Computer: strong" },
  player: (number: number): string => `Player ${number}`,
  side: (number: number): string => `Side ${number}`,
  playerOf: (side: number): string => `Player of side ${side}`,
  ruleOf: (side: number): string => `Rule of side ${side}`,
  /** By the number of people who play. */
  howTo: [
    "The computer plays both sides.",
    "Chains send nuisance, and cancel what waits above you. Keep the marked cell clear.",
    "Player 1 has W A S D, and player 2 the arrows. Keep the marked cell clear.",
  ],
  keys: [
    "Arrows or W A S D steer, Z and X turn, Space drops and P pauses. A gamepad works too.",
    "Player 1: A D S steer, W and Z turn, Space drops. Player 2: arrows steer, ↑ and the full stop turn, the slash drops. Or take a gamepad each.",
  ],
  rates: (first: number, second: number): string =>
    `Points for each nuisance: ${first} on side 1, and ${second} on side 2.`,
  rateFell: (rate: number): string => `Rate ${rate}`,
  starAgainstCross: "Watch star play cross",
  alone: "Play alone",
  choosePlayers: "Players and rules",
  newMatch: "New match",
  nextRound: "Next round",
  round: (number: number): string => `Round ${number}`,
  ruleGist: "Cross is Puyo's own rule. Star clears lines of three, diagonals too.",
  offset: "Offset",
  allClear: "All clear!",
  winner: "Winner",
  draw: "A draw",
  won: (name: string, isMatch: boolean): string => `${name} won the ${isMatch ? "match" : "round"}`,
  rounds: (first: number, second: number): string => `Rounds: ${first} to ${second}.`,
  roundsWon: (wins: number): string => `${count(wins, "round")} won`,
  tray: (nuisance: number): string => `${nuisance} nuisance waiting`,
  attack: (name: string, links: number, sent: number, offset: number, isAllClear: boolean): string =>
    `${name}: ${[`chain of ${links}`, offset > 0 && `offset ${offset}`, sent > 0 && `sent ${sent}`, isAllClear && "all clear"].filter(Boolean).join(", ")}.`,
  ownWell: "The first well. Arrow keys steer; X turns, and the key left of it turns back; Space drops; P pauses.",
  otherWell: (name: string): string => `The other well: ${name}`,
  notTwoOf: (key: string, choices: string[]): string =>
    `${key} must be two of ${choices.join(", ")}, with a comma between.`,
};
