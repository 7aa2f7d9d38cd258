// An author's brushes and fields. Each change gives a whole puzzle, or is refused with its cause.
import { type Cell, fitted, freshSeed, type Piece, type PuzzleFile } from "#full";
import { element, find, html, input, onClicks, write } from "../dom";
import { words } from "../language";
import { memo } from "../memo";
import { still } from "../table/still";
import { type Message, messageOf, type Words } from "../words";
import { puzzleWords } from "../words/puzzles";
import type { Session } from "./session";
import { asWritten, type File } from "./task";

const BRUSHES: Piece[] = ["R", "G", "B", "Y", "P", "@", "#", "."];
const TARGETS = ["all", "colored", "nuisance", "R", "G", "B", "Y", "P"];
const FIELD = [6, 13] as const;
const SWATCH = 96;

const select = (id: string): HTMLSelectElement => find(`#${id}`, HTMLSelectElement);
const kindOf = (file: File): string => (file.swaps ? "swaps" : file.pairs ? "pairs" : "seed");

const showChoices = memo((words: Words) => {
  const own = puzzleWords(words);
  const option = (value: string, name: string): HTMLElement => html("option", { value }, name);
  select("make-goal").replaceChildren(
    ...Object.entries(own.goalKinds).map(([kind, name]) => option(kind === "none" ? "" : kind, name)),
  );
  select("make-color").replaceChildren(
    ...TARGETS.map((target) => option(target, own.targets[target] ?? words.pieces[target as Piece])),
  );
});

/** Only when the puzzle changes, or what is half typed would be wiped by any render. */
const showFields = memo((json: string, rows: string, _words: Words) => {
  const file: File = JSON.parse(json);
  const [{ goal }, lines] = [file, rows.split("/")];
  select("make-kind").value = kindOf(file);
  select("make-goal").value = goal?.kind.replace("AtLeast", "") ?? "";
  select("make-color").value = goal?.color ?? "all";
  input("make-more").checked = goal?.kind.endsWith("AtLeast") ?? false;
  const numbers = {
    seed: file.seed,
    colors: file.colors,
    swaps: file.swaps,
    width: lines[0]?.length,
    height: lines.length,
    count: goal?.count,
  };
  for (const [name, value] of Object.entries(numbers)) input(`make-${name}`).value = String(value ?? "");
  if (document.activeElement !== input("make-pairs")) input("make-pairs").value = file.pairs?.join(" ") ?? "";
  for (const field of element("maker").querySelectorAll<HTMLElement>("[data-kind]")) {
    field.hidden = !field.dataset.kind?.includes(kindOf(file));
  }
  element("color-field").hidden = goal?.color === undefined;
  element("count-field").hidden = element("more-field").hidden = goal?.count === undefined;
});

export class Maker {
  private brush: Piece = "R";
  /** The pairs to come back to, after a spell of swaps. */
  private pairs: readonly string[] = [];
  private fault: Message | undefined;
  private readonly radios = BRUSHES.map((brush) =>
    html("input", { type: "radio", name: "puzzle-brush", value: brush }),
  );

  constructor(private readonly session: () => Session) {
    for (const radio of this.radios) {
      radio.addEventListener("change", () => {
        this.brush = radio.value as Piece;
      });
      element("brushes").append(
        html("label", {}, still(`board=${encodeURIComponent(radio.value)}`, "pieces", SWATCH), radio),
      );
    }
    const on = (ids: string, type: string, changes: () => Partial<PuzzleFile>): void => {
      for (const id of ids.split(" ")) element(id).addEventListener(type, () => this.changeBy(id, changes));
    };
    const number = (name: string): number => input(`make-${name}`).valueAsNumber;
    on("make-kind", "change", () => this.ofKind(select("make-kind").value));
    input("make-pairs").addEventListener("input", () => {
      // A last letter that has no partner yet is still being typed.
      if (/^[RGBYP]*$/i.test(this.typed())) this.change({ pairs: this.typed().match(/../g) ?? [] });
      else this.refuse((words) => puzzleWords(words).badPairs);
    });
    on("make-seed make-colors", "change", () => ({ seed: number("seed"), colors: number("colors") }));
    on("make-swaps", "change", () => ({ swaps: number("swaps") }));
    on("make-width make-height", "change", () => ({
      board: fitted(this.rows(), number("width"), number("height"), false),
    }));
    on("make-goal make-color make-count make-more", "change", () => {
      const kind = select("make-goal").value;
      const more = input("make-more").checked && kind !== "clear" ? "AtLeast" : "";
      const count = Number.isNaN(number("count")) ? 3 : number("count");
      return { goal: kind ? { kind: kind + more, color: select("make-color").value, count } : null };
    });
    onClicks({ "make-empty": () => this.change({ board: this.rows().replace(/[^/]/g, ".") }) });
  }

