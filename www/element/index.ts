// `<gemfall-board>`. Importing it does nothing where there is no DOM, or where it is defined already.
import { boardElement } from "./board-element";

if (typeof customElements === "object" && !customElements.get("gemfall-board")) {
  customElements.define("gemfall-board", boardElement());
}
