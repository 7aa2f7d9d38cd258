// The Puzzles view: the course, a linked or generated puzzle, practice, and making one.
import { puzzleFrame, Renderer } from "#full";
import { checksum } from "../../app/link";
import type { Summary } from "../../app/mode";
import { storage } from "../../app/storage";
import type { Message } from "../../i18n";
import type { ViewedMode } from "../../ui/game-view";
import { STEERING_KEYS, steer } from "../../ui/steering";
import { chooseRule, give, play, undo } from "./actions";
import { generatorJob, hintJob } from "./jobs";
import { fromLink, linkOf, opened } from "./link";
import { searchJob } from "./solutions";
import { isAiming, playedOf, read, type State, sideOf } from "./state";
import { goalOf, lessonTitle } from "./status";
import { render } from "./view";

const KEYS = { ...STEERING_KEYS, ArrowDown: "drop", Enter: "drop", Space: "drop" } as const;

export const puzzles: ViewedMode<State> = {
  name: "puzzles",
  Renderer,
  fromLink,
  chooseRule,
  attach(view) {
    const wantsKeys = (): boolean => isAiming(view.state);
    return void steer(view, KEYS, (input) => view.send(give(input)), { wantsKeys });
  },
  view: render,
  frame: (state) => puzzleFrame(state.game, state.transient.picked, isAiming(state) ? state.aim : undefined),
  toLink(state) {
    const played = playedOf(state);
    // A solution that is being shown stays out of the address.
    return linkOf(state, state.isShown ? played : state.line, played.length);
  },
  shareLinks(state) {
    const [shared, played] = [{ ...state, maker: undefined }, playedOf(state)];
    return [linkOf(shared, [], 0, true), linkOf(shared, played, played.length, true)];
  },
  undo: (state) => (playedOf(state).length > 0 ? undo : undefined),
  redo(state) {
    const next = state.line[playedOf(state).length];
    return next && play(next);
  },
  restore: (snapshot, { maker, search }) => ({
    ...snapshot,
    search,
    maker: maker && { brush: maker.brush, pairs: snapshot.maker?.pairs ?? "" },
  }),
  paste: (text) => () => ({ ...opened(read(text)), opens: "new" }),
  jobs: (state) => [searchJob(state), hintJob(state), generatorJob(state)],
  oldSaves() {
    const link = storage.get("puzzle.last");
    return link ? [{ store: storage, key: "puzzle.last", link }] : [];
  },
  summary(state) {
    const { file, lesson, day, maker, isShown } = state;
    const [{ status, played }, side] = [state.game.state, sideOf(state)];
    const name: Message = (words) => {
      if (maker) return words.yourDesign;
      return lesson ? lessonTitle(lesson, words) : day ? `${words.puzzles.daily} ${day}` : goalOf(state, words);
    };
    const variant = maker
      ? `design.${checksum(JSON.stringify(file))}`
      : `${lesson ?? day ?? checksum(JSON.stringify(file))}.${side}`;
    const title: Summary["title"] = (words) => [name(words), words[side], !maker && words.moves(played.length)];
    const pin = maker ? "design" : lesson ? variant : day ? `daily.${side}` : file.goal ? undefined : "practice";
    return {
      title,
      variant: isShown ? undefined : variant,
      pin,
      isOver: status === "solved",
      isAside: isShown === true,
    };
  },
};
