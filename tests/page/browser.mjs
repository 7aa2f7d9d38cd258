// The page's shell and modes in Node, in a browser that is only storage, history and workers.
import { readFileSync } from "node:fs";
import { bundle } from "../../xtask/bundle/scripts.mjs";
import { chance } from "./chance.mjs";

const source = await bundle("tests/page/modules.mjs", { core: "full", format: "esm", platform: "node", minify: false });
// The name keeps the whole source out of a stack trace.
export const page = await import(`data:text/javascript,${encodeURIComponent(`${source}//# sourceURL=page.js`)}`);
export const { compare, falling, levels, puzzles, versus } = page;

/** A job runs whole, in one turn of the event loop. */
class Worker {
  postMessage(request) {
    if (!Array.isArray(request)) return;
    setImmediate(() => page.runTask(request, (data) => this.isEnded || this.onmessage({ data })));
  }

  terminate() {
    this.isEnded = true;
  }
}

// Fresh seeds are seeded too, so that a failure comes again.
const { below } = chance(2026);
crypto.getRandomValues = (bytes) => bytes.set(bytes.map(() => below(256)));

const wasm = readFileSync("target/bindings/full.wasm");
page.useDelivery({
  wasm: async () => wasm,
  fullScript: async () => page.full,
  catalogue: async (language, name) => page.catalogue(language, name),
  worker: () => new Worker(),
});
await page.loadFull();
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });

function storageOf(items) {
  const methods = {
    getItem: (key) => area[key] ?? null,
    setItem(key, value) {
      if (methods.isFull) throw new Error("QuotaExceededError");
      area[key] = value;
    },
    removeItem: (key) => delete area[key],
  };
  const area = Object.assign(Object.create(methods), items);
  return area;
}

/** Begins a browser with these items stored, and gives a first tab on `pairs`. */
export function visit(pairs = "", { localStorage = {}, sessionStorage = {} } = {}) {
  for (const key of page.storage.keys("")) page.storage.remove(key);
  Object.assign(globalThis, { localStorage: storageOf(localStorage), sessionStorage: storageOf(sessionStorage) });
  return new Tab().open(pairs);
}

export const fillStorage = () => Object.assign(Object.getPrototypeOf(localStorage), { isFull: true });

/** Lets the jobs that are wanted now finish. */
export async function jobsDone() {
  for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
}

const STATUSES = {
  compare: (state, news) => (state.tool === "explain" ? compare.checkWords(state)[0] : compare.statusOf(state, news)),
  levels: (state, news) => levels.statusOf(state, news, false),
  falling: falling.statusOf,
  versus: versus.statusOf,
  puzzles: (state, news) => puzzles.statusOf(state, news, false),
};

export class Tab {
  history = [];
  at = -1;

  /** As by typing an address. */
  open(pairs) {
    this.#push({ pairs });
    return this.reload();
  }

  async reload() {
    this.session?.pause();
    const router = {
      show: (entry, isNew) => (isNew ? this.#push(entry) : this.history.splice(this.at, 1, entry)),
      addressOf: (pairs) => `https://gemfall.test/#${pairs}`,
    };
    this.shell = new page.Shell(page.ROUTES, router, () => {});
    await this.shell.arrive(this.history[this.at]);
    return this;
  }

  #push(entry) {
    this.history.splice(++this.at, Infinity, entry);
  }

  async back(entries = 1) {
    if (!this.history[this.at - entries]) return;
    this.at -= entries;
    await this.shell.arrive(this.history[this.at]);
  }

  go(view) {
    return this.shell.go(page.ROUTES.find(({ name }) => name === view));
  }

  send(...actions) {
    for (const action of actions) this.session.send(action);
    return this;
  }

  choose(rule) {
    return this.send(this.session.mode.chooseRule(rule));
  }

  undo() {
    this.session.step("undo")();
  }

  redo() {
    this.session.step("redo")();
  }

  /** The states of the view's saved games, newest first. */
  saved() {
    return this.session.saves.list().map((save) => this.session.saves.stateOf(save));
  }

  /** The links that Share copies. */
  shared() {
    return this.session.mode.shareLinks(this.state).map((pairs) => this.shell.addressOf(pairs));
  }

  get session() {
    return this.shell?.session;
  }

  get state() {
    return this.session.state;
  }

  get pairs() {
    return this.history[this.at].pairs;
  }

  get address() {
    return Object.fromEntries(new URLSearchParams(this.pairs.replaceAll("+", "%2B")));
  }

  say(message) {
    return message?.(this.shell.translator.words);
  }

  get status() {
    return this.say(STATUSES[this.session.mode.name](this.state, this.session.news));
  }

  get notice() {
    return this.say(this.shell.notice?.message);
  }
}

/** Makes some moves, in whichever view a tab is on. */
export function play(tab, moves = 1, choose = ([first]) => first) {
  const move = {
    compare({ position }) {
      const { hint } = compare.hint(tab.state).state.transient;
      const { rows } = compare.factsOf(position);
      if (hint) tab.send(compare.swap(...hint.swap));
      else tab.send(compare.set({ brush: rows[0][0] === "R" ? "G" : "R" }), compare.paint([0, 0], false));
    },
    levels: ({ game }) => game.hint() && tab.send(levels.swap(...game.hint())),
    puzzles({ game, maker }) {
      if (maker) tab.send(puzzles.paint([0, choose([0, 1, 2])]), puzzles.liftBrush);
      else if (game.moves().length > 0) tab.send(puzzles.play(choose(game.moves())));
    },
    falling({ game, isPaused }) {
      if (isPaused) tab.send(falling.togglePause);
      const { pieces } = game.state;
      tab.send(falling.give(choose(["down", "left", "right"])), falling.give("drop"));
      while (!game.state.isOver && !tab.state.isPaused && (game.state.pause > 0 || game.state.pieces === pieces))
        tab.send(falling.tick);
    },
    versus({ round, isPaused }) {
      if (isPaused) tab.send(versus.togglePause);
      const { pieces } = round.state.sides[0];
      tab.send(versus.give(choose(["down", "left", "right"])), versus.give("drop"));
      const isHeld = ({ sides: [side] }) => side.pieces > pieces && side.piece.length > 0;
      while (versus.isRunning(tab.state) && !isHeld(round.state)) {
        tab.send(versus.tick);
        const wanted = versus.computerJob(tab.state);
        if (wanted) tab.send(wanted.answered([], true));
      }
    },
  }[tab.session.mode.name];
  for (let count = 0; count < moves; count++) move(tab.state);
  tab.session.pause();
  return tab;
}
