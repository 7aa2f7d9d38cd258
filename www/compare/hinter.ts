// The hint: at once where that is quick, and otherwise from a worker.
import type { Hint } from "#core";
import { type Background, startBackground } from "../background";
import { hint, hinted } from "../table/actions";
import { ask } from "../table/position";
import { type Action, calmed } from "../table/state";
import type { Table } from "../table/table";
import type { Message } from "../words";

export function hinter(table: Table): () => void {
  let worker: Background | undefined;

  const request: Action = (state) => {
    worker?.end();
    if (!ask(state.position, (position) => position.isHintSlow())) return hint(state);
    const news: Message = (words) => words.ranking;
    const finish = (action: Action): void => {
      worker?.end();
      // Any other action has ended the wait, with its news.
      if (table.state.news === news) table.set(action(table.state));
    };
    worker = startBackground(
      (best: Hint | undefined) => finish(hinted(best)),
      () => finish((now) => calmed(now, { news: (words) => words.noWorker })),
    );
    worker.ask({ hint: state.position });
    return calmed(state, { news });
  };
  return () => table.act(request);
}
