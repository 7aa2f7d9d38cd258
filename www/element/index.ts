// `<gemfall-board>`. Importing it does nothing where it is defined already, or where it could not draw: on a server,
// or under jsdom, which has no adopted style sheets.
if (globalThis.document?.adoptedStyleSheets && !customElements.get("gemfall-board")) {
  // Not an import, since lit-html needs a document as soon as it loads.
  const { boardElement }: typeof import("./board-element") = require("./board-element");
  customElements.define("gemfall-board", boardElement());
}
