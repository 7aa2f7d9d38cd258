// The fold in which a designer writes a level, sees it at once, and learns how hard it is under each rule.
import { live } from "lit-html/directives/live.js";
import { findLink, Level } from "#full";
import { memo } from "../../app/memo";
import { type Job, job, quietly } from "../../app/mode";
import { type Message, messageOf } from "../../i18n";
import { bar } from "../../ui/bar";
import { button, fold, html, type Markup, PRIMARY, range, table, targetOf } from "../../ui/controls";
import { SIDES } from "../../ui/course";
import type { GameView } from "../../ui/game-view";
import { reopening } from "../../ui/keeping";
import { applyDraft, DESIGNER, type } from "./actions";
import { action, fileUnder, ruleName, type Source, type State } from "./state";

const GAMES = 200;
/** Fixed, so that everyone sees the same figures, and `gemfall level difficulty --seed 1` can repeat them. */
const SEED = 1;
export const DESIGN_PIN = "design";

/** A row of the board, a special or a goal to a line. */
const laidOut = memo((file: string): string => {
  const oneLine = (value: unknown): string => JSON.stringify(value, undefined, 1).replace(/\n */g, " ");
  const entry = ([key, value]: [string, unknown]): string =>
    `  "${key}": ${Array.isArray(value) ? `[\n    ${value.map(oneLine).join(",\n    ")}\n  ]` : oneLine(value)}`;
  using level = Level.parse(file);
  return `{\n${Object.entries(level.toJSON()).map(entry).join(",\n")}\n}`;
});

const reportOn = memo((text: string): [Message, isFault: boolean] => {
  try {
    using level = Level.parse(text);
    const warnings = level.warnings();
    return [({ levels, errors, gap }) => [levels.isSound, ...warnings.map(errors.warning)].join(gap), false];
  } catch (error) {
    return [messageOf(error), true];
  }
});

/** The level under each rule, or why that cannot play it. */
const filesOf = memo((source: Source) =>
  SIDES.map((side): string | Message => {
    try {
      return fileUnder(source, side);
    } catch (error) {
      return messageOf(error);
    }
  }),
);

function measured({ source, designer }: State) {
  const levels = filesOf(source).filter((file) => typeof file === "string");
  const key = String(levels);
  return { levels, key, ...(designer?.key === key && designer) };
}

export function difficultyJob(state: State): Job<State> | undefined {
  if (!state.designer) return undefined;
  const { levels, key, found, fault } = measured(state);
  const keep = action((now, result: object) =>
    quietly<State>({ designer: { wantedRate: now.designer?.wantedRate ?? 0, key, ...result } })(now),
  );
  const isDone = fault || found?.[0]?.games === GAMES;
  return isDone
    ? undefined
    : job(
        ["difficulty", levels, GAMES, SEED],
        (found) => keep({ found }),
        (fault) => keep({ fault }),
      );
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function difficulty({ state, words, send }: GameView<State>, designer: NonNullable<State["designer"]>): Markup {
  const [{ levels, found, fault }, own] = [measured(state), words.levels];
  const rows = SIDES.map((side, at) => {
    const file = filesOf(state.source)[at] ?? "";
    if (typeof file !== "string") return [words[side], "", html`<small class="fault">${file(words)}</small>`, "", ""];
    const { winRate: rate, randomWinRate, games, unfinished, randomUnfinished } = found?.[levels.indexOf(file)] ?? {};
    const wins =
      rate && html`${percent(rate.value)} <small>${Math.round(100 * rate.low)}–${Math.round(100 * rate.high)}</small>`;
    return [
      ruleName({ side, file }, words),
      JSON.parse(file).moves ?? "∞",
      rate && bar(rate, 1, side),
      !rate ? "…" : unfinished === games ? "?" : wins,
      !randomWinRate ? "…" : randomUnfinished === games ? "?" : percent(randomWinRate.value),
    ];
  });
  const [chosen, wanted] = [found?.[levels.indexOf(state.file)], designer.wantedRate / 100];
  const limit = chosen?.curve.findIndex((rate) => rate >= wanted) ?? 0;
  const cutOff = chosen ? chosen.unfinished + chosen.randomUnfinished : 0;
  const setRate = (wantedRate: number): void => send(quietly({ designer: { ...designer, wantedRate } }));
  return html`<div class="difficulty" aria-busy=${!fault && chosen?.games !== GAMES}>
      ${table(own.difficultyColumns, rows, SIDES.indexOf(state.side))}
      <small>${fault?.(words) ?? (chosen ? own.measured(chosen.games, ruleName(state, words), chosen.movesNeeded) : own.measuring)}
        ${cutOff > 0 && own.unfinished(cutOff)}</small>
    </div>
    <div class="fields"><label class="wide">${own.wantedRate}${range(own.wantedRate, designer.wantedRate, [5, 95, 5], setRate)}</label></div>
    <p>${chosen && own.limitFor(percent(wanted), limit > 0 ? limit : undefined)}</p>`;
}

export function designer(view: GameView<State>): Markup {
  const { state, words, send } = view;
  const toggled = (isOpen: boolean): void => send(quietly({ designer: isOpen ? DESIGNER : undefined }));
  return fold(words.levels.designTitle, state.designer !== undefined, toggled, () => {
    const { draft, source, file } = state;
    const [report, isFault = false] = draft && !draft.isPending && draft.text.trim() ? reportOn(draft.text) : [];
    const last = reopening(view, DESIGN_PIN);
    const pasted = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!findLink(text)) return;
      event.preventDefault();
      view.host.paste?.(text);
    };
    const openLast = (): void => {
      last?.();
      toggled(true);
    };
    return html`<label class="panel">${words.levels.designLabel}
        <textarea rows="14" wrap="off" spellcheck="false" autocapitalize="off" aria-invalid=${isFault}
          .value=${live(draft?.text ?? laidOut(source.design ?? file))} @paste=${pasted}
          @input=${(event: Event) => send(type(targetOf(event).value))} @change=${() => send(applyDraft)}></textarea>
      </label>
      <p class="report ${isFault ? "fault" : ""}" aria-live="polite">${report?.(words)}</p>
      <small>${words.levels.designKey}</small>
      <div class="buttons">
        ${button(words.playIt, !isFault && (() => scrollTo(0, 0)), PRIMARY)}${last && button(words.levels.lastDesign, openLast)}
      </div>
      ${difficulty(view, state.designer ?? DESIGNER)}`;
  });
}
