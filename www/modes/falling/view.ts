// What stands around the well.
import { svg } from "lit-html";
import { type GameKind, type Gem, positionOf, rulesOf, stepsShown } from "#full";
import { writePairs } from "../../app/link";
import { storage } from "../../app/storage";
import { joined, type Message } from "../../i18n";
import { square } from "../../ui/board";
import { button, cached, html, type Markup, PRIMARY, select } from "../../ui/controls";
import type { GameView } from "../../ui/game-view";
import { keeping } from "../../ui/keeping";
import { rules, status, tray } from "../../ui/parts";
import { drawnPosition, picture } from "../../ui/picture";
import { replayButtons } from "../../ui/replay";
import { soundButton } from "../../ui/sounds";
import { FULL_PAD, pad } from "../../ui/steering";
import { another, askHint, playAgain, seekReplay, takeOver, togglePause, watch } from "./actions";
import { bestScore, isRunning, type State } from "./state";

type View = GameView<State>;

/** The links of the last landing that have been shown so far, and the points of those still to come. */
export function progressOf({ game }: State): { chain: number; gems: number; score: number; toCome: number } {
  const { steps = [], score: whole = 0 } = game.landing() ?? {};
  const links = steps.slice(0, game.state.pause > 0 ? stepsShown(game) : undefined).filter(({ chain }) => chain > 0);
  const sum = (part: "gems" | "score"): number => links.reduce((total, link) => total + link[part], 0);
  return { chain: links.length, gems: sum("gems"), score: sum("score"), toCome: whole - sum("score") };
}

function hintMark({ row, col, color }: Gem): Markup {
  const image = cached(color, () => drawnPosition(`board=${color}`, "pieces", 64).toDataURL());
  return svg`${square([row, col], "hint")}<image x=${col + 0.22} y=${row + 0.22} width=".56" height=".56" href=${image} />`;
}

function hintWords(gems: Gem[]): Message {
  const fromTop = [...gems].sort((a, b) => a.col - b.col || a.row - b.row);
  const stack = (column: number) => fromTop.filter(({ col }) => col === column).map(({ color }) => color);
  const columns = [...new Set(fromTop.map(({ col }) => col))];
  return ({ falling, pieces }) =>
    falling.suggestion(columns.map((col) => [col + 1, stack(col).map((color) => pieces[color])]));
}

export function statusOf(state: State, news: Message | undefined): Message {
  const { game, replay, hint, isOwn, isPaused, isWatched } = state;
  const [now, { chain, gems, score }] = [game.state, progressOf(state)];
  const doing: Message = (words) => {
    const { falling } = words;
    if (now.isOver) return falling.finalScore(now.score, now.bestChain);
    if (isPaused && replay && !now.isReplaying) return falling.replayEnded;
    if (isPaused && (replay || now.pieces > 0)) return falling.paused + words.stop;
    if (Array.isArray(hint)) return hintWords(hint)(words);
    if (isWatched) return falling.watching;
    if (chain > 0) return words.cleared(gems, chain, score);
    return isOwn ? falling.howToPlay[now.kind] : "";
  };
  return joined(
    replay && ((words) => words.falling.replaying),
    news ?? doing,
    state.isHeld && ((words) => words.falling.held),
    state.isNewBest && now.isOver && ((words) => words.falling.newBest),
    !replay && !isOwn && !isWatched && ((words) => words.falling.notForBest),
  );
}

function cover({ state, words, sending }: View): Markup {
  const [{ isOver, pieces, score }, { falling }] = [state.game.state, words];
  if (isRunning(state)) {
    const teaches = !state.replay && !state.isWatched && !storage.get("gestures");
    return teaches && matchMedia("(any-pointer: coarse)").matches && html`<p class="gestures">${falling.gestures}</p>`;
  }
  if (isOver) {
    return html`<div class="cover">
      <h2>${falling.gameOver}</h2><p>${words.points(score)}</p>
      ${state.isNewBest && html`<p class="accent">${falling.newBest}</p>`}
    </div>`;
  }
  const isReady = pieces === 0 && !state.replay;
  return html`<div class="cover">
    <h2>${isReady ? falling.ready : falling.paused}</h2>
    ${button(isReady ? falling.start : falling.resume, sending(togglePause), PRIMARY)}
  </div>`;
}

