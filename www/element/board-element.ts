// The element's life: its attributes in, its rows and its events out.
import { html, render } from "lit-html";
import { freshSeed } from "#core";
import type { Outcome } from "../app/mode";
import { Session } from "../app/session";
import { messageOf } from "../i18n";
import { firstLanguage } from "../i18n/languages";
import { comparison } from "../modes/compare/mode";
import { factsOf } from "../modes/compare/position";
import type { Action, State } from "../modes/compare/state";
import { GameView } from "../ui/game-view";
import { controlsIn, KEYS, type Key, reset, restated, rowsOf, ruleOf, stateFrom, type Values } from "./attributes";
import { startEngine, wordsIn } from "./engine";
import type { GemfallBoardElement } from "./types";
import { elementView } from "./view";

/** The nearest `lang`, across shadow roots too. */
function languageAround(element: Element): string | null | undefined {
  const root = element.getRootNode();
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;
  return element.closest("[lang]")?.getAttribute("lang") ?? (host && languageAround(host));
}

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** No `<style>` element, which a Content-Security-Policy would refuse. A sheet serves only the document that made it. */
function sheetFor(owner: Document, { CSSStyleSheet }: typeof globalThis): CSSStyleSheet {
  const sheet = sheets.get(owner) ?? new CSSStyleSheet();
  if (!sheets.has(owner)) sheet.replaceSync(ELEMENT_STYLE);
  sheets.set(owner, sheet);
  return sheet;
}

/** A function, because `HTMLElement` exists only where there is a DOM. */
export function boardElement(): CustomElementConstructor {
  return class extends HTMLElement implements GemfallBoardElement {
    static observedAttributes = [...KEYS, "controls", "lang"];

    readonly #root = this.attachShadow({ mode: "open" });
    /** It outlives the view, so a board that is moved in its page keeps its game. */
    #session: Session<State> | undefined;
    #view: GameView<State> | undefined;
    /** The attributes that have changed since the session last followed them. */
    #changed: Key[] = [];
    /** The rows as the host last knew them. */
    #rows = "";
    #rule = "";
    /** The board that it began from, for Reset. The attribute may since have been given the reader's moves. */
    #firstBoard: string | undefined;
    #isInPage = false;
    #isInView = true;
    /** For an author who gives no seed, so that a change of another attribute deals no new gems. */
    #seed: number | undefined;

    constructor() {
      super();
      // One that a script set before the upgrade would hide the getter.
      Reflect.deleteProperty(this, "rows");
    }

    get rows(): string[] {
      try {
        return [...factsOf(this.#current().state.position).rows];
      } catch {
        return [];
      }
    }

    connectedCallback(): void {
      const { ownerDocument: owner } = this;
      if (!owner.defaultView) return;
      this.#root.adoptedStyleSheets = [sheetFor(owner, owner.defaultView)];
      this.#isInPage = true;
      this.#show();
    }

    disconnectedCallback(): void {
      this.#isInPage = false;
      this.#unmount();
    }

    attributeChangedCallback(name: string, before: string | null, value: string | null): void {
      if (before === value) return;
      if (name === "controls" || name === "lang") this.#unmount();
      else this.#changed = [...new Set([...this.#changed, name as Key])];
      if (this.#isInPage) this.#show();
    }

    #values(): Values {
      this.#seed ??= freshSeed();
      const given = KEYS.filter((key) => this.hasAttribute(key)).map(
        (key) => [key, `${this.getAttribute(key)}`] as const,
      );
      return new Map<string, string>([["seed", String(this.#seed)], ...given]);
    }

    /** The session, up to date with the attributes. Throws while one is bad, and loses nothing. */
    #current(): Session<State> {
      startEngine();
      if (this.#session && this.#changed.length === 0) return this.#session;
      const [state, isFresh] = this.#session
        ? restated(this.#session.state, this.#session.step("undo") !== undefined, this.#changed, this.#values())
        : [stateFrom(this.#values()), true];
      const session =
        this.#session ??
        new Session(comparison, {
          changed: (outcome) => this.#acted(outcome),
          refused: (news) => session.send((now) => ({ state: now, news })),
        });
      [this.#session, this.#changed, this.#rows, this.#rule] = [session, [], rowsOf(state), ruleOf(state)];
      if (isFresh) this.#firstBoard = this.#values().get("board");
      if (isFresh) session.start({ state });
      else if (state !== session.state) session.send(() => ({ state }));
      return session;
    }

    #acted(outcome: Outcome<State>): void {
      const [rows, rule] = [rowsOf(outcome.state), ruleOf(outcome.state)];
      const hasMoved = rows !== this.#rows || (outcome.undoable && outcome.playback);
      const hasSwitched = rule !== this.#rule;
      [this.#rows, this.#rule] = [rows, rule];
      this.#view?.update(outcome);
      if (hasSwitched) this.dispatchEvent(new CustomEvent("rulechange", { bubbles: true, detail: { rule } }));
      if (hasMoved) this.dispatchEvent(new Event("change", { bubbles: true }));
    }

    #firstValues(): Values {
      const values = this.#values();
      if (this.#firstBoard === undefined) values.delete("board");
      else values.set("board", this.#firstBoard);
      return values;
    }

    #show(): void {
      const { ownerDocument: owner } = this;
      const words = wordsIn(firstLanguage(languageAround(this), owner.documentElement.lang));
      const frame = () => Object.assign(owner.createElement("div"), { className: "frame", lang: words.tag });
      try {
        const [session, controls] = [this.#current(), controlsIn(this.getAttribute("controls"))];
        if (this.#view) return;
        // Not as a `new` game, from which Undo would lead back.
        const restart: Action = (now) => ({ state: reset(now, this.#firstValues()), opens: "waiting" });
        const mode = { ...comparison, view: (view: GameView<State>) => elementView(view, controls, restart) };
        this.#view = new GameView(frame(), mode, session, {
          words: () => words,
          speed: () => (this.#isInView ? 1 : Infinity),
        });
        this.#root.replaceChildren(this.#view.root);
        this.#view.render();
        const watcher = new this.#view.window.IntersectionObserver((entries) => {
          this.#isInView = entries.at(-1)?.isIntersecting ?? true;
          if (!this.#isInView) session.pause();
        });
        watcher.observe(this.#view.root);
        this.#view.life.signal.addEventListener("abort", () => watcher.disconnect());
      } catch (error) {
        const cause = words.tools.badAttribute(messageOf(error)(words));
        this.#unmount();
        render(html`<p class="fault" role="alert">${cause}</p>`, this.#root.appendChild(frame()));
      }
    }

    #unmount(): void {
      this.#view?.destroy();
      this.#view = undefined;
      this.#root.replaceChildren();
      this.#session?.pause();
    }
  };
}
