// The two wells, and what stands around them.
import { keyed } from "lit-html/directives/keyed.js";
import { sideFrame } from "#full";
import type { Message } from "../../i18n";
import { wantsStillness } from "../../ui/board";
import { button, html, type Markup, mark, PRIMARY, select } from "../../ui/controls";
import type { GameView } from "../../ui/game-view";
import { keeping } from "../../ui/keeping";
import { status } from "../../ui/parts";
import { picture } from "../../ui/picture";
import { replayButtons } from "../../ui/replay";
import { soundButton } from "../../ui/sounds";
import { FULL_PAD, pad } from "../../ui/steering";
import { another, confirm, seekReplay, togglePause } from "./actions";
import {
  awaitsStart,
  both,
  isForTwo,
  isMatchOver,
  isRunning,
  PLAYERS,
  ROUNDS_TO_WIN,
  replayLink,
  rulesOf,
  SEATS,
  type Seat,
  type State,
  seatsShown,
  winsOf,
} from "./state";
import { nameOf, resultOf, ruleOf, statusOf } from "./status";

type View = GameView<State>;

export const OTHER_BOARD = "other";
const FIRST_PLAYERS_PAD = { ...FULL_PAD, left: "A", down: "S", right: "D", turn: "W" };
const RULES = ["cross", "star", "both"] as const;

/** The shape of each of the tray's symbols, by its worth. */
const SYMBOLS: Record<number, string> = {
  1: "M7 15a5 5 0 1010 0 5 5 0 10-10 0",
  6: "M2 12a10 10 0 1020 0 10 10 0 10-20 0",
  30: "M7 3h10l6 9-5 10H6L1 12z",
  180: "M12 1l3.3 7.5 8.2.7-6.2 5.4 1.9 8L12 18.4l-7.2 4.2 1.9-8L.5 9.2l8.2-.7z",
  360: "M13 1a11 11 0 109 15A9 9 0 0113 1z",
  720: "M1 5l6 6 5-9 5 9 6-6-2 16H3z",
};

const isSteered = ({ replay, players }: State): boolean => !replay && players.includes("person");

export const frameOf = (state: State, seat: Seat) => sideFrame(state.round, seat, !wantsStillness());

function nuisance({ state, words }: View, seat: Seat): Markup {
  const [{ tray, ready, symbols }, own, other] = [
    state.round.state.sides[seat],
    state.attacks[seat],
    state.attacks[1 - seat],
  ];
  const symbol = (worth: number): Markup =>
    html`<svg class="worth-${worth}" viewBox="0 0 24 24"><path d=${SYMBOLS[worth]}/></svg>`;
  return html`<div class="nuisance ${ready > 0 ? "ready" : ""}" role="img" aria-label=${words.versus.tray(tray)}>
    ${symbols.map(symbol)}${tray > 0 && html`<b>${tray}</b>`}
    ${!!other?.sent && keyed(other.tick, html`<span class="attack">+${other.sent}</span>`)}
    ${!!own?.offset && keyed(own.tick, html`<span class="offset">${words.versus.offset} −${own.offset}</span>`)}
  </div>`;
}

function cover(view: View): Markup {
  const { state, words, sending } = view;
  const [{ winner }, { versus }] = [state.round.state, words];
  // A paused replay is there to be studied.
  if (isRunning(state) || state.isAboutToStart || (state.replay && winner === null)) return false;
  const reveal = (): void => view.root.querySelector(".sides")?.scrollIntoView({ block: "center" });
  const choose = button(versus.choosePlayers, reveal, { class: "when-stacked" });
  if (winner === null) {
    const [title, label] = awaitsStart(state) ? [versus.ready, versus.start] : [versus.paused, versus.resume];
    return html`<div class="cover"><h2>${title}</h2>${button(label, sending(confirm), PRIMARY)}${choose}</div>`;
  }
  const next = state.replay ? versus.yourTurn : isMatchOver(state) ? versus.playAgain : versus.nextRound;
  const wins = seatsShown(state).map((seat) => winsOf(state)[seat]);
  return html`<div class="cover result">
    <h2>${resultOf(state)?.(words)}</h2><p class="accent">${wins.join(" – ")}</p>
    ${button(next, sending(confirm), PRIMARY)}${button(versus.copyReplay, () => view.copyLink(replayLink(state)))}
    ${isMatchOver(state) && choose}
  </div>`;
}

/** They stand in the hidden row, clear of the pair that comes in. */
function flags({ state, words: { versus } }: View, seat: Seat): Markup {
  const { sides, rates, winner } = state.round.state;
  const { rate, hasAllClear } = sides[seat];
  return html`<p class="flags">
    ${rate < rates[seat] && html`<b class="rate">${versus.rateFell(rate)}</b>`}
    ${winner === seat ? html`<b>★ ${versus.winner}</b>` : hasAllClear && html`<b class="all-clear">${versus.allClear}</b>`}
  </p>`;
}