function hud(view: View): Markup {
  const { state, words, send, sending } = view;
  const [now, { falling }] = [state.game.state, words];
  const { chain, toCome } = progressOf(state);
  const bestChain = toCome > 0 ? Math.max(state.bestChainBefore ?? now.bestChain, chain) : now.bestChain;
  const choose = (choice: string): unknown => {
    if (choice === "versus") return view.host.go?.(choice);
    const [kind, colors] = choice.split(" ");
    const rule = kind === now.kind ? now.rule : undefined;
    return send(another("last", { kind: kind as GameKind, colors: Number(colors), rule }));
  };
  // In place of the previews, where no tap that was meant for the game can land.
  const ending = html`${button(state.replay ? falling.yourTurn : falling.playAgain, sending(playAgain), PRIMARY)}
    ${button(falling.copyReplay, () => view.copyLink(view.mode.shareLinks(state)[1]))}`;
  const previews = html`<span>${falling.next}</span>${now.next.map((piece) => picture([...piece].reverse().join("/")))}`;
  return html`<div class="panel hud" @focusin=${({ target }: Event) => target instanceof HTMLSelectElement && view.session.pause()}>
    ${select(falling.game, Object.entries({ ...falling.games, versus: words.views.versus }), `${now.kind} ${now.colors}`, choose)}
    <div class=${now.isOver ? "again" : "previews"}>${now.isOver ? ending : previews}</div>
    <dl>
      <dt>${words.score}</dt><dd id="points">${words.number(now.score - toCome)}</dd>
      <dt>${falling.best}</dt><dd id="best">${words.number(bestScore(now))}</dd>
      <dt>${falling.level}</dt><dd>${now.level}</dd>
      <dt>${falling.longest}</dt><dd>${bestChain}</dd>
    </dl>
  </div>`;
}

function buttons(view: View): Markup {
  const { state, words, session, sending } = view;
  const [{ replay, isWatched, game }, { falling }] = [state, words];
  const { isOver, isReplaying, pieces } = game.state;
  const explain = (): void => {
    const [position, cell] = positionOf(game);
    view.host.open?.(`${position}&${writePairs({ tool: "explain", cell: cell?.join() })}`);
  };
  const undo = session.step("undo");
  const replaying = replayButtons(view, falling, seekReplay, isReplaying);
  const playing = [
    button(falling.restart, sending((pieces > 0 || !state.isPaused) && another("new"))),
    isWatched
      ? button(falling.takeOver, sending(!isOver && takeOver))
      : button(falling.watch, sending(!isOver && watch)),
    undo && button(state.isOwn ? falling.undoRestart : falling.backToOwn, undo, { class: "undo" }),
  ];
  return html`<div class="buttons actions">
    ${button(words.pause, sending(!isOver && togglePause), { icon: "pause", isPressed: state.isPaused })}
    ${button(words.hint, sending(isRunning(state) && !replay && !isWatched && askHint), { icon: "hint", name: falling.hintKey })}
    ${soundButton(view, falling.sound)}
    ${replaying ?? playing}${button(falling.explain, explain)}
  </div>`;
}

export function render(view: View): Markup {
  const { state, words } = view;
  const { rule, piece } = state.game.state;
  const marks = Array.isArray(state.hint) && state.hint.map(hintMark);
  const badge = state.replay ? words.falling.replay : state.isWatched && words.falling.computer;
  const over = html`${cover(view)}${badge && html`<p class="badge">${badge}</p>`}`;
  const colors: Message = ({ pieces, comma }) => piece.map(({ color }) => pieces[color]).join(comma);
  return html`<div class="game falling steered ${isRunning(state) ? "running" : ""}">
    ${rules(view, rulesOf(rule)[0])}${tray(view, { marks, label: words.falling.wellLabel }, over)}
    ${hud(view)}${buttons(view)}
    <div class="readout">${status(view, statusOf(state, view.session.news), colors)}</div>
    ${!state.replay && pad(words, FULL_PAD)}
    <div class="side">${keeping(view)}</div>
  </div>`;
}
