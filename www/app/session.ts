// One view in one tab: the game that it shows, the games that it has set aside, and Undo.
import { joined, type Message, messageOf } from "../i18n";
import { type Game, newGame } from "./game";
import { Link, linkChecksum } from "./link";
import type { Action, Mode, Outcome } from "./mode";
import { type Save, type Saves, waitingOf } from "./saves";

const MAX_UNDO = 1000;
const MAX_TRAIL = 1000;
/** How many games keep their Undo while they are set aside. */
const MAX_OPENED = 50;

export interface Listener<State> {
  /** `isOtherGame` says that another game is now shown. */
  changed(outcome: Outcome<State>, isOtherGame: boolean): void;
  refused(cause: Message): void;
}

export class Session<State> {
  game!: Game<State>;
  news: Message | undefined;
  /** The games that this tab has shown, newest first. */
  private opened: Game<State>[] = [];

  /** With no `saves`, as in the element, games last only as long as the session. */
  constructor(
    readonly mode: Mode<State>,
    private readonly listener: Listener<State>,
    readonly saves?: Saves<State>,
  ) {}

  get state(): State {
    return this.game.state;
  }

  readonly send = (action: Action<State> | undefined): void => {
    let outcome: Outcome<State> | undefined;
    try {
      outcome = action?.(this.state);
    } catch (error) {
      this.listener.refused(messageOf(error));
    }
    if (outcome?.opens) this.start(outcome, outcome.opens === "new" ? this.game : undefined);
    else if (outcome) this.change(outcome);
  };

  private change(outcome: Outcome<State>): void {
    const { game } = this;
    const [before, isWork] = [game.state, outcome.saves || outcome.undoable];
    if (outcome.undoable) Object.assign(game, { past: [...game.past.slice(1 - MAX_UNDO), before], future: [] });
    if (isWork) game.after = undefined;
    if (!outcome.isQuiet || outcome.news) this.news = outcome.news;
    game.state = outcome.state;
    if (game.state !== before) this.record(before, isWork);
    this.listener.changed(outcome, false);
  }

  /** Brings the game's link, trail and save up to its state. */
  private record(before: State, isWork: boolean | undefined): void {
    const { game, mode } = this;
    const linkBefore = game.link;
    game.link = mode.toLink(game.state);
    const hasChanged = game.link !== linkBefore || mode.toLocal?.(game.state) !== mode.toLocal?.(before);
    if (game.link !== linkBefore) game.trail = [...game.trail.slice(1 - MAX_TRAIL), linkChecksum(game.link)];
    if (game.revision > 0 ? hasChanged : isWork) this.saves?.write(game, linkBefore);
  }

  /** Shows the outcome's game, or the one that waits in its place. Undo leads from a new one to `before`. */
  start(outcome: Outcome<State>, before?: Game<State>): void {
    const waiting = this.standIn(outcome);
    if (waiting) this.show(waiting);
    else this.show({ ...newGame(outcome.state), before }, outcome);
  }

  private standIn({ state, opens, accepts }: Outcome<State>): Game<State> | undefined {
    const { variant } = this.mode.summary(state);
    if (!variant || (opens !== "waiting" && opens !== "last")) return undefined;
    const shown = opens === "last" && this.opened.find((game) => this.mode.summary(game.state).variant === variant);
    const save = waitingOf(this.saves?.list().filter((one) => one.variant === variant) ?? []);
    const game = shown || (save && (opens === "last" || !save.isOver) ? this.gameOf(save) : undefined);
    return game && (accepts?.(game.state) ?? true) ? game : undefined;
  }

  /** This tab's own copy has the Undo. */
  gameOf(save: Save): Game<State> | undefined {
    return this.opened.find(({ id }) => id === save.id) ?? this.saves?.load(save);
  }

  /** Sets the present game aside. `outcome` is what began the other, if it is new. */
  show(game: Game<State>, outcome?: Outcome<State>): void {
    const left: Game<State> | undefined = this.game;
    if (left) this.pause();
    this.saves?.catchUp(game);
    [this.game, this.news] = [game, outcome?.news];
    this.opened = [game, ...this.opened.filter((other) => other !== game)].slice(0, MAX_OPENED);
    if (outcome) this.record(game.state, outcome.saves);
    if (outcome && game.before) this.news = joined(outcome.news, (words) => words.setAside);
    this.listener.changed(outcome ?? { state: game.state }, game !== left);
  }

  /**
   * Opens an address. `id` is the game that it showed before, if it is from this browser's history. Gives what to say
   * of the link, and whether it was an earlier point of the game now shown. Throws if it cannot be opened.
   */
  openLink(pairs: string, id?: string): { complaint?: Message | undefined; isPast?: boolean } {
    const [sum, saves] = [linkChecksum(pairs), this.saves?.list() ?? []];
    const passed = saves.filter(({ trail }) => trail.includes(sum));
    const isPresent = ({ trail }: Save | Game<State>): boolean => trail.at(-1) === sum;
    const save =
      passed.find((one) => one.id === id) ??
      passed.find(isPresent) ??
      passed.find(({ isOver }) => !isOver && !id && !this.mode.opensPastLinks);
    const own = this.opened.find((game) => game.id === id && game.trail.includes(sum)) ?? (save && this.gameOf(save));
    if (!own) return { complaint: this.openBeside(pairs) };
    this.show(own);
    return { isPast: own.id !== id && !isPresent(own) };
  }

  /** Opens a link just as it is, beside the visitor's own games. */
  openBeside(pairs: string): Message | undefined {
    const link = new Link(pairs);
    this.start(this.mode.fromLink(link));
    return link.complaint();
  }

  /** The last game that was played here, as against one that was only looked at. */
  get lastPlayed(): Game<State> | undefined {
    return this.lastShown((state) => !this.mode.summary(state).isAside);
  }

  lastShown(accepts: (state: State) => boolean): Game<State> | undefined {
    return this.opened.find(({ state }) => accepts(state));
  }

  /** Goes back to the game that this one was begun from. */
  leave(): void {
    const { game } = this;
    if (game.before) this.show(Object.assign(game.before, { after: game }));
  }

  pause(): void {
    this.send(this.mode.pause?.(this.state));
  }

  /** A game that is running has moved on by itself, so its next save goes beside the other tab's. */
  catchUp(): void {
    const { game } = this;
    const { id, state } = game;
    if (!this.mode.pause?.(state)) this.saves?.catchUp(game);
    if (game.state !== state || game.id !== id) this.listener.changed({ state: game.state }, false);
  }

  /** What Undo or Redo would do now, if anything. */
  step(way: "undo" | "redo"): (() => void) | undefined {
    const { game, mode } = this;
    const [from, to] = way === "undo" ? (["past", "future"] as const) : (["future", "past"] as const);
    const [snapshot, own] = [game[from].at(-1), mode[way]?.(game.state)];
    const other = way === "undo" ? game.before : game.after;
    if (snapshot) {
      return () => {
        Object.assign(game, { [from]: game[from].slice(0, -1), [to]: [...game[to], game.state] });
        const state = mode.restore?.(snapshot, game.state) ?? snapshot;
        this.change({ state, news: (words) => (way === "undo" ? words.undone : words.redone) });
      };
    }
    if (own) return () => this.send(own);
    return other && (way === "undo" ? () => this.leave() : () => this.show(other));
  }
}
