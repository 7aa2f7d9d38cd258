// What stands around the well, rendered from the session.
import type { Gem } from "#full";
import { square } from "../board/shapes";
import { button, canvas, element, find, svg, write } from "../dom";
import { words } from "../language";
import { memo } from "../memo";
import { still } from "../table/still";
import { whisper } from "../voice";
import { joined, type Message } from "../words";
import { playWords } from "../words/play";
import type { Session } from "./session";
import { bestScore, kept } from "./shelf";

const PREVIEW_CELL = 72;

const showPreviews = memo((...pieces: string[]) => {
  for (const [place, rows] of pieces.entries()) still(`board=${rows}`, "pieces", PREVIEW_CELL, canvas(`next-${place}`));
});

const announce = memo((_pieces: number, colors: string) => colors && whisper(() => colors));

export const hintMarks = ({ hint }: Session): SVGElement[] =>
  (Array.isArray(hint) ? hint : []).flatMap(({ row, col, color }) => [
    square([row, col], "hint"),
    svg("circle", { class: `dot ${color}`, cx: col + 0.5, cy: row + 0.5, r: 0.22 }),
  ]);

function hintWords(gems: Gem[]): Message {
  const fromTop = [...gems].sort((a, b) => a.col - b.col || a.row - b.row);
  const columns = [...new Set(fromTop.map(({ col }) => col))];
  return (words) =>
    playWords(words).suggestion(
      columns.map((column) => [
        column + 1,
        fromTop.filter(({ col }) => col === column).map(({ color }) => words.pieces[color]),
      ]),
    );
}

/** The links of the last landing that have been shown so far, and the points of those still to come. */
function progressOf({ game, now, shown }: Session): { chain: number; gems: number; score: number; toCome: number } {
  const { steps = [], score: whole = 0 } = game.landing() ?? {};
  const links = steps.slice(0, now.pause > 0 ? shown : undefined).filter(({ chain }) => chain > 0);
  const sum = (part: "gems" | "score"): number => links.reduce((total, link) => total + link[part], 0);
  return { chain: links.length, gems: sum("gems"), score: sum("score"), toCome: whole - sum("score") };
}

export function statusOf(session: Session): Message {
  const { now, replay, hint, isOwn, isPaused, isWatched, news } = session;
  const { chain, gems, score } = progressOf(session);
  const doing: Message = (words) => {
    if (now.isOver) return playWords(words).finalScore(now.score, now.bestChain);
    if (Array.isArray(hint)) return hintWords(hint)(words);
    if (isPaused)
      return replay && !now.isReplaying
        ? playWords(words).replayEnded
        : playWords(words).paused + (isOwn ? "" : words.stop);
    if (isWatched) return playWords(words).watching;
    if (chain > 0) return words.cleared(gems, chain, score);
    return isOwn ? playWords(words).howToPlay[now.kind] : "";
  };
  const standing: Message = (words) =>
    replay ? playWords(words).replaying : isOwn && !isWatched ? "" : playWords(words).notForBest;
  return replay ? joined(standing, news ?? doing) : joined(news ?? doing, standing);
}

export function showPanel(session: Session): void {
  const { now, replay, isPaused, isWatched, isRunning } = session;
  const { kind, colors, isOver } = now;
  find("#game", HTMLSelectElement).value = `${kind} ${colors}`;
  showPreviews(...now.next.map((piece) => [...piece].reverse().join("/")));
  announce(now.pieces, now.piece.map(({ color }) => words.pieces[color]).join(", "));
  const points = now.score - progressOf(session).toCome;
  const counts = { points, best: bestScore(now), level: now.level, longest: now.bestChain };
  for (const [id, count] of Object.entries(counts)) write(element(id), count.toLocaleString("en"));

  element("curtain").hidden = isRunning;
  write(element("curtain-title"), isOver ? playWords(words).gameOver : playWords(words).paused);
  element("curtain-note").hidden = !replay;
  button("resume").hidden = isOver;
  element("ending").hidden = !isOver;
  write(button("again"), replay ? playWords(words).yourTurn : playWords(words).playAgain);

  button("pause").setAttribute("aria-pressed", String(isPaused));
  button("pause").disabled = isOver;
  button("suggest").disabled = isOver || isWatched || replay !== undefined;
  button("take-back").disabled = isOver || replay !== undefined || !kept("before", now);
  button("rewind").hidden = !replay;
  button("watch").hidden = replay !== undefined;
  button("watch").disabled = isOver;
  button("watch").classList.toggle("primary", isWatched && !isOver);
  write(button("watch"), isWatched && !isOver ? playWords(words).takeOver : playWords(words).watch);
}
