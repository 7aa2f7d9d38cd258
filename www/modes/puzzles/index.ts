// The Puzzles view: the course, a linked or generated puzzle, practice, and making one.
import { fieldFrame, fieldRows, type GemfallError, puzzleFrame, Renderer } from "#full";
import { checksum } from "../../app/link";
import type { Summary } from "../../app/mode";
import { storage } from "../../app/storage";
import { type Message, Refusal } from "../../i18n";
import type { ViewedMode } from "../../ui/game-view";
import { STEERING_KEYS, steer } from "../../ui/steering";
import { chooseRule, dropNuisance, give, play, undo } from "./actions";
import { generatorJob, hintJob } from "./jobs";
import { fromLink, linkOf, opened, toLocal } from "./link";
import { finderJob } from "./maker/finder";
import { searchJob } from "./solutions";
import { hasPairs, isAiming, playedOf, read, type State, sideOf, typedPairs, UNNAMED } from "./state";
import { goalOf, lessonTitle } from "./status";
import { render } from "./view";

const KEYS = { ...STEERING_KEYS, ArrowDown: "drop", Enter: "drop", Space: "drop" } as const;

function pasted(text: string): ReturnType<typeof read> {
  try {
    return read(text);
  } catch (error) {
    const refusal = error as GemfallError;
    const isNoPuzzle = refusal.code === "badPuzzle" && refusal.key === "" && refusal.fault.code === "wrongValue";
    throw isNoPuzzle ? new Refusal((words) => words.puzzles.notALink) : error;
  }
}

export const puzzles: ViewedMode<State> = {
  name: "puzzles",
  Renderer,
  fromLink,
  chooseRule,
  attach(view) {
    const wantsKeys = (): boolean => isAiming(view.state);
    return void steer(view, { ...KEYS, KeyN: () => view.send(dropNuisance) }, (input) => view.send(give(input)), {
      wantsKeys,
    });
  },
  view: render,
  frame(state) {
    const { game, maker, file, transient, aim } = state;
    if (maker) return fieldFrame(maker.stroke ?? fieldRows(game, true).join("/"), file.rule, hasPairs(state));
    return puzzleFrame(game, transient.picked, isAiming(state) ? aim : undefined);
  },
  toLocal,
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
  restore: (snapshot, { maker, search, isListing }) => ({
    ...snapshot,
    search,
    isListing,
    maker: maker && {
      ...maker,
      pairs: snapshot.file.pairs ? typedPairs(snapshot.file.pairs) : maker.pairs,
      names: {},
      stroke: undefined,
      fault: undefined,
    },
  }),
  paste: (text) => () => ({ ...opened(pasted(text)), opens: "new" }),
  jobs: (state) => [searchJob(state), hintJob(state), generatorJob(state), finderJob(state)],
  oldSaves() {
    const link = storage.get("puzzle.last");
    return link ? [{ store: storage, key: "puzzle.last", link }] : [];
  },
  summary(state) {
    const { file, lesson, day, maker, isShown } = state;
    const [{ status, played }, side] = [state.game.state, sideOf(state)];
    const name: Message = (words) => {
      if (maker) return [words.yourDesign, file.title].filter(Boolean).join(" · ");
      if (file.title) return file.title;
      return lesson ? lessonTitle(lesson, words) : day ? `${words.puzzles.daily} ${day}` : goalOf(state, words);
    };
    // Released saves have the checksum of a file that begins so.
    const sum = checksum(JSON.stringify({ version: 1, ...file, ...(maker && UNNAMED) }));
    const variant = maker ? `design.${sum}` : `${lesson ?? day ?? sum}.${side}`;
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
