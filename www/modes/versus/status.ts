// A match in words.
import { rulesOf } from "#full";
import { joined, type Message } from "../../i18n";
import { isMatchOver, type Seat, type State, winsOf } from "./state";

export const ruleOf = ({ round }: State, seat: Seat) => rulesOf(round.state.sides[seat].rule)[0].choice;

/** Two of a kind are told apart by their numbers. */
export const nameOf =
  ({ players, replay }: State, seat: Seat): Message =>
  ({ versus }) => {
    const [player, isTwin] = [players[seat], players[0] === players[1]];
    if (player === "person") return isTwin || replay ? versus.player(seat + 1) : versus.players.person;
    return isTwin ? `${versus.players[player]} ${seat + 1}` : versus.players[player];
  };

/** How the round ended, if it has. */
export function resultOf(state: State): Message | undefined {
  const { winner } = state.round.state;
  if (winner === null) return undefined;
  if (winner === "draw") return (words) => words.versus.draw;
  // Between equal computers it is the rule that wins.
  const [[first, second], rule] = [state.players, ruleOf(state, winner)];
  const isOfRules = first === second && first !== "person" && ruleOf(state, 0) !== ruleOf(state, 1);
  return (words) => words.versus.won(isOfRules ? words[rule] : nameOf(state, winner)(words), isMatchOver(state));
}

export function statusOf(state: State, news: Message | undefined): Message {
  const [{ replay, isPaused, players }, { tick, isReplaying }, result] = [state, state.round.state, resultOf(state)];
  const people = players.filter((player) => player === "person").length;
  const doing: Message = (words) => {
    const { versus } = words;
    if (result) return result(words) + words.stop + words.gap + versus.rounds(...winsOf(state));
    if (news) return news(words);
    if (isPaused && replay && !isReplaying) return versus.replayEnded;
    if (isPaused && tick > 0) return versus.paused + words.stop;
    return replay ? "" : (versus.howTo[people] ?? "");
  };
  return joined(replay && ((words) => words.versus.replaying), doing);
}
