// The element's life: its attributes in, its rows and its `change` event out.
import { freshSeed } from "#core";
import { html } from "../dom";
import { factsOf } from "../table/position";
import { calmed, type State } from "../table/state";
import { Table } from "../table/table";
import { type Message, messageOf } from "../words";
import { firstWords } from "../words/languages";
import { controlsIn, KEYS, type Key, restated, stateFrom, type Values } from "./attributes";
import { startEngine } from "./engine";
import type { GemfallBoardElement } from "./types";
import { type BoardView, mountView } from "./view";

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
    #view: BoardView | undefined;
    #isInPage = false;
    /** For an author who gives no seed, so that only Reset or a new `board` changes the gems. */
    #seed: number | undefined;

    get rows(): string[] {
      const table = this.#table ?? this.#attempt(() => this.#open());
      return table ? [...factsOf(table.state.position).rows] : [];
    }

    connectedCallback(): void {
      this.#root.adoptedStyleSheets = [sheet];
      this.#isInPage = true;
      this.#mount();
    }

    disconnectedCallback(): void {
      this.#isInPage = false;
      this.#unmount();
    }

    attributeChangedCallback(name: string, before: string | null, value: string | null): void {
      if (before === value) return;
      const table = this.#table;
      if (table && name !== "controls" && name !== "lang") {
        const state = this.#attempt(() => restated(table.state, name as Key, this.#values()));
        if (state) table.state = state;
        else this.#table = undefined;
        if (state && this.#view) {
          this.#view.render();
          return;
        }
      }
      if (this.#isInPage) this.#mount();
    }

    #values(): Values {
      this.#seed ??= freshSeed();
      const given = KEYS.flatMap((key) => {
        const value = this.getAttribute(key);
        return value === null ? [] : [[key, value] as const];
      });
      return new Map<string, string>([["seed", String(this.#seed)], ...given]);
    }

    #open(): Table {
      startEngine();
      const table: Table = new Table(stateFrom(this.#values()), (before) => this.#changed(before, table.state));
      this.#table = table;
      return table;
    }

    #changed(before: State, state: State): void {
      this.#view?.render();
      const rowsOf = ({ position }: State): string => String(factsOf(position).rows);
      const hasMoved = state.past !== before.past && (state.replay !== undefined || rowsOf(before) !== rowsOf(state));
      if (hasMoved) this.dispatchEvent(new Event("change", { bubbles: true }));
    }

    #attempt<Value>(work: () => Value, failed?: (cause: Message) => void): Value | undefined {
      try {
        return work();
      } catch (error) {
        const cause = messageOf(error);
        failed?.(cause);
        return undefined;
      }
    }

    #mount(): void {
      this.#unmount();
      const words = firstWords(this.closest("[lang]")?.getAttribute("lang"), document.documentElement.lang);
      this.#frame.lang = words.tag;
      const show = (): void => {
        const controls = controlsIn(this.getAttribute("controls"));
        const table = this.#table ?? this.#open();
        const reset = (): State => stateFrom(this.#values());
        this.#view = mountView(this.#root, this.#frame, { table, controls, words, reset });
        this.#view.render();
      };
      this.#attempt(show, (cause) =>
        this.#frame.replaceChildren(html("p", { class: "notice", role: "alert" }, words.badAttribute(cause(words)))),
      );
    }

    #unmount(): void {
      if (this.#view && this.#table) this.#table.state = calmed(this.#table.state, { news: this.#table.state.news });
      this.#view?.destroy();
      this.#view = undefined;
    }
  };
}
