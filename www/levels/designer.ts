// The fold in which a designer writes a level, and sees it at once.
import { element, find, onClicks, write } from "../dom";
import { words } from "../language";
import { browser } from "../storage";
import { joined, type Message, messageOf } from "../words";
import { levelWords } from "../words/levels";
import { type Attempt, designed, parsed, type Source } from "./attempt";
import type { Side } from "./course";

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
    write(element("level-report"), report?.[0](words) ?? "");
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
    load(text);
    if (report?.[1]) element("level-report").scrollIntoView({ block: "nearest" });
  });
  onClicks({
    "play-design"() {
      load(box.value);
      if (report?.[1] === false) scrollTo(0, 0);
    },
    "edit-level": () => load(laidOut(current()?.file ?? "")),
  });
  return render;
}