  private rows(): string {
    return this.session().game.state.rows.join("/");
  }

  private typed(): string {
    return input("make-pairs")
      .value.normalize("NFKC")
      .replace(/[\s,、]/g, "");
  }

  private refuse(fault: Message): void {
    this.fault = fault;
    this.render();
  }

  /** Whether the puzzle is what the fields say. If not, the cause is shown. */
  isSound(): boolean {
    if (this.session().task.file.pairs && this.typed().length % 2 === 1)
      this.refuse((words) => puzzleWords(words).badPairs);
    return !this.fault;
  }

  private ofKind(kind: string): Partial<PuzzleFile> {
    const { file } = this.session().task;
    const none = { pairs: undefined, swaps: undefined, seed: undefined, colors: undefined };
    this.pairs = file.pairs ?? this.pairs;
    if (kind === "swaps") {
      const board = fitted(this.rows(), FIELD[0], Math.max(6, file.board.split("/").length), false);
      return { ...none, board, swaps: 1, rule: file.rule === "puyo" ? undefined : file.rule };
    }
    const board = fitted(this.rows(), ...FIELD, true);
    return kind === "pairs" ? { ...none, board, pairs: this.pairs } : { ...none, board, seed: freshSeed(), goal: null };
  }

  private changeBy(id: string, changes: () => Partial<PuzzleFile>): void {
    const field = element(id);
    if (field instanceof HTMLInputElement && !field.validity.valid) {
      const name = field.labels?.[0]?.textContent?.trim() ?? "";
      this.refuse((words) => words.outOfRange(name, Number(field.min), Number(field.max)));
    } else this.change(changes());
  }

  /** With `amends`, one Undo takes it back together with the change before. */
  private change(changes: Partial<PuzzleFile>, amends = false): void {
    const session = this.session();
    const before = session.task.file;
    try {
      // Under puyo, an O would be read as nuisance.
      const board = [changes.board ?? before.board].flat().join("/").replaceAll("O", "🟠");
      const { task } = asWritten({ ...before, ...changes, board });
      this.fault = undefined;
      if (!amends && JSON.stringify(task.file) !== JSON.stringify(before)) session.drafts.push(before);
      session.open({ task: { ...task, home: session.task.home }, isMaking: true });
    } catch (error) {
      this.refuse(messageOf(error));
    }
  }

  /** On a field for pairs, what is painted falls. */
  paint([row, col]: Cell, isInStroke: boolean): void {
    const { game, hasPairs } = this.session();
    const rows = game.state.rows.map((line, at) =>
      at === row ? line.slice(0, col) + this.brush + line.slice(col + 1) : line,
    );
    this.change({ board: hasPairs ? fitted(rows.join("/"), ...FIELD, true) : rows }, isInStroke);
  }

  undo(): void {
    const session = this.session();
    const file = session.drafts.pop();
    this.fault = undefined;
    if (file) session.open({ task: { ...session.task, file }, isMaking: true });
  }

  render(): void {
    const { task, isMaking, hasPairs } = this.session();
    element("maker").hidden = element("brushes").hidden = !isMaking;
    if (!isMaking) return;
    if (hasPairs && this.brush === "#") this.brush = "R";
    for (const radio of this.radios) {
      Object.assign(radio, { checked: radio.value === this.brush, title: words.pieces[radio.value as Piece] });
      radio.setAttribute("aria-label", radio.title);
      if (radio.parentElement) radio.parentElement.hidden = hasPairs && radio.value === "#";
    }
    showChoices(words);
    showFields(JSON.stringify(task.file), this.rows(), words);
    write(element("make-fault"), this.fault?.(words) ?? "");
  }
}
