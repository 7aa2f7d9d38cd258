import type { Choice, Switch } from "#core";
import type { Arrival } from "./navigation";

export type Tab = "compare" | "play" | "puzzles";
/** Levels are under the Play tab. */
export type ViewName = Tab | "levels";

/** One use of the page's tray, rule switch and status line. */
export interface View {
  /** Takes them over, at the address arrived at or, with none, where it left off. */
  enter(arrival?: Arrival): void;
  /** Stops whatever is running. */
  stop(): void;
  /** Gives up the tray. */
  leave(): void;
  choose(choice: Choice): void;
  render(): void;
}

/** What the page does for its views. */
export interface Frame {
  /** `current` is the view whose button is pressed. `parts` names the `data-for` parts to show. */
  show(current: Tab | undefined, parts: string, rules: Switch): void;
  /** Goes to a view, so that Back returns. */
  go(view: ViewName, pairs?: string): void;
}
