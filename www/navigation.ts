// The address bar and the browser's history. They are written from the state, and read only when the visitor moves them.
import { LINK_VERSION, writePairs } from "./address";
import { chosenLanguage } from "./language";
import { tab } from "./storage";

const RETRY_TIME = 1000;
/** Marks the history's entries that we wrote, as against a link that was opened. */
const OURS = "gemfall";

let wanted = "";
let wantsEntry = false;
let retry: number | undefined;

const hashOf = (pairs: string): string => `#${pairs}&${writePairs({ lang: chosenLanguage, v: LINK_VERSION })}`;

export const linkTo = (pairs: string): string => location.href.split("#")[0] + hashOf(pairs);

function write(): void {
  clearTimeout(retry);
  const isWritten = (): boolean => location.hash === wanted && history.state === OURS;
  try {
    if (!isWritten()) history[wantsEntry ? "pushState" : "replaceState"](OURS, "", wanted);
  } catch {
    // Safari throws when this is called too often, and a sandboxed frame always does.
  }
  // Chromium ignores the call in silence, so only the result tells.
  if (isWritten()) wantsEntry = false;
  else retry = window.setTimeout(write, RETRY_TIME);
}

export function showAddress(pairs: string): void {
  if (hashOf(pairs) === wanted && !wantsEntry) return;
  wanted = hashOf(pairs);
  tab.set("address", wanted);
  write();
}

/** Makes the next address a new entry, so that Back returns to the present one. */
export function beginEntry(): void {
  wantsEntry = true;
}

export interface Arrival {
  pairs: string;
  /** Whether the visitor has come back to an address of ours, by Reload, Back or Forward. */
  isReturn: boolean;
}

export function firstArrival(): Arrival {
  const isReturn = history.state === OURS;
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // The address bar can lag behind the state, when the browser limits how often it is written.
  const latest = isReturn && visit?.type === "reload" ? tab.get("address") : undefined;
  return { pairs: latest ?? location.hash, isReturn };
}

export function onArrival(arrived: (arrival: Arrival) => void): void {
  addEventListener("popstate", () => {
    clearTimeout(retry);
    [wanted, wantsEntry] = ["", false];
    arrived({ pairs: location.hash, isReturn: history.state === OURS });
  });
}
