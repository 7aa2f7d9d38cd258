// The page without its document: which view is open, its address, its jobs, and what the visitor must be told.
import { readLink } from "#core";
import { type Message, messageOf } from "../i18n";
import { loadFull, script } from "./engine";
import { Jobs } from "./jobs";
import { LINK_VERSION, writePairs } from "./link";
import type { Mode, Outcome, ViewName } from "./mode";
import type { Entry, Router } from "./router";
import { Saves } from "./saves";
import { Session } from "./session";
import { storage } from "./storage";
import { Translator } from "./translator";

export interface Route {
  name: ViewName;
  /** The view whose button stands for this one, if it has none of its own. */
  under?: ViewName;
  /** The keys of a link that name this view, or with `=` a key and its value. The first route takes a link that has none. */
  keys: string[];
  load(pairs: string): Promise<Mode<unknown> | undefined>;
}

export interface Notice {
  message: Message;
  /** Good news goes by itself. Bad news goes with the next action, unless it offers one or is lasting. */
  kind: "good" | "bad" | "lasting";
  action?: [label: Message, run: () => void];
  /** Text for the visitor to select and copy. */
  text?: string;
}

/** Found without the engine, whose own failure must be told in that language. */
export const languageIn = (pairs: string): string | undefined => pairs.match(/(?:^|[&;])lang=([\w-]*)/)?.[1];

export class Shell {
  readonly translator = new Translator(() => this.changed());
  /** There is none until a view has loaded, or while the address cannot be opened. */
  session: Session<unknown> | undefined;
  notice: Notice | undefined;
  isLoading = true;
  private readonly sessions = new Map<ViewName, Session<unknown>>();
  /** Counts the visitor's requests, so that a view that arrives late does not replace a later one. */
  private requests = 0;
  private hasToldOfStorage = false;

  /** `changed` is given the outcome of each action of the open view. */
  constructor(
    readonly routes: [Route, ...Route[]],
    private readonly router: Pick<Router, "show" | "addressOf">,
    private readonly changed: (outcome?: Outcome<unknown>) => void,
  ) {}

  notify(notice: Notice | undefined): void {
    this.notice = notice;
    this.changed();
  }

  /** Waits for parts of the page. If they do not arrive, it says so and offers to try again. */
  async load<Parts>(parts: () => Promise<Parts>, then: (parts: Parts) => unknown): Promise<void> {
    const request = ++this.requests;
    this.isLoading = true;
    this.changed();
    const withWords = async (loaded: Parts): Promise<Parts> => {
      if (script) await this.translator.need("tools", "errors");
      return loaded;
    };
    const [result] = await Promise.allSettled([parts().then(withWords)]);
    if (request !== this.requests) return;
    this.isLoading = false;
    if (result.status === "fulfilled") await then(result.value);
    else {
      const action: Notice["action"] = [(words) => words.tryAgain, () => this.load(parts, then)];
      this.notice = { message: messageOf(result.reason), kind: "bad", action };
    }
    this.changed();
  }

  /** Opens an address that the browser is at, or with `isNewEntry` one that it is not. */
  arrive({ pairs, id, before }: Entry, isNewEntry = false): Promise<void> {
    const link = readLink(pairs);
    const named = [...link.map((pair) => pair.join("=").toLowerCase()), ...link.map(([key]) => key)].map((name) =>
      this.routes.find(({ keys }) => keys.includes(name)),
    );
    const language = languageIn(pairs) ?? (isNewEntry ? this.translator.chosen : undefined);
    return this.enter(named.find(Boolean) ?? this.routes[0], pairs, language, isNewEntry, (session) => {
      const { complaint, isPast } = session.openLink(pairs, id);
      const earlier = before === undefined ? undefined : session.saves?.read(before);
      session.game.before ??= earlier && session.gameOf(earlier);
      if (complaint) return { message: (words) => words.brokenLink(complaint(words)), kind: "bad" };
      const action: Notice["action"] = [(words) => words.openAsLinked, () => session.openBeside(pairs)];
      return isPast ? { message: (words) => words.pastLink, kind: "lasting", action } : undefined;
    });
  }

  /** Goes to a view, at the game that it was left on. */
  go(route: Route): Promise<void> {
    const [, id, pairs = ""] = storage.get(`last.${route.name}`)?.match(/^1 (\w+) (.*)$/) ?? [];
    return this.enter(route, pairs, this.translator.chosen, true, (session) => {
      const [newest] = session.saves?.list() ?? [];
      const game = session.lastPlayed ?? (!pairs && newest ? session.gameOf(newest) : undefined);
      if (game) session.show(game);
      else if (session.saves?.stateOf({ link: pairs, local: "" })) session.openLink(pairs, id);
      else session.openBeside("");
      // Nothing runs that the visitor has not started.
      session.pause();
      return undefined;
    });
  }

