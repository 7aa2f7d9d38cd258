// The one home of a comparison's state.
import { messageOf } from "../words";
import { loadDraft } from "./actions";
import { type Action, calmed, type State } from "./state";

export class Table {
  constructor(
    public state: State,
    private readonly changed: (state: State) => void,
  ) {}

  /** Anything typed is loaded first, so that no action works on a board that the visitor has replaced. */
  act(action: Action): void {
    const state = loadDraft(this.state);
    try {
      this.state = action(state);
    } catch (error) {
      this.state = calmed(state, { news: messageOf(error) });
    }
    this.changed(this.state);
  }

  /** A change that is no action, such as the mouse moving or a letter being typed. */
  set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    this.changed(this.state);
  }
}
