// Which view the address names.
import "./dispose";
import { readLink } from "#core";
import { compareView } from "./compare";
import { button, element } from "./dom";
import { loadEngine } from "./engine";
import { switchLanguage, useLanguage, words } from "./language";
import { type Arrival, beginEntry, firstArrival, onArrival } from "./navigation";
import { playView } from "./play";
import { mountSwitch } from "./rule-switch";
import { clickUnderSecondFinger } from "./second-finger";
import type { Frame, View, ViewName } from "./view";
import { notify, speakAgain } from "./voice";
import { messageOf } from "./words";

/** Found without the engine, whose own failure must be told in it. */
const languageIn = ({ pairs }: Arrival): string | undefined => pairs.match(/[#&;]lang=([\w-]*)/)?.[1];

let view: View | undefined;

function start(): void {
  const showSwitch = mountSwitch(element("rules"), (choice) => view?.choose(choice));
  const frame: Frame = {
    show(current, parts, rules) {
      document.body.dataset.mode = parts;
      for (const part of document.querySelectorAll<HTMLElement>("[data-for]")) {
        part.hidden = !part.dataset.for?.split(" ").includes(parts);
      }
      for (const name of names) button(`to-${name}`).setAttribute("aria-pressed", String(name === current));
      showSwitch(rules, words);
    },
    go(name, pairs) {
      view?.stop();
      beginEntry();
      enter(name, pairs === undefined ? undefined : { pairs, isReturn: false });
      scrollTo(0, 0);
    },
  };
  const views: Record<ViewName, View> = { compare: compareView(frame), play: playView(frame) };
  const names = Object.keys(views) as ViewName[];

  function enter(name: ViewName, arrival: Arrival | undefined): void {
    view?.leave();
    notify(undefined);
    view = views[name];
    view.enter(arrival);
  }

  function arrive(arrival: Arrival): void {
    const isGame = readLink(arrival.pairs).some(([key]) => key === "game" || key === "replay");
    useLanguage(languageIn(arrival));
    enter(isGame ? "play" : "compare", arrival);
  }

  for (const name of names) {
    const tab = button(`to-${name}`);
    tab.addEventListener("click", () => tab.getAttribute("aria-pressed") === "true" || frame.go(name));
  }
  element("app").hidden = element("views").hidden = false;
  clickUnderSecondFinger();
  onArrival(arrive);
  arrive(firstArrival());
}

useLanguage(languageIn(firstArrival()));
button("language").addEventListener("click", () => {
  switchLanguage();
  speakAgain();
  view?.render();
});
button("dismiss").addEventListener("click", () => notify(undefined));
loadEngine()
  .finally(() => element("loading").remove())
  .then(start, (error: unknown) => notify(messageOf(error)));
