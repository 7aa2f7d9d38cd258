// The comparison in words.
import type { Cell, Piece } from "#core";
import { joined, type Message, wayOf } from "../../i18n";
import { sameCell } from "../../ui/board/input";
import { ask, factsOf, totalOf } from "./position";
import type { State } from "./state";

/** While a move is being shown, `scored` is how many of its steps have been seen. */
export function statusOf(state: State, news: Message | undefined, scored: number | undefined): Message {
  const { position, tool, transient } = state;
  const { phase, highlighted, legal, switch: rules } = factsOf(position);
  const counted: Message = (words) => words.compare.highlighted(highlighted);
  if (scored !== undefined && transient.steps?.length) {
    const { links, gems, score } = totalOf(transient.steps.slice(0, scored));
    const chain = links.at(-1)?.chain;
    return (words) => (chain ? words.compare.partOfChain(1, chain, gems, score) : words.clearing);
  }
  return joined(
    news,
    phase === "still" ? (words) => words.legalSwaps(legal, words[rules.choice]) : counted,
    phase === "floating" && ((words) => words.compare.floating),
    tool === "paint" && !news && ((words) => words.howToPaint),
  );
}

export function scoreOf({ position, transient }: State, scored: number | undefined): number {
  return factsOf(position).score - totalOf(transient.steps?.slice(scored ?? Infinity) ?? []).score;
}

export function description({ position, transient }: State, cell: Cell): Message {
  const [piece, isPicked] = [factsOf(position).rows[cell[0]]?.[cell[1]] as Piece, sameCell(transient.picked, cell)];
  const [line, group] = ask(position, (now) => now.matchesAt(...cell));
  const { swaps } = ask(position, (now) => now.preview(cell, undefined));
  return (words) => {
    const { compare, ways, pieces, selected, gap } = words;
    const parts = [pieces[piece], line && compare.starMatch, group && compare.crossMatch, isPicked && selected];
    const prospects = swaps.map(({ swap, star, cross }) => compare.prospect(ways[wayOf(...swap)], star, cross));
    return [words.cell(...cell, parts), ...(isPicked ? prospects : [])].join(gap);
  };
}
