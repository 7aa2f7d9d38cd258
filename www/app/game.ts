// A game as one tab holds it.
import { freshSeed } from "#core";

export interface Game<State> {
  id: string;
  /** That of the save which this tab last read or wrote; 0 while there is none. */
  revision: number;
  state: State;
  link: string;
  /** The checksums of the addresses that it has had, oldest first. */
  trail: string[];
  past: State[];
  future: State[];
  /** The games that Undo and Redo lead to, once this one has nothing to take back or make again. */
  before?: Game<State> | undefined;
  after?: Game<State> | undefined;
}

export const freshId = (): string => [freshSeed(), freshSeed()].map((part) => part.toString(36)).join("");

export function newGame<State>(state: State): Game<State> {
  return { id: freshId(), revision: 0, state, link: "", trail: [], past: [], future: [] };
}
