// What the page keeps in the browser. Storage may be blocked, full or hold anything, and none of that stops play.

const PREFIX = "gemfall.v1.";

export function stored(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function store(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // It is then kept for this visit only.
  }
}
