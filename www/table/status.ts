// What the status line and the score say, from the state and how far its animation has come.
import type { Facts } from "#core";
import { checkStatus } from "../explain/telling";
import { joined, type Message } from "../words";
import { factsOf, lessonsOf } from "./position";
import type { State } from "./state";

function standing({ phase, highlighted, legal, switch: { choice } }: Facts): Message {
  if (phase === "still") return (words) => words.legalSwaps(legal, words[choice]);
  return joined(
    (words) => words.highlighted(highlighted),
    (words) => (phase === "floating" ? words.floating : ""),
  );
}

export function statusOf(state: State, scored: number | undefined): Message {
  const { position, tool, news, replay, probe } = state;
  const facts = factsOf(position);
  if (scored !== undefined && replay?.steps.length && replay.move[0] !== "step") {
    const links = replay.steps.slice(0, scored).filter(({ chain }) => chain > 0);
    const sum = (part: "gems" | "score"): number => links.reduce((total, link) => total + link[part], 0);
    const chain = links.at(-1)?.chain;
    return (words) => (chain ? words.chainSoFar(chain, sum("gems"), sum("score")) : words.clearing);
  }
  if (tool === "explain") {
    const lessons = lessonsOf(position, state.cell, state.forgets);
    const isOpening = probe === 0 && (!state.cell || lessons.length > 1) && !lessons[0]?.unchecked;
    return joined(
      news,
      (words) => (probe === 0 && facts.highlighted > 0 ? words.highlighted(facts.highlighted) : ""),
      isOpening ? (words) => words.howToExplain : checkStatus(lessons, probe),
    );
  }
  // Nobody swaps in Puyo.
  const invitesSwap = !facts.hasOrigin && facts.legal > 0 && facts.switch.choice !== "puyo";
  const isNew = !news && (tool === "paint" || invitesSwap);
  return joined(news, standing(facts), (words) => (isNew ? words.howTo[tool] : ""));
}

export function scoreOf({ position, replay }: State, scored: number | undefined): number {
  const toCome = scored === undefined ? [] : (replay?.steps.slice(scored) ?? []);
  return toCome.reduce((score, step) => score - step.score, factsOf(position).score);
}
