// Loading a text that was typed or pasted. It takes the full engine's reader.
import { arrived, type Full } from "../engine";
import { notesOn, refillNote } from "../table/actions";
import { factsOf, linkOf } from "../table/position";
import { type Action, moved } from "../table/state";
import { joined, messageOf } from "../words";

/** The last text that was loaded without its pairs and goal, and the position that it gave. */
export let trimmed: { text: string; position: string } | undefined;

/** Throws if the text holds no board. */
export const load =
  (text: string, { Position }: Full): Action =>
  (state) => {
    using now = new Position(state.position);
    const [notes, position] = [now.load(text), linkOf(now)];
    if (notes.some(({ code }) => code === "movesLeftOut")) trimmed = { text, position };
    const news = joined((words) => words.loaded, notesOn(notes), refillNote(state.position, position));
    return moved(state, position, { news, report: news, draft: undefined, cell: undefined });
  };

/** Loads what was typed. Text that is refused stays in the box, with the cause. */
export const loadDraft: Action = (state) => {
  const { draft } = state;
  if (!draft || draft.fault || !arrived) return state;
  if (!draft.text.trim() || draft.text === factsOf(state.position).text) return { ...state, draft: undefined };
  try {
    return load(draft.text, arrived)(state);
  } catch (error) {
    return { ...state, draft: { ...draft, fault: messageOf(error) } };
  }
};
