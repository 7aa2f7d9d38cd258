// What moves a match on: the clock, the people and the computer.
import { givePlan, type Input, tickAsking, Versus, type VersusSide, type VersusState } from "#full";
import { type Job, job, type Outcome } from "../../app/mode";
import { joined, type Message } from "../../i18n";
import { InputBuffer, isSteering } from "../../ui/input-buffer";
import { sounds } from "../../ui/sounds";
import {
  type Action,
  type Attack,
  action,
  awaitsStart,
  type Both,
  both,
  isForTwo,
  isMatchOver,
  isRunning,
  type Match,
  replayOf,
  resumed,
  rulesOf,
  SEATS,
  type Seat,
  type State,
  seatsShown,
  stateOf,
  winsOf,
} from "./state";
import { nameOf } from "./status";

/** All of a side that the page shows outside its well. */
const shown = ({ pieces, piece, chain, tray, ready, rate }: VersusSide): string =>
  String([pieces, piece.length, chain, tray, ready, rate]);

function attackAfter(attack: Attack | undefined, was: VersusSide, now: VersusSide, tick: number): Attack | undefined {
  if (now.chain <= was.chain) return attack;
  const [soFar, offset] = [(now.chain > 1 && attack) || { sent: 0, offset: 0 }, now.offset - was.offset];
  return { links: now.chain, sent: soFar.sent + now.made - was.made - offset, offset: soFar.offset + offset, tick };
}

/** The outcome has a new state only if there is more to show than the wells. */
function changed(
  state: State,
  [before, now]: Both<VersusState>,
  asked: State["questions"],
  sound?: Outcome<State>["sound"],
): Outcome<State> {
  const where = (has: (was: VersusSide, now: VersusSide) => boolean): Seat[] =>
    SEATS.filter((seat) => has(before.sides[seat], now.sides[seat]));
  const [hasEnded, hasRunOut] = [now.winner !== null, before.isReplaying && !now.isReplaying];
  const isSame = where((was, side) => shown(was) !== shown(side)).length + asked.length === 0;
  if (isSame && !hasEnded && !hasRunOut) return { state, sound, isQuiet: true };

  const attacks = both((seat) => attackAfter(state.attacks[seat], before.sides[seat], now.sides[seat], now.tick));
  const questions = [...state.questions.filter(([seat]) => !asked.some((newer) => newer[0] === seat)), ...asked];
  const told = where((was, side) => side.chain < was.chain).flatMap((seat): Message[] => {
    const [attack, { hasAllClear }] = [attacks[seat], now.sides[seat]];
    if (!attack || (attack.sent + attack.offset === 0 && !hasAllClear)) return [];
    return [
      (words) => words.versus.attack(nameOf(state, seat)(words), attack.links, attack.sent, attack.offset, hasAllClear),
    ];
  });
  const [linked] = where((was, side) => side.chain > was.chain);
  const hasLanded = where((was, side) => side.pieces > was.pieces).includes(seatsShown(state)[0]);
  const event = hasEnded
    ? sounds.over
    : linked !== undefined
      ? sounds.link(now.sides[linked].chain)
      : hasLanded && sounds.lock;
  return {
    state: { ...state, attacks, questions, isPaused: hasRunOut && !hasEnded },
    news: told.length > 0 ? joined(...told) : undefined,
    sound: event || sound,
    saves: !state.replay && (hasLanded || hasEnded),
    isQuiet: true,
  };
}

export const tick: Action = (state) => {
  if (!isRunning(state)) return { state, isQuiet: true };
  const { round, buffers } = state;
  const [before, asked, now] = [round.state, tickAsking(round), round.state];
  for (const seat of SEATS) {
    const { pieces, piece } = now.sides[seat];
    const hasLocked = pieces > before.sides[seat].pieces;
    for (const input of buffers[seat].due(now.tick, hasLocked, piece.length > 0)) round.input(seat, input);
  }
  return changed(state, [before, now], asked);
};

