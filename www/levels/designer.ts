// The fold in which a designer writes a level, and sees it at once.
import { Address } from "../address";
import type { Side } from "../course";
import { button, element, find, onClicks, write } from "../dom";
import { words } from "../language";
import { memo } from "../memo";
import { browser } from "../storage";
import { joined, type Message, messageOf } from "../words";
import { levelWords } from "../words/levels";
import { type Attempt, designed, parsed, type Source } from "./attempt";

/** How long typing must pause before the board follows it. */
const PAUSE = 250;

/** A row of the board, a special or a goal to a line. */
function laidOut(file: string): string {
  const oneLine = (value: unknown): string => JSON.stringify(value, undefined, 1).replace(/\n */g, " ");
  const entry = ([key, value]: [string, unknown]): string =>
    `  "${key}": ${Array.isArray(value) ? `[\n    ${value.map(oneLine).join(",\n    ")}\n  ]` : oneLine(value)}`;
  using level = parsed(file);
  return `{\n${Object.entries(level.toJSON()).map(entry).join(",\n")}\n}`;
}

const designOf = memo((text: string) => JSON.stringify(new Address([]).attempt(() => designed(text)[0])));

function reportOn(text: string): [Message, isFault: boolean] {
  try {
    using level = parsed(text);
    const warnings = level.warnings().map(
      (warning): Message =>
        (words) =>
          levelWords(words).warning(warning),
    );
    return [joined((words) => levelWords(words).isSound, ...warnings), false];
  } catch (error) {
    return [messageOf(error), true];
  }
}

/** Gives the call that renders the fold. `current` is the game on the page, if this view is showing. */
export function mountDesigner(
  current: () => Attempt | undefined,
  show: (source: Source, side: Side) => void,
): () => void {
  const [fold, box] = [find("#designer", HTMLDetailsElement), find("#level-text", HTMLTextAreaElement)];
  /** What the designer wrote. Until there is any, the box shows the level on the board. */
  let draft = browser.get("level.design") || undefined;
  let report: ReturnType<typeof reportOn> | undefined;
  let timer: number | undefined;

  function render(): void {
    const file = current()?.file;
    if (!file || !fold.open) return;
    const text = draft ?? laidOut(file);
    if (box.value !== text) box.value = text;
    box.setAttribute("aria-invalid", String(report?.[1] ?? false));
    const isElsewhere = draft !== undefined && !report?.[1] && designOf(draft) !== JSON.stringify(current()?.source);
    write(element("level-report"), isElsewhere ? levelWords(words).boardIsElsewhere : (report?.[0](words) ?? ""));
    button("text-before").hidden = !browser.get("level.before");
  }

  function keep(text: string): void {
    clearTimeout(timer);
    draft = text;
    browser.set("level.design", text);
  }

  function load(text: string): void {
    keep(text);
    report = text.trim() === "" ? undefined : reportOn(text);
    if (report?.[1] === false && current()) show(...designed(text));
    render();
  }

  /** In place of the draft, which one button brings back. */
  function replace(text: string): void {
    if (draft?.trim() && draft !== text) browser.set("level.before", draft);
    load(text);
  }

  box.addEventListener("input", () => {
    keep(box.value);
    timer = window.setTimeout(load, PAUSE, box.value);
  });
  // So that the board does not change under a click that follows at once.
  box.addEventListener("change", () => load(box.value));
  fold.addEventListener("toggle", render);
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text") ?? "";
    if (!current() || target === box || !/^\s*\{|[#&]level=%7B/.test(text)) return;
    fold.open = true;
    replace(text);
    if (report?.[1]) element("level-report").scrollIntoView({ block: "nearest" });
  });
  onClicks({
    "play-design"() {
      load(box.value);
      if (report?.[1] === false) scrollTo(0, 0);
    },
    "edit-level": () => replace(laidOut(current()?.file ?? "")),
    "text-before": () => replace(browser.get("level.before") ?? ""),
  });
  return render;
}
