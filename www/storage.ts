// What the page keeps in the browser. Storage may be blocked, full or hold anything, and none of that stops play.

const PREFIX = "gemfall.v1.";

class Store {
  /** What the browser would not take, kept for this visit only. */
  private readonly refused = new Map<string, string>();

  constructor(private readonly area: "localStorage" | "sessionStorage") {}

  get(key: string): string | undefined {
    try {
      return this.refused.get(key) ?? window[this.area].getItem(PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  set(key: string, value: string): void {
    try {
      window[this.area].setItem(PREFIX + key, value);
      this.refused.delete(key);
    } catch {
      this.refused.set(key, value);
    }
  }
}

export const browser = new Store("localStorage");
export const tab = new Store("sessionStorage");
