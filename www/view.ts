import type { Address } from "./address";
import type { Choice } from "./rule-switch";

/** One use of the page's board, rule switch and status line. */
export interface View {
  /** Takes them over, at the position in the address or, with none, where it left off. */
  enter(address?: Address): void;
  /** Stops whatever is running. */
  leave(): void;
  choose(choice: Choice): void;
  /** Says everything again, in the present language. */
  refresh(): void;
}