function contender(view: View, seat: Seat, isFirst: boolean): Markup {
  const { state, words } = view;
  const [{ sides, winner }, { versus }] = [state.round.state, words];
  const [name, rule, wins] = [nameOf(state, seat)(words), ruleOf(state, seat), winsOf(state)[seat]];
  const props = { frame: () => frameOf(view.state, seat), label: isFirst ? versus.ownWell : versus.otherWell(name) };
  const rounds = Array.from({ length: ROUNDS_TO_WIN }, (_, round) => html`<i class=${round < wins && "won"}></i>`);
  return html`<div class="contender ${isFirst ? "first" : "second"} ${winner === seat ? "winner" : ""}">
    ${nuisance(view, seat)}
    <div class="tray">
      ${view.board(props, isFirst ? undefined : OTHER_BOARD)}${isFirst && cover(view)}${flags(view, seat)}
      ${state.isAboutToStart && html`<p class="badge">${versus.ready}</p>`}
    </div>
    <div class="previews"><span>${versus.next}</span>${sides[seat].next.map((pair) => picture([...pair].reverse().join("/")))}</div>
    <div class="standing">
      <b>${name}</b><span class="rounds" role="img" aria-label=${versus.roundsWon(wins)}>${rounds}</span>
      <span>${mark(rule)}${words[rule]}</span><b id=${isFirst && "points"}>${words.number(sides[seat].score)}</b>
    </div>
  </div>`;
}

function buttons(view: View): Markup {
  const { state, words, session, sending } = view;
  const [{ winner, tick, isReplaying }, { versus }, undo] = [state.round.state, words, session.step("undo")];
  const replaying = replayButtons(view, versus, seekReplay, isReplaying);
  const playing = [
    button(versus.newMatch, sending((tick > 0 || isRunning(state) || state.wins.includes(1)) && another())),
    undo && !isRunning(state) && button(words.undo, undo),
  ];
  return html`<div class="buttons actions">
    ${button(words.pause, sending(winner === null && togglePause), { icon: "pause", isPressed: state.isPaused })}
    ${soundButton(view, versus.sound)}${replaying ?? playing}
  </div>`;
}

function settings(view: View): Markup {
  const { state, words, send } = view;
  const { versus } = words;
  const side = (seat: Seat): Markup => {
    const changed = <Value>(now: Value[], value: Value) => both((one) => (one === seat ? value : (now[one] as Value)));
    const players = PLAYERS.map((player): [typeof player, string] => [player, versus.choices[player]]);
    const rules = RULES.map((rule): [string, string] => [rule, words[rule]]);
    return html`<span>${versus.side(seat + 1)}</span>
      ${select(versus.playerOf(seat + 1), players, state.players[seat], (player) => send(another({ players: changed(state.players, player) })))}
      ${select(versus.ruleOf(seat + 1), rules, ruleOf(state, seat), (rule) => send(another({ rules: changed(rulesOf(state), rule) })))}`;
  };
  const watch = another({ players: ["strong", "strong"], rules: ["star", "cross"] }, true);
  return html`<div class="card panel" @focusin=${({ target }: Event) => target instanceof HTMLSelectElement && view.session.pause()}>
    <div class="sides">${SEATS.map(side)}</div>
    ${awaitsStart(state) && button(versus.start, view.opening(confirm), { class: "primary when-stacked" })}
    <p class="note">${versus.ruleGist} ${versus.rates(...both((seat) => state.round.state.sides[seat].rate))}</p>
    ${isSteered(state) && html`<p class="note keys">${versus.keys[Number(isForTwo(state))]}</p>`}
    <div class="buttons">${button(versus.starAgainstCross, view.opening(watch))}${button(versus.alone, () => view.host.go?.("falling"))}</div>
  </div>`;
}

export function render(view: View): Markup {
  const { state, words } = view;
  const [first, second] = seatsShown(state);
  const colors: Message = ({ pieces, comma }) =>
    state.round.state.sides[first].piece.map(({ color }) => pieces[color]).join(comma);
  return html`<div class="game versus steered ${isRunning(state) ? "running" : ""} ${isSteered(state) ? "" : "watched"}">
    ${contender(view, first, true)}${contender(view, second, false)}${buttons(view)}
    <div class="readout">${status(view, statusOf(state, view.session.news), isSteered(state) && colors)}</div>
    ${isSteered(state) && pad(words, isForTwo(state) ? FIRST_PLAYERS_PAD : FULL_PAD)}
    <div class="side">${settings(view)}${keeping(view)}</div>
  </div>`;
}
