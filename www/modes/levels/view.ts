// What stands around a level's board.
import { type Goal, Level, levelFacts, levelFrame, Renderer, rulesOf } from "#full";
import { memo } from "../../app/memo";
import type { Words } from "../../i18n";
import { square } from "../../ui/board";
import { button, cached, html, type Markup, PRIMARY } from "../../ui/controls";
import { course } from "../../ui/course";
import type { GameView } from "../../ui/game-view";
import { keeping } from "../../ui/keeping";
import { rules, status, tray, undoButton } from "../../ui/parts";
import { drawn, picture } from "../../ui/picture";
import { cellInput } from "../../ui/swapping";
import { askHint, dealAgain, openLevel, pick, swap } from "./actions";
import { bestOf, NAMES, sidesWon } from "./course";
import { designer } from "./designer";
import type { State } from "./state";
import { description, goalName, standingOf, statusOf, titleOf } from "./status";

type View = GameView<State>;
type Subject = keyof Words["levels"]["key"];

const KEY_CELL = 80;
/** The key's pictures are cut from this level's one row, in the order of the key's words. */
const SAMPLE = {
  layout: ["BR*.W?@#"],
  refill: false,
  specials: ["row", "bomb"].map((kind, col) => ({ cell: [0, col], kind })),
  jelly: ["...1...."],
  ice: ["....1..."],
  crates: [".....1.."],
};
const SUBJECTS: Subject[] = ["stripe", "bomb", "prism", "jelly", "ice", "crates", "nuisance", "wall"];

const sample = memo(() =>
  drawn(levelFrame(Level.parse(JSON.stringify(SAMPLE)).start(0), undefined), KEY_CELL, Renderer),
);

const keyPicture = (subject: Subject): Markup =>
  cached(subject, () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: KEY_CELL, height: KEY_CELL });
    canvas.getContext("2d")?.drawImage(sample(), -KEY_CELL * SUBJECTS.indexOf(subject), 0);
    return canvas;
  });

/** The counts keep pace with the animation. */
function levelBar(view: View): Markup {
  const [{ words, state }, scored] = [view, view.scored()];
  const [{ goals, score, movesLeft }, { turn }] = [state.game.state, state.transient];
  const toCome = turn?.steps.slice(scored ?? Infinity) ?? [];
  const chip = (goal: Goal, at: number): Markup => {
    const { kind, color, count } = goal;
    const done =
      toCome.length > 0 ? (turn?.steps[(scored ?? 0) - 1]?.progress ?? state.transient.doneBefore)?.[at] : goal.done;
    const icon = color ? picture(color) : kind !== "score" && kind !== "collect" && keyPicture(kind);
    return html`<li class=${done === count ? "met" : ""} title=${goalName(goal, words)}>
      ${icon}<span class=${icon ? "unseen" : ""}>${goalName(goal, words)}</span>
      <b>${words.number(done ?? 0)}/${words.number(count)}${done === count && " ✓"}</b>
    </li>`;
  };
  return html`<div class="level-bar">
    <p><b class=${movesLeft !== null && movesLeft <= 3 ? "fault" : ""}>${movesLeft ?? "∞"}</b> <small>${words.levels.movesLeft}</small></p>
    <ul class="row" aria-label=${words.levels.goals}>${goals.map(chip)}</ul>
    <p><b>${words.number(toCome.reduce((left, step) => left - step.score, score))}</b> <small>${words.score}</small></p>
  </div>`;
}

function verdict(view: View): Markup {
  const {
    state: {
      game,
      source: { name },
      side,
    },
    words,
    sending,
  } = view;
  const [{ ending }, { score }, { levels }] = [levelFacts(game), game.state, words];
  if (!ending || view.scored() !== undefined) return undefined;
  const [after, best = 0] = [ending === "won" && name && NAMES[NAMES.indexOf(name) + 1], name && bestOf(name, side)];
  return html`<div class="cover ending">
    <h2>${levels.endings[ending]}</h2>
    <p>${words.points(score)}${best > score && ` · ${levels.best(best)}`}</p>
    <div class="buttons">
      ${after && button(levels.nextLevel, sending(openLevel(after)), PRIMARY)}
      ${button(ending === "won" ? levels.dealAgain : words.tryAgain, sending(dealAgain), after ? {} : PRIMARY)}
    </div>
  </div>`;
}

export function render(view: View): Markup {
  const { state, words, sending } = view;
  const [{ source, file, game, transient }, { levels }, isShowing] = [state, words, view.scored() !== undefined];
  const input = cellInput(view, { swap, pick, description });
  const entries = NAMES.map((name) => {
    const [title, open] = [titleOf(name, words), view.opening(openLevel(name))];
    return { title, open, finished: sidesWon(name), isCurrent: name === source.name };
  });
  const marks = typeof transient.hint === "object" && transient.hint.map((cell) => square(cell, "hint"));
  const toCourse = () => view.root.querySelector(".course")?.scrollIntoView({ block: "center" });
  const key = (subject: Subject): Markup =>
    html`<div><dt>${keyPicture(subject)}${levels.key[subject][0]}</dt><dd class="note">${levels.key[subject][1]}</dd></div>`;
  const aims = game.state.goals.map((goal) => levels.aim(goal, goalName(goal, words)));
  return html`<div class="game levels">
    ${rules(view, { ...rulesOf(JSON.parse(source.design ?? file).rule)[0], choice: state.side })}
    <div class="stage">
      ${levelBar(view)}${tray(view, { input, marks }, verdict(view))}
      <div class="buttons actions">
        ${button(titleOf(source.name, words), toCourse, { class: "to-course" })}${undoButton(view)}
        ${button(words.hint, sending(game.state.status === "playing" && askHint), { icon: "hint" })}
        ${button(levels.dealAgain, sending(dealAgain), { class: "deal" })}
      </div>
      <div class="readout">${status(view, statusOf(state, view.session.news, isShowing), !isShowing && standingOf(state))}</div>
    </div>
    <div class="side">
      <div class="card panel">
        <h2>${levels.levelsWon(entries.filter(({ finished }) => finished.length > 0).length, NAMES.length)}</h2>
        ${course(words, entries)}<p>${levels.aims(aims, JSON.parse(file).moves)}</p>
      </div>
      ${view.fold("key", levels.keyTitle, () => html`<dl class="panel level-key">${SUBJECTS.map(key)}</dl>`)}
      ${designer(view)}${keeping(view)}
    </div>
  </div>`;
}