  /** A link of ours opens as it would from the address bar. Other text is the open view's to read. */
  paste(text: string): Promise<void> {
    const { session } = this;
    const read = async (pairs: string | undefined): Promise<void> => {
      const action = pairs === undefined ? session?.mode.paste?.(text) : undefined;
      // Any other address may be a simulator's.
      const link = pairs ?? (/^\s*\S+\.\w+\/\S+\s*$/.test(text) && `puzzle=${encodeURIComponent(text.trim())}`);
      if (action) session?.send(action);
      else if (link) await this.arrive({ pairs: link }, true);
      else this.notice = { message: (words) => words.nothingPasted, kind: "bad" };
      const rest = pairs && text.split(pairs)[1]?.match(/^,? *\r?\n[> ]*([^\s`>]+)\s*$/)?.[1];
      if (rest && this.session)
        this.notice ??= { message: (words) => words.tools.wrapped(rest.slice(0, 20)), kind: "bad" };
    };
    return this.load(loadFull, ({ findLink }) => read(findLink(text)));
  }

  chooseLanguage(language: string): Promise<void> {
    const choose = (): Promise<void> => this.translator.choose(language);
    return this.load(choose, () => this.showAddress(false));
  }

  /** The whole address of some pairs, to share. */
  addressOf(pairs: string): string {
    return this.router.addressOf(this.signed(pairs));
  }

  private signed(pairs: string): string {
    return `${pairs}&${writePairs({ lang: this.translator.chosen, v: LINK_VERSION })}`;
  }

  private enter(
    route: Route,
    pairs: string,
    language: string | undefined,
    isNewEntry: boolean,
    open: (session: Session<unknown>) => Notice | undefined,
  ): Promise<void> {
    const parts = () => Promise.all([route.load(pairs), this.translator.use(language, route.name)]);
    return this.load(parts, ([mode]) => {
      const left = this.session;
      // The address may be another view's by now. If not, the pause belongs in the entry that is being left.
      if (isNewEntry) left?.pause();
      [this.session, this.notice] = [undefined, undefined];
      left?.pause();
      const session = this.sessionOf(mode as Mode<unknown>);
      try {
        const notice = open(session);
        [this.session, this.notice] = [session, this.notice ?? notice];
        this.showAddress(isNewEntry);
        this.changed({ state: session.state });
      } catch (error) {
        const cause = messageOf(error);
        const action: Notice["action"] = [(words) => words.goTo(words.views[route.name]), () => this.go(route)];
        this.session = isNewEntry ? left : undefined;
        const message: Message = (words) => words.unopened(cause(words));
        this.notice = this.session ? { message, kind: "bad" } : { message, kind: "bad", action };
      }
    });
  }

  private sessionOf(mode: Mode<unknown>): Session<unknown> {
    const known = this.sessions.get(mode.name);
    if (known) return known;
    const jobs = new Jobs<unknown>((action) => session.send(action));
    const saves = new Saves(mode, () => {
      if (!this.hasToldOfStorage) this.notice = { message: (words) => words.storageRefused, kind: "lasting" };
      this.hasToldOfStorage = true;
    });
    let last: unknown;
    const changed = (outcome: Outcome<unknown>, isOtherGame: boolean): void => {
      const isNews = session.state !== last || !outcome.isQuiet;
      last = session.state;
      if (isNews) jobs.run(mode.jobs?.(session.state) ?? []);
      if (session !== this.session) return;
      if (!outcome.isQuiet && this.notice?.kind === "bad" && !this.notice.action) this.notice = undefined;
      if (isNews) this.showAddress(isOtherGame);
      this.changed(outcome);
    };
    const session = new Session(mode, { changed, refused: (message) => this.notify({ message, kind: "bad" }) }, saves);
    saves.migrate();
    this.sessions.set(mode.name, session);
    return session;
  }

  private showAddress(isNewEntry: boolean): void {
    if (!this.session) return;
    const { mode, game } = this.session;
    this.router.show({ pairs: this.signed(game.link), id: game.id, before: game.before?.id }, isNewEntry);
    if (!mode.summary(game.state).isAside) storage.set(`last.${mode.name}`, `1 ${game.id} ${game.link}`);
  }
}
