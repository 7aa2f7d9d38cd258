import "./dispose";
import { readAddress } from "./address";
import { comparison } from "./compare";
import { button, element } from "./dom";
import { loadEngine } from "./engine";
import { onChoice } from "./rule-switch";
import { notify } from "./voice";
import { messageOf, onLanguage, switchLanguage, useLanguage } from "./words";

function start(): void {
  const view = comparison();
  element("app").hidden = false;
  view.enter(readAddress());
  onChoice((choice) => view.choose(choice));
  onLanguage(() => view.refresh());
  addEventListener("hashchange", (event) => {
    const address = readAddress(event.newURL);
    view.enter(address);
    useLanguage(address.get("lang"));
  });
}

useLanguage(readAddress().get("lang"));
button("language").addEventListener("click", switchLanguage);
loadEngine().then(start, (error: unknown) => notify(messageOf(error)));
