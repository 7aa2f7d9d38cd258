// The designer: a board to paint, with its forms, its figures and its JSON at the side.
import type { Cell, Frame, LevelFile, Piece } from "#full";
import { borrow } from "../../../app/memo";
import { joined, type Message, type Words } from "../../../i18n";
import { square } from "../../../ui/board";
import type { CellInput } from "../../../ui/board/input";
import { button, html, icon, type Markup, numberField, PRIMARY, radios } from "../../../ui/controls";
import type { GameView } from "../../../ui/game-view";
import { keeping, reopening } from "../../../ui/keeping";
import { redoButton, rules, status, tray, undoButton } from "../../../ui/parts";
import { openLevel } from "../actions";
import { firstUnwon } from "../course";
import { blockPicture, pictureOf } from "../pictures";
import { DESIGN_PIN, DESIGNER, type Designer, type State } from "../state";
import { blockName, routesAt } from "../status";
import { ERASER, PALETTES, paint } from "./brushes";
import { difficulty, leftovers } from "./difficulty";
import { fileOf, GRIDS, newDesign, playDesign, reportOn, setDesigner, sketchOf, switchOf } from "./draft";
import { basics, FOLDED_FORMS, goals } from "./forms";
import { namesOf, READY_KINDS } from "./kinds";
import { text } from "./text";

type View = GameView<State>;
type Brush = [brush: string, face: Markup, name: string];

/** While the text cannot be painted, the board is the last sound level's. */
const shownFile = (state: State): LevelFile => fileOf(state) ?? JSON.parse(state.file);

export const designFrame = (state: State): Frame => borrow(sketchOf(shownFile(state)), (sketch) => sketch.frame());

function nameOf(brush: string, { kinds }: LevelFile, words: Words): string {
  const { kinds: specials, key, designer } = words.levels;
  const names: Record<string, string> = { ...words.pieces, ...specials, ...designer.brushes };
  const kind = kinds?.[brush];
  return kind
    ? blockName(kind.name, words)
    : (names[brush] ?? key[brush as keyof typeof key]?.[0] ?? words.pieces[brush.toUpperCase() as Piece]);
}

function brushesOf(palette: Designer["palette"], file: LevelFile, words: Words): Brush[] {
  if (palette !== "blocks")
    return PALETTES[palette].map((brush) => [brush, pictureOf(brush), nameOf(brush, file, words)]);
  const { kinds = {} } = file;
  const own = Object.keys(kinds).map((sign): Brush => [sign, blockPicture(kinds, sign), nameOf(sign, file, words)]);
  const ready = Object.entries(READY_KINDS).filter(([, { name }]) => !namesOf(file).includes(name));
  return [
    ...own,
    ...ready.map(([sign, { name }]): Brush => [name, blockPicture(READY_KINDS, sign), blockName(name, words)]),
  ];
}

function palette({ state, words, send }: View, file: LevelFile): Markup {
  const [own, { palette: chosen, brush, layers, fuse, path }] = [words.levels.designer, state.designer ?? DESIGNER];
  const brushes: Brush[] = [...brushesOf(chosen, file, words), [ERASER, icon("close"), own.brushes.erase]];
  const open = (next: Designer["palette"]): void =>
    send(setDesigner({ palette: next, brush: brushesOf(next, file, words)[0]?.[0] ?? ERASER, path: [] }));
  const tabs = Object.entries(own.palettes).map(([name, title]): [Designer["palette"], Markup] => [
    name as Designer["palette"],
    html`<span>${title}</span>`,
  ]);
  const kind = file.kinds?.[brush] ?? Object.values(READY_KINDS).find(({ name }) => name === brush);
  const tips: Record<string, string> = own.tips;
  const tip = kind ? words.levels.traits(kind) : (tips[path.length > 0 ? `${brush}Next` : brush] ?? "");
  return html`${radios("tools", own.paletteLabel, tabs, chosen, open)}
    ${radios("palette", words.brush, brushes, brush, (next) => send(setDesigner({ brush: next, path: [] })))}
    <div class="fields brush">
      <p><b>${brushes.find(([one]) => one === brush)?.[2]}</b> <span class="note">${tip}</span></p>
      ${GRIDS.some((grid) => grid === brush) && numberField(words, own.layers, layers, [1, 9], (value) => send(setDesigner({ layers: value })))}
      ${brush === "fuses" && numberField(words, own.fuseMoves, fuse, [1, 999], (value) => send(setDesigner({ fuse: value })))}
    </div>`;
}

function description(file: LevelFile, cell: Cell): Message {
  const at = (rows: readonly string[] | undefined): string => rows?.[cell[0]]?.[cell[1]] ?? ".";
  const isHere = (one: { cell: readonly number[] }): boolean => String(one.cell) === String(cell);
  const [special, fuse] = [file.specials?.find(isHere), file.fuses?.find(isHere)];
  return (words) =>
    words.cell(...cell, [
      nameOf(at(file.layout), file, words),
      special && nameOf(special.kind, file, words),
      fuse && words.levels.fuse(fuse.moves),
      ...GRIDS.map((grid) => Number(at(file[grid])) > 0 && `${nameOf(grid, file, words)} ${at(file[grid])}`),
      ...routesAt(file, cell, words),
    ]);
}

const painting = (view: View): CellInput => ({
  press: (cell) => view.send(paint(cell, false)),
  drag(_from, to) {
    view.send(paint(to, true));
    return true;
  },
  tap: () => {},
  describe: (cell) => view.announce(description(shownFile(view.state), cell)),
  cancel: () => view.send(setDesigner({ path: [] })),
});

export function designer(view: View): Markup {
  const { state, words, sending, session } = view;
  const [own, file, [report, isFault]] = [words.levels.designer, fileOf(state), reportOn(state.draft?.text ?? "")];
  const marks = html`${leftovers(state)}${state.designer?.path.map((cell) => square(cell, "swapped"))}`;
  const last = reopening(view, DESIGN_PIN);
  const hasCourse = session.game.before?.state.source.name !== undefined;
  const leave = (): void => (hasCourse ? session.leave() : view.send(openLevel(firstUnwon())));
  const form = (name: keyof typeof FOLDED_FORMS): Markup =>
    file && view.fold(name, own.forms[name], () => FOLDED_FORMS[name](view, file));
  return html`<div class="game levels designer">
    ${rules(view, switchOf(state)[0])}
    <div class="stage">
      ${tray(view, { input: painting(view), marks, label: own.boardLabel })}${palette(view, shownFile(state))}
      <div class="buttons actions">
        ${undoButton(view)}${redoButton(view)}${button(words.playIt, !isFault && view.opening(playDesign), PRIMARY)}
      </div>
      <div class="readout report ${isFault ? "fault" : ""}">${status(view, joined(session.news, report))}</div>
    </div>
    <div class="side">
      <div class="card panel">
        <h2>${words.levels.designTitle}</h2>
        <div class="buttons">
          ${button(own.newLevel, sending(newDesign))}${last && button(own.lastDesign, last)}${button(own.toCourse, leave)}
        </div>
        ${file ? html`${basics(view, file)}<h3>${words.levels.goals}</h3>${goals(view, file)}` : html`<p class="note">${own.mendJson}</p>`}
      </div>
      ${form("kinds")}${form("sources")}${form("colors")}${form("settings")}
      <div class="card panel"><h2>${own.difficulty}</h2>${difficulty(view)}</div>
      <div class="card panel"><h2>JSON</h2>${text(view)}</div>
      ${keeping(view)}
    </div>
  </div>`;
}
