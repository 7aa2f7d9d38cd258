// The element's life: its attributes in, its rows and its `change` event out.
import { freshSeed } from "#core";
import { html } from "../dom";
import { factsOf } from "../table/position";
import { calmed, type State } from "../table/state";
import { Table } from "../table/table";
import { messageOf } from "../words";
import { firstWords } from "../words/languages";
import { controlsIn, KEYS, type Key, reset, restated, rowsOf, stateFrom, type Values } from "./attributes";
import { startEngine } from "./engine";
import type { GemfallBoardElement } from "./types";
import { type BoardView, mountView } from "./view";

/** The nearest `lang`, across shadow roots too. */
function languageAround(element: Element): string | null | undefined {
  const root = element.getRootNode();
  return (
    element.closest("[lang]")?.getAttribute("lang") ?? (root instanceof ShadowRoot ? languageAround(root.host) : null)
  );
}

/** A function, because `HTMLElement` exists only where there is a DOM. */
export function boardElement(): CustomElementConstructor {
  // No `<style>` element, which a Content-Security-Policy would refuse.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(ELEMENT_STYLE);

  return class extends HTMLElement implements GemfallBoardElement {
    static observedAttributes = [...KEYS, "controls", "lang"];

    readonly #root = this.attachShadow({ mode: "open" });
    readonly #frame = this.#root.appendChild(html("div", { class: "frame" }));
    /** Plain data, so it outlives the view: a board that is moved in its page keeps its game. */
    #table: Table | undefined;
    /** The attributes that have changed since the table last followed them. */
    #changed: Key[] = [];
    #view: BoardView | undefined;
    #isInPage = false;
    /** For an author who gives no seed, so that a change of another attribute deals no new gems. */
    #seed: number | undefined;

    get rows(): string[] {
      try {
        return [...factsOf(this.#current().state.position).rows];
      } catch {
        return [];
      }
    }

    connectedCallback(): void {
      this.#root.adoptedStyleSheets = [sheet];
      this.#isInPage = true;
      this.#show();
    }

    disconnectedCallback(): void {
      this.#isInPage = false;
      this.#unmount();
    }

    attributeChangedCallback(name: string, before: string | null, value: string | null): void {
      if (before === value) return;
      const isKey = name !== "controls" && name !== "lang";
      if (isKey && !this.#changed.includes(name as Key)) this.#changed.push(name as Key);
      else if (!isKey) this.#unmount();
      if (this.#isInPage) this.#show();
    }

    #values(): Values {
      this.#seed ??= freshSeed();
      const given = KEYS.flatMap((key) => {
        const value = this.getAttribute(key);
        return value === null ? [] : [[key, value] as const];
      });
      return new Map<string, string>([["seed", String(this.#seed)], ...given]);
    }

    /** The table, up to date with the attributes. Throws while one is bad, and loses nothing. */
    #current(): Table {
      startEngine();
      if (!this.#table) this.#table = new Table(stateFrom(this.#values()), (before) => this.#acted(before));
      else if (this.#changed.length > 0) this.#table.state = restated(this.#table.state, this.#changed, this.#values());
      this.#changed = [];
      return this.#table;
    }

    #acted(before: State): void {
      const { state } = this.#current();
      this.#view?.render();
      const hasMoved = state.past !== before.past && (state.replay !== undefined || rowsOf(before) !== rowsOf(state));
      if (hasMoved) this.dispatchEvent(new Event("change", { bubbles: true }));
    }

    #show(): void {
      const words = firstWords(languageAround(this), document.documentElement.lang);
      this.#frame.lang = words.tag;
      try {
        const showing = { table: this.#current(), controls: controlsIn(this.getAttribute("controls")), words };
        this.#view ??= mountView(this.#root, this.#frame, { ...showing, reset: (now) => reset(now, this.#values()) });
        this.#view.render();
      } catch (error) {
        const cause = messageOf(error)(words);
        this.#unmount();
        this.#frame.replaceChildren(html("p", { class: "notice", role: "alert" }, words.badAttribute(cause)));
      }
    }

    #unmount(): void {
      if (this.#view && this.#table) this.#table.state = calmed(this.#table.state, { news: this.#table.state.news });
      this.#view?.destroy();
      this.#view = undefined;
    }
  };
}
