// Work that needs the full engine.
import { element } from "./dom";
import { arrived, type Full, needFull } from "./engine";
import { notify } from "./voice";
import { messageOf } from "./words";

/** Calls `work` at once if it can. Otherwise the page says that it is loading, and after a failure offers to try again. */
export function withFull(work: (full: Full) => void): void {
  if (arrived) {
    work(arrived);
    return;
  }
  element("loading").hidden = false;
  needFull()
    .finally(() => {
      element("loading").hidden = true;
    })
    .then(work, (error: unknown) => notify(messageOf(error), () => withFull(work)));
}
