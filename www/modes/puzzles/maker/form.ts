// An author's brushes and fields.
import { live } from "lit-html/directives/live.js";
import { type PuzzleGoal, resizedRows } from "#full";
import { MAX_SEED } from "../../../app/link";
import { joined } from "../../../i18n";
import {
  button,
  checkbox,
  html,
  type Markup,
  numberField,
  PRIMARY,
  radios,
  select,
  targetOf,
} from "../../../ui/controls";
import type { GameView } from "../../../ui/game-view";
import { fieldPicture } from "../field";
import { type Brush, type Kind, kindOf, type State } from "../state";
import { designTold, pieceName } from "../status";
import {
  brushesOf,
  brushOf,
  COLORS,
  change,
  chooseBrush,
  pairsFault,
  playDesign,
  rowsOf,
  setKind,
  setMaker,
  typePairs,
  unready,
} from "./edits";

type View = GameView<State>;

const MAX_SIDE = 32;
const MAX_NAME = 80;
const LIVE = { isLive: true };

export function brushes({ state, words, send }: View): Markup {
  const options = brushesOf(state).map((one): [Brush, Markup, string] => [
    one,
    fieldPicture(one),
    pieceName(one, words),
  ]);
  return radios("palette", words.brush, options, brushOf(state), (brush) => send(chooseBrush(brush)));
}

const labelled = (label: string, ...given: [[string, string][], string, (value: string) => void]): Markup =>
  html`<label class="wide">${label}${select(label, ...given)}</label>`;

function movesFields({ state, words, send }: View): Markup {
  const [{ file, maker }, { puzzles }, { rows }] = [state, words, state.game.state];
  const [kind, width, fault] = [kindOf(file), rows[0]?.length ?? 1, pairsFault(state)];
  const number = (label: string, key: "seed" | "colors" | "swaps", limits: [number, number]): Markup =>
    numberField(words, label, file[key], limits, (value) => send(change({ [key]: value })), LIVE);
  // Not as it is typed, since the 1 of 12 would cut the board.
  const resize = (...size: [number, number]): void => send(change({ board: resizedRows(rowsOf(state), ...size) }));
  const fields = {
    pairs: html`<label class="wide">${puzzles.pairsField}
        <input type="text" spellcheck="false" autocapitalize="characters" autocomplete="off" placeholder="RY BB GR"
          aria-invalid=${String(fault !== undefined)} .value=${live(maker?.pairs)}
          @input=${(event: Event) => send(typePairs(targetOf(event).value))}
          @change=${() => send(setMaker({ hasTypedAll: true }))}></label>
      <p class="wide ${fault ? "fault" : "note"}" aria-live="polite">${fault?.(words) ?? puzzles.dropsGist}</p>`,
    seed: [number(puzzles.seedField, "seed", [0, MAX_SEED]), number(words.colors, "colors", [3, COLORS.length])],
    swaps: [
      number(puzzles.kinds.swaps, "swaps", [1, MAX_SIDE]),
      numberField(words, words.width, width, [1, MAX_SIDE], (value) => resize(value, rows.length)),
      numberField(words, words.height, rows.length, [1, MAX_SIDE], (value) => resize(width, value)),
    ],
  };
  return fields[kind];
}

function goalFields({ state, words, send }: View): Markup {
  const [{ goal }, { puzzles }] = [state.file, words];
  const [kind = "", isAtLeast] = [goal?.kind.replace("AtLeast", ""), goal?.kind.endsWith("AtLeast") ?? false];
  const setGoal = (named: string, orMore: boolean, changes: Partial<PuzzleGoal> = {}): void => {
    const whole = named + (orMore && named !== "clear" ? "AtLeast" : "");
    const made = { kind: whole, color: goal?.color ?? "all", count: goal?.count ?? 3, ...changes };
    send(change({ goal: named === "none" ? null : made }));
  };
  const colors = COLORS.map((color): [string, string] => [color, pieceName(color, words)]);
  const targets = [...Object.entries(puzzles.targets), ...colors];
  return [
    labelled(puzzles.goalField, Object.entries(puzzles.goalKinds), kind || "none", (named) =>
      setGoal(named, isAtLeast),
    ),
    goal?.color && labelled(puzzles.colorField, targets, goal.color, (color) => setGoal(kind, isAtLeast, { color })),
    typeof goal?.count === "number" && [
      numberField(
        words,
        puzzles.countField,
        goal.count,
        [0, 9999],
        (count) => setGoal(kind, isAtLeast, { count }),
        LIVE,
      ),
      checkbox(puzzles.orMore, isAtLeast, (orMore) => setGoal(kind, orMore)),
    ],
  ];
}

export function makerForm(view: View): Markup {
  const { state, words, send, sending } = view;
  const [kind, { puzzles }] = [kindOf(state.file), words];
  return html`<div class="card panel maker">
    <div class="fields">
      ${labelled(puzzles.movesAre, Object.entries(puzzles.kinds), kind, (next) => send(setKind(next as Kind)))}
      ${kind === "swaps" && html`<p class="wide note">${puzzles.hardNeedsPairs}</p>`}
      ${kind !== "seed" && goalFields(view)}${movesFields(view)}
    </div>
    <p class="verdict" aria-hidden="true">${designTold(state)?.(words)}</p>
    <div class="buttons">
      ${button(puzzles.emptyBoard, sending(change({ board: rowsOf(state).replace(/[^/]/g, ".") })))}
    </div>
  </div>`;
}

/** Naming it, and what to do with it. */
export function finishing(view: View): Markup {
  const { state, words, send } = view;
  const name = (key: "title" | "author"): Markup => {
    const typed = state.maker?.names[key];
    const edit = (event: Event): void => {
      const { value } = targetOf(event);
      send(change({ [key]: value }, { names: { ...state.maker?.names, [key]: value } }));
    };
    return html`<label class="wide">${words.puzzles.names[key]}
      <input type="text" maxlength=${MAX_NAME} .value=${live(typed ?? state.file[key] ?? "")} @input=${edit}></label>`;
  };
  const play = (): void => {
    send(playDesign);
    if (!view.state.maker) view.reveal();
  };
  const address = (): string => view.host.addressOf?.(view.mode.shareLinks(state)[0]) ?? "";
  const copied = joined((now) => now.copied, designTold(state));
  const share = (): void => (unready(state) ? send(playDesign) : view.copy(address, copied));
  return html`<div class="card panel">
    <div class="fields">${name("title")}${name("author")}</div>
    <p class="fault" aria-live="polite">${state.maker?.fault?.(words)}</p>
    <div class="buttons">${button(words.playIt, play, PRIMARY)}${button(words.puzzles.copyPuzzle, share)}</div>
  </div>`;
}
