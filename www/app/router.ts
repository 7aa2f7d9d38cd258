// The address bar and the browser's history. They are written from the state, and read only when the visitor moves them.
import { tabStorage } from "./storage";

const RETRY_TIME = 1000;

/** An entry of the history. The ids are there if it is one that we wrote, come back to by Reload, Back or Forward. */
export interface Entry {
  pairs: string;
  /** The game that it showed, and the one that Undo led to from there. */
  id?: string | undefined;
  before?: string | undefined;
}

export class Router {
  private wanted: (Entry & { isNew: boolean }) | undefined;
  private retry: number | undefined;

  get entry(): Entry {
    return { pairs: location.hash.slice(1), id: history.state?.id, before: history.state?.before };
  }

  /** Earlier releases marked their entries so, and kept the address in storage, since the address bar can lag. */
  get firstEntry(): Entry {
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const stored = history.state === "gemfall" && visit?.type === "reload" && tabStorage.get("address");
    return stored ? { pairs: stored.slice(1) } : this.entry;
  }

  /** A new entry lets Back return to the present one. */
  show(entry: Entry, isNew: boolean): void {
    this.wanted = { ...entry, isNew: isNew || this.wanted?.isNew === true };
    this.write();
  }

  addressOf(pairs: string): string {
    return `${location.href.split("#")[0]}#${pairs}`;
  }

  onArrival(arrived: (entry: Entry) => void): void {
    addEventListener("popstate", () => {
      this.wanted = undefined;
      arrived(this.entry);
    });
  }

  private write(): void {
    clearTimeout(this.retry);
    if (!this.wanted) return;
    const { pairs, id, before, isNew } = this.wanted;
    const isWritten = (): boolean => this.entry.pairs === pairs && this.entry.id === id;
    try {
      if (!isWritten()) history[isNew ? "pushState" : "replaceState"]({ id, before }, "", `#${pairs}`);
    } catch {
      // Safari throws when this is called too often, and a sandboxed frame always does.
    }
    // Chromium ignores the call in silence, so only the result tells.
    if (isWritten()) this.wanted = undefined;
    else this.retry = window.setTimeout(() => this.write(), RETRY_TIME);
  }
}
