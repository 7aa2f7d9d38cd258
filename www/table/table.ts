// The one home of a comparison's state.
import { messageOf } from "../words";
import { type Action, calmed, type State } from "./state";

export class Table {
  /** `prepare` comes before every action. */
  constructor(
    public state: State,
    private readonly changed: (before: State) => void,
    private readonly prepare: Action = (state) => state,
  ) {}

  act(action: Action): void {
    const before = this.state;
    const state = this.prepare(before);
    try {
      this.state = action(state);
    } catch (error) {
      this.state = calmed(state, { news: messageOf(error) });
    }
    this.changed(before);
  }

  /** A change that is no action, such as the mouse moving or a letter being typed. */
  set(changes: Partial<State>): void {
    const before = this.state;
    this.state = { ...before, ...changes };
    this.changed(before);
  }
}
