// Finding the pairs that give a design exactly one solution.
import { type Job, job } from "../../../app/mode";
import { button, html, type Markup, numberField } from "../../../ui/controls";
import type { GameView } from "../../../ui/game-view";
import { pairPicture } from "../field";
import { type Action, action, type File, type Finding, type State, written } from "../state";
import { setMaker, setPairs } from "./edits";

const MAX_MOVES = 6;
const MAX_FOUND = 60;
/** The engine counts a sequence's solutions this far. */
const MAX_COUNTED = 100;

/** The file's queue with these pairs in place of its own. Its drops keep their places among them. */
function queueWith({ pairs = [] }: File, wanted: string[]): NonNullable<File["pairs"]> {
  const [left, queue] = [[...wanted], [] as NonNullable<File["pairs"]>[number][]];
  for (const entry of pairs) {
    const next = typeof entry === "string" ? left.shift() : entry;
    if (!next) break;
    queue.push(next);
  }
  return [...queue, ...left];
}

/** What was found holds for as long as `question` is the same, so choosing one of its answers keeps the list. */
function finderOf({ file, maker }: State) {
  const pairs = file.pairs?.filter((entry) => typeof entry === "string").length;
  const moves = maker?.moves ?? Math.min(pairs || 2, MAX_MOVES);
  const queue = queueWith(file, Array(moves).fill("RR"));
  const question = file.pairs && written({ board: file.board, rule: file.rule, goal: file.goal, pairs: queue });
  return { moves, question, finding: maker?.finding?.question === question ? maker?.finding : undefined };
}

const heard = action((state, news: Partial<Finding>) => {
  const { finding } = finderOf(state);
  return { ...setMaker({ finding: finding && { ...finding, ...news } })(state), isQuiet: true };
});

export const findPairs: Action = (state) => {
  const { moves, question = "" } = finderOf(state);
  return setMaker({ moves, finding: { question, progress: 0 } })(state);
};

export const cancelFinding: Action = heard({ progress: undefined });

export function finderJob(state: State): Job<State> | false {
  if (state.maker?.finding?.progress === undefined) return false;
  const { moves, finding } = finderOf(state);
  return (
    finding !== undefined &&
    job(
      ["findPairs", finding.question, moves, MAX_FOUND],
      ([result, progress], isDone) => heard({ result, progress: isDone ? undefined : progress }),
      (fault) => heard({ fault, progress: undefined }),
    )
  );
}

export const choosePairs = action((state, pairs: string[]) => setPairs(queueWith(state.file, pairs))(state));

export function finder({ state, words, send, sending }: GameView<State>): Markup {
  const [{ moves, finding }, { file }, { puzzles }] = [finderOf(state), state, words];
  const { result, progress, fault } = finding ?? {};
  const { found = [], closest = [], complete = false } = result ?? {};
  const outcome =
    progress !== undefined
      ? puzzles.searching(progress)
      : (fault?.(words) ?? puzzles.pairsFound(found.length, closest.length > 0, complete));
  const choice = ({ pairs, solutions }: { pairs: string[]; solutions?: number }): Markup =>
    html`<button type="button" title=${pairs.join(" ")} @click=${sending(choosePairs(pairs))}
      aria-pressed=${String(String(queueWith(file, pairs)) === String(file.pairs))}
      ><span class="unseen">${pairs.join(" ")}</span>${pairs.map(pairPicture)}${solutions && puzzles.ways(solutions, solutions >= MAX_COUNTED)}</button>`;
  const find = ({ target }: Event): void => {
    // So that the results come on screen.
    (target as Element).closest(".finder")?.scrollIntoView({ block: "center" });
    send(findPairs);
  };
  return html`<div class="card panel finder">
    <h2>${puzzles.findTitle}</h2>
    <div class="fields">
      ${numberField(words, puzzles.pairsWanted, moves, [1, MAX_MOVES], (wanted) => send(setMaker({ moves: wanted })), { isLive: true })}
      ${progress === undefined ? button(puzzles.find, file.goal && find) : button(words.cancel, sending(cancelFinding))}
    </div>
    ${progress !== undefined && html`<progress aria-label=${words.progress} .value=${progress}></progress>`}
    <p class="note" aria-live="polite">${finding ? outcome : file.goal ? puzzles.findGist : puzzles.findNeedsGoal}</p>
    <div class="buttons sequences">${(found.length > 0 ? found : closest).map(choice)}</div>
  </div>`;
}
