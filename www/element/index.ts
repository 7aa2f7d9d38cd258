// `<gemfall-board>`. Importing it does nothing where there is no DOM, or where it is defined already.
if (typeof customElements === "object" && !customElements.get("gemfall-board")) {
  // Not an import, since lit-html needs a document as soon as it loads.
  const { boardElement }: typeof import("./board-element") = require("./board-element");
  customElements.define("gemfall-board", boardElement());
}
