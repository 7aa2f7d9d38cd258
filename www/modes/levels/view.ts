// What stands around a level's board.
import { svg } from "lit-html";
import { type Goal, type LevelFile, rulesOf, type Swap, starsFor } from "#full";
import { square } from "../../ui/board";
import { button, html, type Markup, PRIMARY } from "../../ui/controls";
import { course, stars } from "../../ui/course";
import type { GameView } from "../../ui/game-view";
import { keeping } from "../../ui/keeping";
import { rules, status, tray, undoButton } from "../../ui/parts";
import { picture } from "../../ui/picture";
import { cellInput } from "../../ui/swapping";
import { askHint, dealAgain, openLevel, pick, swap } from "./actions";
import { bestOf, NAMES, sidesWon, starsWon, thresholdsOf } from "./course";
import { openDesigner } from "./designer/draft";
import { key } from "./key";
import { blockPicture, pictureOf } from "./pictures";
import type { State } from "./state";
import {
  aimsOf,
  courseTitle,
  description,
  endingOf,
  goalName,
  lessonOf,
  standingOf,
  statusOf,
  titleOf,
} from "./status";

type View = GameView<State>;

function goalPicture({ kind, color, sign, special }: Goal, { kinds = {} }: LevelFile): Markup {
  const subject = special ? { stripe: "row", bomb: "bomb", prism: "*" }[special as string] : kind !== "score" && kind;
  return color ? picture(color) : sign ? blockPicture(kinds, sign) : subject && pictureOf(subject, "W");
}

/** The counts keep pace with the animation. */
function levelBar(view: View): Markup {
  const [{ words, state }, scored] = [view, view.scored()];
  const [{ goals, score, movesLeft }, { turn }] = [state.game.state, state.transient];
  const toCome = turn?.steps.slice(scored ?? Infinity) ?? [];
  const shownScore =
    toCome.reduce((left, step) => left - step.score, score) - ((scored !== undefined && turn?.bonus) || 0);
  const chip = (goal: Goal, at: number): Markup => {
    const { count } = goal;
    const done =
      toCome.length > 0 ? (turn?.steps[(scored ?? 0) - 1]?.progress ?? state.transient.doneBefore)?.[at] : goal.done;
    const icon = goalPicture(goal, JSON.parse(state.file));
    return html`<li class=${done === count ? "met" : ""} title=${goalName(goal, words)}>
      ${icon}<span class=${icon ? "unseen" : ""}>${goalName(goal, words)}</span>
      <b>${words.number(done ?? 0)}/${words.number(count)}${done === count && " ✓"}</b>
    </li>`;
  };
  return html`<div class="level-bar">
    <p><b class=${movesLeft !== null && movesLeft <= 3 ? "fault" : ""}>${movesLeft ?? "∞"}</b> <small>${words.levels.movesLeft}</small></p>
    <ul class="row" aria-label=${words.levels.goals}>${goals.map(chip)}</ul>
    <p><b>${words.number(shownScore)}</b> <small>${words.score}</small></p>
  </div>`;
}

/** From a game of a design, back to the designer that began it. */
function design({ session, send, reveal }: View): void {
  if (session.game.before?.state.designer && !session.state.source.name) session.leave();
  else send(openDesigner);
  reveal();
}

function verdict(view: View): Markup {
  const { state, words, sending } = view;
  const [{ source, side, file, game }, { levels }] = [state, words];
  const [now, { name }] = [game.state, source];
  if (now.status === "playing" || view.scored() !== undefined) return undefined;
  const [isWon, best = 0] = [now.status === "won", name && bestOf(name, side)];
  const thresholds: number[] | undefined = name ? thresholdsOf(name, side) : JSON.parse(file).stars;
  const earned = isWon && thresholds ? starsFor(Uint32Array.from(thresholds), now.score) : 0;
  const [after, next] = [isWon && name && NAMES[NAMES.indexOf(name) + 1], earned > 0 && thresholds?.[earned]];
  const isLast = isWon && name && !after;
  return html`<div class="cover ending">
    <h2>${endingOf(now, words)}</h2>
    ${earned > 0 && html`<p role="img" aria-label=${levels.stars(earned)}>${stars(earned)}</p>`}
    <p>${words.points(now.score)}${best > now.score && ` · ${levels.best(best)}`}</p>
    ${next && html`<small>${levels.nextStar(next)}</small>`}
    <div class="buttons">
      ${after && button(levels.nextLevel, sending(openLevel(after)), PRIMARY)}
      ${isLast && button(levels.designTitle, () => design(view), PRIMARY)}
      ${button(isWon ? levels.dealAgain : words.tryAgain, sending(dealAgain), after || isLast ? {} : PRIMARY)}
    </div>
  </div>`;
}

/** An arrow with two heads, on the edge between the cells. */
function hintMarks([a, b]: Swap): Markup {
  const place = `translate(${(a[1] + b[1] + 1) / 2} ${(a[0] + b[0] + 1) / 2}) rotate(${a[0] === b[0] ? 0 : 90})`;
  const arrow = svg`<path class="hint-arrow" transform=${place} d="M-.3 0l.2-.19v.12h.2v-.12L.3 0 .1.19V.07h-.2v.12z"/>`;
  return html`${square(a, "hint")}${square(b, "hint")}${arrow}`;
}

export function render(view: View): Markup {
  const { state, words, sending } = view;
  const [{ source, file, game, transient }, { levels }, isShowing] = [state, words, view.scored() !== undefined];
  const input = cellInput(view, { swap, pick, description });
  const entries = NAMES.map((name) => {
    const [title, open, earned] = [courseTitle(name, words), view.opening(openLevel(name)), starsWon(name)];
    return {
      title,
      open,
      finished: sidesWon(name),
      isCurrent: name === source.name,
      stars: [earned, levels.stars(earned)] as const,
    };
  });
  const marks = typeof transient.hint === "object" && hintMarks(transient.hint);
  const toCourse = () => view.root.querySelector(".course")?.scrollIntoView({ block: "center" });
  const earned = entries.reduce((sum, { stars: [count] }) => sum + count, 0);
  return html`<div class="game levels">
    ${rules(view, { ...rulesOf(JSON.parse(source.design ?? file).rule)[0], choice: state.side })}
    <div class="stage">
      <p class="level-lesson"><b>${titleOf(state, words)}</b> ${lessonOf(state, words)}</p>
      ${levelBar(view)}${tray(view, { input, marks }, verdict(view))}
      <div class="buttons actions">
        ${source.name ? button(levels.allLevels, toCourse) : button(levels.edit, () => design(view))}${undoButton(view)}
        ${button(words.hint, sending(game.state.status === "playing" && askHint), { icon: "hint" })}
        ${button(levels.dealAgain, sending(dealAgain), { class: "deal" })}
      </div>
      <div class="readout">${status(view, statusOf(state, view.session.news, isShowing), !isShowing && standingOf(state))}</div>
    </div>
    <div class="side">
      <div class="card panel">
        <h2>${levels.levelsWon(entries.filter(({ finished }) => finished.length > 0).length, NAMES.length)}${earned > 0 && ` · ${levels.stars(earned)}`}</h2>
        ${course(words, entries)}<p>${aimsOf(state)(words)}</p>
      </div>
      ${view.fold("key", levels.keyTitle, () => key(state, words))}
      <div class="buttons">${button(levels.designTitle, () => design(view))}</div>
      ${keeping(view)}
    </div>
  </div>`;
}
