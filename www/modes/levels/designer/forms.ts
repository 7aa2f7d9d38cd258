// The forms for what cannot be painted. Each change is one edit of the design's text.
import { live } from "lit-html/directives/live.js";
import type { BlockKind, LevelFile, LevelSource, Piece, Special } from "#full";
import { button, checkbox, html, type Markup, numberField, select, targetOf } from "../../../ui/controls";
import type { GameView } from "../../../ui/game-view";
import { blockPicture, pictureOf } from "../pictures";
import type { State } from "../state";
import { blockName } from "../status";
import { PALETTES, resize } from "./brushes";
import { type Changes, edit, GRIDS, setDesigner, switchOf } from "./draft";
import { namesOf, withKind, withKindChanged } from "./kinds";

type View = GameView<State>;
type Goal = NonNullable<LevelFile["goals"]>[number];
type Option = [value: string, name: string];

const MAX_SIDE = 32;
const MAX_COUNT = 1_000_000;
const MAX_POINTS = 2 ** 32 - 1;

/** The list with one entry changed, or with none given removed. */
const replaced = <Entry>(list: readonly Entry[] = [], at: number, entry?: Entry): Entry[] =>
  list.flatMap((old, place) => (place !== at ? [old] : entry ? [entry] : []));

const textField = (label: string, value: unknown, most: number, changed: (text: string) => void): Markup =>
  html`<label class="wide">${label}<input type="text" maxlength=${most} .value=${String(value ?? "")}
    @change=${(event: Event) => changed(targetOf(event).value.trim())}></label>`;

/** `blank` says what an empty field means. */
const optional = (
  { words }: View,
  label: string,
  value: number | null | undefined,
  most: number,
  blank: string,
  changed: (value?: number) => void,
): Markup =>
  numberField(words, label, value ?? undefined, [1, most], (given) => changed(given || undefined), { blank });

const removal = ({ words }: View, name: string, removed: () => void): Markup =>
  button(words.levels.designer.remove(name), removed, { icon: "close" });

export function basics(view: View, file: LevelFile): Markup {
  const [{ words, send }, own] = [view, view.words.levels.designer];
  const [width, height] = [file.layout[0]?.length ?? 1, file.layout.length];
  return html`<div class="fields">
    ${textField(own.name, file.name, 200, (name) => send(edit({ name })))}
    ${numberField(words, words.width, width, [1, MAX_SIDE], (value) => send(resize(value, height)))}
    ${numberField(words, words.height, height, [1, MAX_SIDE], (value) => send(resize(width, value)))}
    ${optional(view, words.levels.movesLeft, file.moves, MAX_COUNT, "∞", (moves) => send(edit({ moves })))}
  </div>`;
}

export function goals(view: View, file: LevelFile): Markup {
  const [{ words, send }, { levels }] = [view, view.words];
  const choices: [Goal, string][] = [
    ...namesOf(file).map((name): [Goal, string] => [{ kind: "blocks", name }, blockName(name, words)]),
    ...GRIDS.map((kind): [Goal, string] => [{ kind }, levels.goalNames[kind]]),
    ...PALETTES.gems.map((color): [Goal, string] => [
      { kind: "collect", color, count: 30 },
      words.pieces[color as Piece],
    ]),
    [{ kind: "score", count: 3000 }, levels.goalNames.score],
    ...Object.keys(levels.fired).map((special): [Goal, string] => [
      { kind: "fired", special, count: 2 },
      levels.designer.fire(levels.fired[special as Special]),
    ]),
  ];
  const idOf = ({ kind, color, name, special }: Goal): string => [kind, color, name, special].join();
  const options = choices.map(([goal, name]): Option => [idOf(goal), name]);
  const row = (goal: Goal, at: number): Markup => {
    const change = (next?: Goal): void => send(edit({ goals: replaced(file.goals, at, next) }));
    const known: Option[] = options.some(([id]) => id === idOf(goal)) ? [] : [[idOf(goal), "?"]];
    const [label, setCount] = [levels.designer.count, (count?: number) => change({ ...goal, count } as Goal)];
    return html`<li class="fields">
      ${select(levels.designer.goal(at + 1), [...known, ...options], idOf(goal), (id) => change(choices.find(([one]) => idOf(one) === id)?.[0]))}
      ${goal.kind === "blocks" ? optional(view, label, goal.count, MAX_POINTS, levels.designer.all, setCount) : !GRIDS.some((kind) => kind === goal.kind) && numberField(words, label, goal.count, [1, MAX_POINTS], setCount)}
      ${removal(view, levels.designer.goal(at + 1), () => change())}
    </li>`;
  };
  const isNew = (goal: Goal): boolean => !file.goals?.some((old) => idOf(old) === idOf(goal));
  const next = choices.find(
    ([goal]) => isNew(goal) && (goal.kind in file || !GRIDS.some((kind) => kind === goal.kind)),
  )?.[0];
  return html`<ul class="panel entries">${file.goals?.map(row)}</ul>
    <div class="buttons">${button(levels.designer.addGoal, next && (() => send(edit({ goals: [...(file.goals ?? []), next] }))))}</div>`;
}