/** An input from the first or second set of keys. A lone person has both. One that `repeats` is not kept for the next pair. */
export const give = action((state, input: Input, repeats: boolean = false, set: number = 0) => {
  const people = SEATS.filter((seat) => state.players[seat] === "person");
  const seat = people[set] ?? people[0];
  if (!isRunning(state) || state.replay || seat === undefined) return { state, isQuiet: true };
  const [{ round, buffers }, before] = [state, state.round.state];
  const hasActed =
    buffers[seat].admits(input, repeats, before.tick, before.sides[seat].piece.length > 0) && round.input(seat, input);
  return changed(state, [before, round.state], [], hasActed && isSteering(input) ? sounds.move : undefined);
});

/** The round waits for a late answer, so that a slow machine does not make the computer play worse. */
export function computerJob({ questions: [question], players }: State): Job<State> | undefined {
  if (!question) return undefined;
  const [seat, record] = question;
  const answered = action((state, inputs: Input[]) => {
    givePlan(state.round, seat, inputs);
    return { state: { ...state, questions: state.questions.slice(1) }, isQuiet: true };
  });
  const failed = action((state, news: Message) => ({
    state: stateOf(resumed(state.round.record()), state, true),
    news,
  }));
  return job(["versusPlan", record, seat, players[seat]], answered, failed);
}

export const togglePause: Action = (state) => {
  const { winner, isReplaying } = state.round.state;
  // A record that stops short of the end hands the round to its viewer.
  const replay = state.isPaused && !isReplaying && winner === null ? undefined : state.replay;
  const isPaused = (state.isAboutToStart || !state.isPaused) && winner === null;
  return { state: { ...state, buffers: both(() => new InputBuffer()), isPaused, isAboutToStart: false, replay } };
};

export const start: Action = (state) => ({ state: { ...state, isPaused: false, isAboutToStart: false } });

/** Whoever did not press the button needs a moment. */
const starting = (state: State): State => ({ ...state, isPaused: isForTwo(state), isAboutToStart: isForTwo(state) });

/** A new match, with these settings changed. It waits to be started, unless it `starts`. */
export const another = action(
  (state, changes: { players?: Match["players"]; rules?: Both<string> } = {}, starts: boolean = false) => {
    const { players = state.players, rules = rulesOf(state) } = changes;
    const next = stateOf(new Versus({ rules }), { players, wins: [0, 0] }, true);
    return starts ? { state: starting(next), opens: "next" } : { state: next, opens: "new" };
  },
);

const nextRound: Action = (state) => {
  const round = new Versus({ rules: rulesOf(state), rates: state.round.state.rates });
  return { state: starting(stateOf(round, { ...state, wins: winsOf(state) }, true)), opens: "next", saves: true };
};

/** After a replay, its viewer tries the same round. */
const samePairs: Action = (state) => {
  const [{ seed, rates }, [, other]] = [state.round.state, state.players];
  const players = state.players.includes("person") ? state.players : (["person", other] as Match["players"]);
  return {
    state: stateOf(new Versus({ seed, rates, rules: rulesOf(state) }), { players, wins: [0, 0] }, true),
    opens: "new",
  };
};

/** Starts, resumes, or goes on to the next round or match. */
export const confirm: Action = (state) => {
  if (isRunning(state) || state.isAboutToStart) return { state, isQuiet: true };
  if (awaitsStart(state)) return { state: starting(state) };
  if (state.round.state.winner === null) return togglePause(state);
  if (state.replay) return samePairs(state);
  return isMatchOver(state) ? another({}, true)(state) : nextRound(state);
};

/** To the replay's start, or with `Infinity` its end. */
export const seekReplay = action((state, ticks?: number) => ({
  state: state.replay ? { ...replayOf(state.replay.record, state, ticks), replay: state.replay } : state,
}));
