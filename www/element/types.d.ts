/** Every attribute is optional, and may be changed at any time. */
export interface GemfallBoardAttributes {
  /** Rows of letters, such as `RGB/GBR`. Without it, a board is dealt from `seed`. */
  board?: string;
  /** A rule's name: `star`, `cross`, `both`, `puyo`, `star:4`… */
  rule?: string;
  refill?: "on" | "off";
  colors?: number | string;
  seed?: number | string;
  /** The visible rows of a Puyo field. */
  visible?: number | string;
  tool?: "swap" | "explain" | "paint";
  /** The cell to explain, as `ROW,COL` from 0. */
  cell?: string;
  /** How many steps of its check have been taken. */
  probe?: number | string;
  forget?: "on" | "off";
  clear?: "on" | "off";
  marks?: "on" | "off";
  brush?: string;
  score?: number | string;
  chain?: number | string;
  from?: string;
  star?: string;
  cross?: string;
  offer?: string;
  well?: string;
  /** The controls to show, with spaces between, or `none`. */
  controls?: string;
  /** `en`, `zh-Hant` or `ja`. Without it, the language around the element, or else the browser's. */
  lang?: string;
}

/** `<gemfall-board>`. A `change` event follows each move, and a `rulechange` each switch of the rule. */
export interface GemfallBoardElement extends HTMLElement {
  /** The board as it stands, top row first. It has no rows while an attribute is bad. */
  readonly rows: string[];
}

declare global {
  interface HTMLElementTagNameMap {
    "gemfall-board": GemfallBoardElement;
  }
  interface HTMLElementEventMap {
    rulechange: CustomEvent<{ rule: string }>;
  }
}