function colors({ words, send }: View, { colors: given = "RGBYP" }: LevelFile): Markup {
  const entries = typeof given === "string" ? [...given].map((letter) => [letter, 1]) : Object.entries(given);
  const weights: Record<string, number> = Object.fromEntries(
    entries.map(([letter, weight]) => [String(letter).toUpperCase(), Number(weight)]),
  );
  const change = (letter: string, { validity, valueAsNumber }: HTMLInputElement): void => {
    const next = { ...weights, [letter]: valueAsNumber || 0 };
    const used = PALETTES.gems.filter((color) => next[color]);
    const colors = used.every((color) => next[color] === 1)
      ? used.join("")
      : Object.fromEntries(used.map((color) => [color, next[color]]));
    if (validity.valid && used.length > 0) send(edit({ colors }));
  };
  const field = (letter: string): Markup =>
    html`<label>${pictureOf(letter)}<input type="number" min="0" max=${MAX_COUNT} step="any" aria-label=${words.pieces[letter as Piece]}
      .value=${String(weights[letter] ?? 0)} @change=${(event: Event) => change(letter, targetOf(event))}></label>`;
  return html`<p class="note">${words.levels.designer.weights}</p><div class="weights">${PALETTES.gems.map(field)}</div>`;
}

function kinds(view: View, file: LevelFile): Markup {
  const [{ words, send }, own] = [view, view.words.levels.designer];
  const row = ([sign, kind]: [string, BlockKind]): Markup => {
    const change = (changes: { [Key in keyof BlockKind]?: BlockKind[Key] | undefined }): void =>
      send(edit(withKindChanged(file, sign, { ...kind, ...changes } as BlockKind)));
    const flag = (trait: "falls" | "swaps" | "stopsStripes" | "spreads" | "exits"): Markup =>
      checkbox(own.traits[trait], kind[trait] === true, (isOn) => change({ [trait]: isOn || undefined }));
    const { hitBy = ["match", "blast"] } = kind;
    const cause = (name: "match" | "blast"): Markup =>
      checkbox(own.traits[name], hitBy.includes(name), (isOn) =>
        change({ hitBy: isOn ? [...hitBy, name] : hitBy.filter((one) => one !== name) }),
      );
    return html`<div class="kind" role="group" aria-label=${kind.name}>
      <div class="fields">
        ${blockPicture(file.kinds ?? {}, sign)}
        <input type="text" required maxlength="40" aria-label=${own.name} .value=${kind.name}
          @change=${(event: Event) => targetOf(event).value.trim() && change({ name: targetOf(event).value.trim() })}>
        ${removal(view, kind.name, () => send(edit(withKindChanged(file, sign, undefined))))}
      </div>
      <div class="traits">
        ${flag("falls")}${flag("swaps")}${cause("match")}${cause("blast")}${flag("spreads")}${flag("exits")}${flag("stopsStripes")}
      </div>
      <div class="fields">
        ${optional(view, own.layers, kind.layers, 255, "1", (layers) => change({ layers }))}
        ${numberField(words, words.levels.goalNames.score, kind.score ?? 0, [0, MAX_POINTS], (score) => change({ score: score || undefined }))}
      </div>
    </div>`;
  };
  const add = (): void =>
    send((state) => {
      const [brush, changes] = withKind(file, { name: own.newKind(Object.keys(file.kinds ?? {}).length + 1) });
      return edit(changes)(setDesigner({ palette: "blocks", brush })(state).state);
    });
  return html`<p class="note">${own.aboutKinds}</p>
    <div class="panel entries">${Object.entries(file.kinds ?? {}).map(row)}</div>
    <div class="buttons">${button(own.addKind, add)}</div>`;
}

