// Which view the address names.
import "./package/dispose";
import { Position, readLink } from "#core";
import { compareView } from "./compare";
import { button, element, onClicks } from "./dom";
import { loadEngine } from "./engine";
import { switchLanguage, useLanguage, words } from "./language";
import { type Arrival, beginEntry, firstArrival, onArrival } from "./navigation";
import { showOnlyFor } from "./parts";
import { mountSwitch } from "./parts/rule-switch";
import { clickUnderSecondFinger } from "./second-finger";
import type { Frame, Tab, View, ViewName } from "./view";
import { notify, speakAgain, tryAgain } from "./voice";
import { withFull } from "./waiting";
import { messageOf } from "./words";

/** Found without the engine, whose own failure must be told in it. */
const languageIn = ({ pairs }: Arrival): string | undefined => pairs.match(/[#&;]lang=([\w-]*)/)?.[1];

const NAMES: Tab[] = ["compare", "play", "puzzles"];

/** The keys of a link that name a view. */
const ROUTES = new Map<string, ViewName>([
  ["game", "play"],
  ["replay", "play"],
  ["level", "levels"],
  ...["puzzle", "pairs", "swaps", "deal"].map((key) => [key, "puzzles"] as const),
]);

let view: View | undefined;

function start(): void {
  const showSwitch = mountSwitch(element("rules"), (choice) => view?.choose(choice));
  const frame: Frame = {
    show(current, parts, rules) {
      document.body.dataset.mode = parts;
      showOnlyFor(document, parts);
      for (const name of NAMES) button(`to-${name}`).setAttribute("aria-pressed", String(name === current));
      showSwitch(rules, words);
    },
    go(name, pairs) {
      whenReady(name, pairs, (next) => {
        view?.stop();
        beginEntry();
        enter(next, pairs === undefined ? undefined : { pairs, isReturn: false });
        scrollTo(0, 0);
      });
    },
  };
  const compare = compareView(frame);
  const views: Partial<Record<ViewName, View>> = {};
  /** The view that each tab last showed. */
  const latest: Record<Tab, ViewName> = { compare: "compare", play: "play", puzzles: "puzzles" };
  /** Counts the visitor's wishes, so that a view that arrives late does not replace a later one. */
  let wishes = 0;

  function whenReady(name: ViewName, pairs: string | undefined, ready: (view: View) => void): void {
    const wish = ++wishes;
    if (name === "compare" && Position.isExact(pairs ?? "")) {
      ready(compare);
      return;
    }
    withFull((full) => {
      if (wish !== wishes) return;
      latest[name === "levels" ? "play" : name] = name;
      views[name] ??= name === "compare" ? compare : full[name](frame);
      ready(views[name]);
    });
  }

  function enter(next: View, arrival: Arrival | undefined): void {
    view?.leave();
    notify(undefined);
    speakAgain();
    element("app").hidden = false;
    view = next;
    view.enter(arrival);
  }

  function arrive(arrival: Arrival): void {
    const names = readLink(arrival.pairs).map(([key]) => ROUTES.get(key));
    const name = names.find(Boolean) ?? "compare";
    useLanguage(languageIn(arrival));
    whenReady(name, arrival.pairs, (next) => enter(next, arrival));
  }

  for (const name of NAMES) {
    const tab = button(`to-${name}`);
    tab.addEventListener("click", () =>
      tab.getAttribute("aria-pressed") === "true" ? wishes++ : frame.go(latest[name]),
    );
  }
  element("views").hidden = false;
  clickUnderSecondFinger();
  onArrival(arrive);
  arrive(firstArrival());
}

useLanguage(languageIn(firstArrival()));
onClicks({
  language() {
    switchLanguage();
    speakAgain();
    view?.render();
  },
  dismiss: () => notify(undefined),
  retry: tryAgain,
});
loadEngine()
  .finally(() => {
    element("loading").hidden = true;
  })
  .then(start, (error: unknown) => notify(messageOf(error), () => location.reload()));
