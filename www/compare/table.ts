// The comparison's state: one game, its painter, and what was last said of it.
import { type Board, type Cell, Game, type Painter, showcase, type Turn } from "#core";
import { overlay } from "../overlay";
import { type Pair, pairOf, USUAL_PAIR } from "../rule-switch";
import { board, reducedMotion, repaint, type Scene } from "../surface";
import { say } from "../voice";
import { joined, type Message, Refusal } from "../words";

export const MAX_SIDE = 32;
const MIN_SIDE = 3;
const MIN_COLORS = 3;

export const sameCell = (a: Cell | undefined, b: Cell | undefined): boolean => a?.[0] === b?.[0] && a?.[1] === b?.[1];

/** What the reader skipped or relabelled in a board's text. */
export const notesOn = (board: Board): Message =>
  joined(
    ...board.notes.map(
      (note): Message =>
        (words) =>
          words.note(note),
    ),
  );

export class Table implements Scene {
  readonly game: Game;
  readonly painter: Painter;
  pair: Readonly<Pair> = USUAL_PAIR;
  private news: Message | undefined;
  private advice: Message | undefined;
  private dirty = false;
  private readonly changeWatchers: (() => void)[] = [];
  private readonly restWatchers: ((board: Board) => void)[] = [];

  constructor() {
    this.game = new Game({ board: ".", rule: "both" });
    this.painter = this.game.painter(board);
  }

  size(): [number, number] {
    using now = this.game.board;
    return [now.width, now.height];
  }

  draw(now: number): boolean {
    if (reducedMotion.matches) this.painter.skip();
    const moving = this.painter.draw(now);
    board.setAttribute("aria-busy", String(moving));
    if (this.dirty && !moving) this.rest();
    return moving;
  }

  /** `watcher` is called at once on each change. */
  onChange(watcher: () => void): void {
    this.changeWatchers.push(watcher);
  }

  /** `watcher` is called each time the board comes to rest after a change. */
  onRest(watcher: (board: Board) => void): void {
    this.restWatchers.push(watcher);
  }

  /** Call after any change to the game. `news` goes before the count of highlights, and `advice` after. */
  changed(news?: Message, advice?: Message): void {
    [this.news, this.advice, this.dirty] = [news, advice, true];
    this.painter.selection = undefined;
    overlay(this.size());
    for (const watcher of this.changeWatchers) watcher();
    repaint();
  }

  /** Shows everything again, as after a change of language. */
  refresh(): void {
    this.changed(this.news, this.advice);
  }

  /** Ends any animation, so that what the visitor acts on is what they see. */
  settle(): void {
    this.painter.skip();
    repaint();
  }

  setRule(rule: string): void {
    this.game.rule = rule;
    this.pair = pairOf(this.game.rule, this.pair);
  }

  load(next: Board, options: { colors?: number; seed?: number } = {}): void {
    const { width, height } = next;
    if (Math.max(width, height) > MAX_SIDE) throw new Refusal((words) => words.tooLarge(width, height, MAX_SIDE));
    this.game.load(next, options);
  }

  deal(seed: number, [width, height] = this.size(), colors = this.game.colors): void {
    const options = { colors: Math.max(colors, MIN_COLORS), seed };
    using dealt = showcase({ width: Math.max(width, MIN_SIDE), height: Math.max(height, MIN_SIDE), ...options });
    this.load(dealt, options);
  }

  played(turn: Turn): void {
    const { gems, chains, score, steps, swap, ending } = turn;
    const link = steps.length === 1 && !swap ? (steps[0]?.chain ?? 0) : 0;
    const what: Message = (words) => {
      if (link > 1 || (link === 1 && ending === "unsettled")) return words.link(link, gems, score);
      if (gems > 0) return words.cleared(gems, chains, score);
      return swap ? words.swapped : steps.length > 0 ? words.fell : "";
    };
    const then: Message = (words) => {
      if (ending === "runaway") return words.runaway(steps.length);
      return ending === "shuffled" ? words.shuffled : "";
    };
    const hopeless = ending === "dead" && this.game.refill && steps.length > 0;
    this.changed(joined(what, then), hopeless ? (words) => words.beyondShuffling : undefined);
  }

  isDead(): boolean {
    return this.game.isStill && this.game.moves().length === 0;
  }

  private rest(): void {
    this.dirty = false;
    using now = this.game.board;
    const cells = now.matches(this.game.rule).length;
    const advice = this.advice ?? (this.isDead() ? (words) => words.dead : undefined);
    say(this.news, (words) => words.highlighted(cells), advice);
    for (const watcher of this.restWatchers) watcher(now);
  }
}