function sources(view: View, file: LevelFile): Markup {
  const [{ words, send }, { levels }, own] = [view, view.words, view.words.levels.designer];
  const gifts: Option[] = [
    ...Object.entries(file.kinds ?? {}).flatMap(([sign, kind]): Option[] =>
      kind.falls ? [[sign, blockName(kind.name, words)]] : [],
    ),
    ["fuse", levels.key.fuses[0]],
    ...(["row", "column", "diagonal", "antidiagonal", "bomb", "prism"] as const).map(
      (kind): Option => [kind, levels.kinds[kind]],
    ),
  ];
  const giving = (gives: string): object => ({ gives, moves: gives === "fuse" ? 9 : undefined });
  const all = Array.from(file.layout[0] ?? "", (_, col) => col);
  const row = (source: LevelSource, at: number): Markup => {
    const change = (changes?: object): void =>
      send(edit({ sources: replaced(file.sources, at, changes && { ...source, ...changes }) }));
    const count = (key: "every" | "most" | "total", blank: string): Markup =>
      optional(view, own.source[key], source[key], MAX_COUNT, blank, (value) => change({ [key]: value }));
    const columns = Array.isArray(source.columns) ? source.columns : all;
    const toggle = (col: number): Markup => {
      const next = all.filter((one) => columns.includes(one) !== (one === col));
      const options = { isPressed: columns.includes(col), name: own.column(col + 1) };
      return button(
        String(col + 1),
        next.length > 0 && (() => change({ columns: next.length < all.length ? next : undefined })),
        options,
      );
    };
    const known: Option[] = gifts.some(([gives]) => gives === source.gives) ? [] : [[source.gives, "?"]];
    return html`<li class="kind">
      <div class="fields">
        ${select(own.source.gives, [...known, ...gifts], source.gives, (gives) => change(giving(gives)))}${removal(view, own.sourceNumber(at + 1), () => change())}
      </div>
      <div class="fields">
        ${count("every", "1")}${count("most", "∞")}${count("total", "∞")}
        ${source.gives === "fuse" && numberField(words, own.fuseMoves, source.moves, [1, 999], (moves) => change({ moves }))}
      </div>
      <div class="columns"><span>${own.source.columns}</span>${all.map(toggle)}</div>
    </li>`;
  };
  const fresh = { ...giving(gifts[0]?.[0] ?? ""), every: 4, most: 2 } as LevelSource;
  return html`<p class="note">${own.aboutSources}</p>
    <ul class="panel entries">${file.sources?.map(row)}</ul>
    <div class="buttons">${button(own.addSource, () => send(edit({ sources: [...(file.sources ?? []), fresh] })))}</div>`;
}

function settings(view: View, file: LevelFile): Markup {
  const [{ words, state }, own] = [view, view.words.levels.designer];
  const [change, [{ diagonals, choice }]] = [(changes: Changes): void => view.send(edit(changes)), switchOf(state)];
  const rule = String(file.rule ?? "line").replace("both", "star+cross");
  const stars = Array.isArray(file.stars) ? file.stars : undefined;
  const star = (score: number, at: number): Markup =>
    numberField(words, "★".repeat(at + 1), score, [0, MAX_POINTS], (value) =>
      change({ stars: stars?.map((old, place) => (place === at ? value : old)) }),
    );
  return html`<div class="fields">
    <label class="wide">${own.hint}<input type="text" maxlength="200" .value=${live(String(file.hint ?? ""))}
      @input=${(event: Event) => change({ hint: targetOf(event).value })}></label>
    ${checkbox(own.diagonals, diagonals && choice !== "cross", choice !== "cross" && ((isOn) => change({ rule: rule.replace(/star|line/, isOn ? "star" : "line") })))}
    ${checkbox(own.slides, file.gravity !== "down", (isOn) => change({ gravity: isOn ? undefined : "down" }))}
    ${checkbox(own.refill, file.refill !== false, (isOn) => change({ refill: isOn ? undefined : false }))}
    ${checkbox(own.hasStars, stars !== undefined, (isOn) => change({ stars: isOn ? [1000, 2000, 3000] : undefined }))}
  </div>
  <div class="fields">
    ${stars?.map(star)}${numberField(words, own.bonus, file.bonus ?? 0, [0, MAX_POINTS], (bonus) => change({ bonus: bonus || undefined }))}
  </div>`;
}

export const FOLDED_FORMS = { kinds, sources, colors, settings };
