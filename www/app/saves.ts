// One view's saved games. Each has a key of its own, so that no write to one can touch another.
import { messageOf } from "../i18n";
import { freshId, type Game, newGame } from "./game";
import { Link, linkChecksum } from "./link";
import type { Mode } from "./mode";
import { storage } from "./storage";

const VERSION = 1;
/** How many games are kept beside those that wait. */
const MAX_OTHERS = 20;

export interface Save {
  id: string;
  revision: number;
  time: number;
  link: string;
  local: string;
  trail: string[];
  variant?: string;
  pin?: string;
  isOver?: boolean;
}

/** Of saves that are newest first, the one that waits: the first that is unfinished, or else the first. */
export const waitingOf = (saves: Save[]): Save | undefined => saves.find((save) => !save.isOver) ?? saves[0];

let lastTime = 0;

export class Saves<State> {
  private readonly prefix: string;

  /** `refused` is called when the browser will not take a save. */
  constructor(
    private readonly mode: Mode<State>,
    private readonly refused: () => void,
  ) {
    this.prefix = `saved.${mode.name}.`;
  }

  read(id: string): Save | undefined {
    try {
      const { version, ...save } = JSON.parse(storage.get(this.prefix + id) ?? "");
      const isWhole = typeof save.link === "string" && Array.isArray(save.trail) && save.time >= 0 && save.revision > 0;
      return version === VERSION && isWhole ? { ...save, id, local: String(save.local) } : undefined;
    } catch {
      return undefined;
    }
  }

  /** Newest first. */
  list(): Save[] {
    const saves = storage.keys(this.prefix).flatMap((key) => this.read(key.slice(this.prefix.length)) ?? []);
    return saves.sort((a, b) => b.time - a.time);
  }

  /** Storage may hold anything, so a save may not open. */
  stateOf({ link, local }: Pick<Save, "link" | "local">): State | undefined {
    try {
      return this.mode.fromLink(new Link(link, local)).state;
    } catch (error) {
      messageOf(error);
      return undefined;
    }
  }

  load(save: Save): Game<State> | undefined {
    const [state, { id, revision, link, trail }] = [this.stateOf(save), save];
    return state && { ...newGame(state), id, revision, link, trail };
  }

  /** The save, if another tab has written it since this one did. Two that write at once reach the same revision. */
  private newer(game: Game<State>, link: string): Save | undefined {
    const save = this.read(game.id);
    return save && (save.revision !== game.revision || save.link !== link) ? save : undefined;
  }

  /** Follows another tab's moves. If those did not go on from this tab's, both are kept, as two games. */
  catchUp(game: Game<State>): void {
    const save = this.newer(game, game.link);
    const latest = save?.trail.includes(linkChecksum(game.link)) && this.load(save);
    if (latest) Object.assign(game, latest);
    else if (save) this.write(game, game.link);
  }

  /** Writes only on top of what this tab read, which had `linkBefore`. Otherwise the game goes on under a new id. */
  write(game: Game<State>, linkBefore: string): boolean {
    if (this.newer(game, linkBefore)) Object.assign(game, { id: freshId(), revision: 0 });
    game.revision += 1;
    const { id, revision, link, trail, state } = game;
    const { variant, pin, isOver } = this.mode.summary(state);
    lastTime = Math.max(Date.now(), lastTime + 1);
    const local = this.mode.toLocal?.(state) ?? "";
    const save = { version: VERSION, revision, time: lastTime, link, local, variant, pin, isOver, trail };
    const isTaken = storage.set(this.prefix + id, JSON.stringify(save));
    if (!isTaken) this.refused();
    else if (revision === 1) this.prune();
    return isTaken;
  }

  private prune(): void {
    const all = this.list();
    const others = all.filter((save) => !save.pin || save !== waitingOf(all.filter(({ pin }) => pin === save.pin)));
    for (const { id } of others.slice(MAX_OTHERS)) storage.remove(this.prefix + id);
  }

  /** An old key is removed only once its game is safe under a new one. */
  migrate(): void {
    for (const { store, key, link: oldLink, local = "" } of this.mode.oldSaves?.() ?? []) {
      const state = this.stateOf({ link: oldLink, local });
      if (!state) continue;
      const [link, ownLocal] = [this.mode.toLink(state), this.mode.toLocal?.(state) ?? ""];
      const isKnown = this.list().some((save) => save.link === link && save.local === ownLocal);
      const trail = [oldLink, link].map(linkChecksum);
      if (isKnown || this.write({ ...newGame(state), link, trail }, link)) store.remove(key);
    }
  }
}
