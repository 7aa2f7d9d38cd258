import "./dispose";
import { type Address, readAddress } from "./address";
import { comparison } from "./compare";
import { button, element } from "./dom";
import { loadEngine } from "./engine";
import { playView } from "./play";
import { onChoice } from "./rule-switch";
import type { View } from "./view";
import { notify } from "./voice";
import { messageOf, onLanguage, switchLanguage, useLanguage } from "./words";

function start(): void {
  const compare = comparison();
  const play = playView((position, cell) => {
    compare.aimAt(cell);
    go(compare, position);
  });
  let view: View | undefined;

  function go(next: View, address?: Address): void {
    view?.leave();
    view = next;
    button("to-compare").setAttribute("aria-pressed", String(next === compare));
    button("to-play").setAttribute("aria-pressed", String(next === play));
    next.enter(address);
  }

  function open(address: Address): void {
    go(address.has("game") || address.has("replay") ? play : compare, address);
  }

  element("app").hidden = element("views").hidden = false;
  open(readAddress());
  button("to-compare").addEventListener("click", () => view !== compare && go(compare));
  button("to-play").addEventListener("click", () => view !== play && go(play));
  onChoice((choice) => view?.choose(choice));
  onLanguage(() => view?.refresh());
  addEventListener("hashchange", (event) => {
    const address = readAddress(event.newURL);
    open(address);
    useLanguage(address.get("lang"));
  });
}

useLanguage(readAddress().get("lang"));
button("language").addEventListener("click", switchLanguage);
loadEngine().then(start, (error: unknown) => notify(messageOf(error)));
