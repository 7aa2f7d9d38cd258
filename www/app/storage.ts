// What the page keeps in the browser. Storage may be blocked, full or hold anything, and none of that stops play.

const PREFIX = "gemfall.v1.";

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export class Store {
  /** What the browser would not take, kept for this visit only. */
  private readonly refused = new Map<string, string>();

  constructor(private readonly area: () => Storage) {}

  get(key: string): string | undefined {
    return this.refused.get(key) ?? attempt(() => this.area().getItem(PREFIX + key)) ?? undefined;
  }

  /** Says whether the browser took it. */
  set(key: string, value: string): boolean {
    try {
      this.area().setItem(PREFIX + key, value);
      this.refused.delete(key);
      return true;
    } catch {
      this.refused.set(key, value);
      return false;
    }
  }

  remove(key: string): void {
    this.refused.delete(key);
    attempt(() => this.area().removeItem(PREFIX + key));
  }

  keys(start: string): string[] {
    const stored = attempt(() => Object.keys(this.area()))?.filter((key) => key.startsWith(PREFIX)) ?? [];
    const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.refused.keys()]);
    return [...all].filter((key) => key.startsWith(start));
  }
}

export const storage = new Store(() => localStorage);
/** Only earlier releases wrote to it. */
export const tabStorage = new Store(() => sessionStorage);
